import { writeMoment } from "../../canvas/moment";
import { player } from "../../canvas/player";
import { Stage } from "../../canvas/Stage";
import { Transport } from "../../canvas/Transport";
import { notice } from "../../document/notices";
import { faults, result, slowRun } from "../../document/run";
import { Button } from "../../ui/Button";
import { DrawOverlay } from "../draw/DrawOverlay";
import "./embed.css";

/** The page under ?embed: a figure for another page, which saves nothing and edits nothing. */
export function Embed() {
  const failure = notice.value?.kind === "error" ? [notice.value.title, ...(notice.value.lines ?? [])].join(": ") : "";
  const problem = failure || faults.value[0]?.message;
  return (
    <main class="embed">
      <div class="embed-bar">
        <h1>{result.value?.settings.name || "Fogpath"}</h1>
        <p class="grow" role="status">
          {slowRun.value ? "Scheduling…" : result.value?.summary.headline}
        </p>
        {slowRun.value && <Button onClick={slowRun.value.stop}>Stop</Button>}
        <PlaygroundLink />
      </div>
      {problem && !result.value && (
        <p class="embed-problem bad" role="alert">
          {problem}
        </p>
      )}
      <div class="picture" hidden={Boolean(problem) && !result.value}>
        <Stage>
          <DrawOverlay />
        </Stage>
        <Transport />
      </div>
    </main>
  );
}

/** The same address without ?embed, at the moment on show. */
function PlaygroundLink() {
  const address = new URL(location.href);
  address.searchParams.delete("embed");
  const moment = player.value;
  const scenario = /^#(v\d[^&]*)/.exec(address.hash)?.[1];
  const view = writeMoment(moment, !moment.playing && moment.time < moment.end);
  if (scenario || address.searchParams.has("src")) address.hash = [scenario, view].filter(Boolean).join("&");
  return (
    <a class="link" href={address.href} target="_blank" rel="noopener">
      Open in the playground
    </a>
  );
}
