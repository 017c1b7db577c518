import { effect, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Request } from "../../engine/client";
import { latestOnly } from "../../engine/latest";
import { type Experiment, type Runs, studyEngine } from "./experiment";
import type { Report, RunRecord } from "./types";

const request: Request<{ text: string; records: RunRecord[]; width: number }, Report> = "study-report";

/** While a study runs, drawing rests this long, and longer when it is slow, so that the runs get the cores. */
const REST_MS = 400;
const REST_PER_BUSY_MS = 4;

export interface Reported extends Report {
  runs: Runs;
  /** How many runs it covers. */
  done: number;
}

/** The table, charts and findings of a study, kept up with its runs. */
export function useReport(experiment: Experiment, width: number): Reported | null {
  const report = useSignal<Reported | null>(null);
  useEffect(() => {
    let wake = () => {};
    const update = latestOnly(async (runs: Runs) => {
      const [began, records] = [performance.now(), [...runs.records]];
      try {
        const reply = await studyEngine.ask(request, { text: runs.text, records, width });
        report.value = { ...reply, runs, done: records.length };
      } catch (error) {
        experiment.progress.value = { ...experiment.progress.peek(), failure: (error as Error).message };
      }
      if (experiment.progress.peek().state !== "running") return;
      await new Promise<void>((resolve) => {
        wake = resolve;
        setTimeout(resolve, REST_MS + REST_PER_BUSY_MS * (performance.now() - began));
      });
    });
    return effect(() => {
      const [runs, { state, failure }] = [experiment.runs.value, experiment.progress.value];
      if (state !== "running") wake();
      if (runs && width > 0 && !failure) update(runs);
    });
  }, [width]);
  return report.value;
}
