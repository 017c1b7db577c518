import { Button } from "../../ui/Button";
import { counted } from "../../ui/format";
import type { Experiment } from "./experiment";

/** Progress and Stop while the study runs; otherwise the button that runs it. */
export function RunControls({ experiment }: { experiment: Experiment }) {
  const { state, done } = experiment.progress.value;
  const runs = experiment.runs.value;
  const total = runs?.outline.runs ?? 0;
  const current = runs?.text === experiment.text.value;
  const count = `${done} of ${counted(total, "run")}`;
  const status = { new: "", running: "Running…", stopped: `Stopped at ${count}.`, done: "Finished." }[state];
  const face = !current ? "Run" : state === "stopped" ? "Continue" : "Run again";
  const running = state === "running";
  return (
    <div class="row study-progress">
      <span role="status">{current || running || !runs ? status : "The results are of an earlier design."}</span>
      {running && <progress aria-label="Runs done" max={total} value={done} />}
      {running && <span class="muted">{count}</span>}
      <Button
        look={running || face === "Run again" ? "plain" : "primary"}
        disabled={!running && !experiment.checked.value?.outline}
        onClick={() => (running ? experiment.stop() : experiment.run())}
      >
        {running ? "Stop" : face}
      </Button>
    </div>
  );
}
