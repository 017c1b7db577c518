import { useLayoutEffect, useRef } from "preact/hooks";
import { download } from "../assets";
import { faults, result } from "../document/run";
import { DrawOverlay } from "../features/draw/DrawOverlay";
import { Button } from "../ui/Button";
import { everDrawn, mountScreen } from "./player";
import "./stage.css";

/** The picture, and what stands in for it until there is one. */
export function Stage() {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (host.current) mountScreen(host.current);
  }, []);
  return (
    <div class="stage">
      <div class="screen" ref={host} />
      <DrawOverlay />
      {!everDrawn.value && <Waiting />}
    </div>
  );
}

function Waiting() {
  const { received, total, failure } = download.value;
  const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);
  if (failure && !result.value) {
    return (
      <div class="waiting" role="alert">
        <p>{failure}</p>
        <Button onClick={() => location.reload()}>Reload</Button>
      </div>
    );
  }
  if (faults.value.length > 0 && !result.value) {
    return <div class="waiting">The picture appears once the scenario can be scheduled.</div>;
  }
  return (
    <div class="waiting">
      <progress aria-label="Loading Fogpath" max={total} value={received} />
      <p>{received < total ? `Loading: ${megabytes(received)} of ${megabytes(total)} MB` : "Starting…"}</p>
    </div>
  );
}
