// Runs every algorithm on a worker of its own, so that editing stays quick meanwhile.

import { batch, signal } from "@preact/signals";
import type { Result } from "../../document/run";
import type { Status } from "../../document/types";
import { Cancelled, Engine, type Job, type Request } from "../../engine/client";

export interface Row {
  algorithm: string;
  name: string;
  /** Why the algorithm does not apply. The row has no figures then. */
  lacks?: string;
  headline: string;
  onTime: number;
  late: number;
  dropped: number;
  status: Status;
  makespan: number;
  cost: number;
  instancesUsed: number;
  utilisation: number;
  energy: number;
  seconds: number;
  /** Over the workflows that completed; absent if none did. */
  meanWaiting?: number;
  meanResponse?: number;
  quality?: { text: string; short: string };
  /** No other result is both as quick and as cheap, and better in one of the two. */
  nonDominated: boolean;
}

/** A run that drops everything has no time or cost worth comparing. */
export function completesAny({ onTime, late }: Row): boolean {
  return onTime + late > 0;
}

export function successRate({ onTime, late, dropped }: Row): number {
  return onTime / (onTime + late + dropped);
}

/** The table so far (wasm/engine/session/compare.go). */
export interface Comparison {
  rows: Row[];
  total: number;
  /** On the makespan's axis; null unless all workflows share it. */
  deadline: number | null;
}

const compare: Request<{ text: string }, Comparison, Comparison> = "compare";

const compareEngine = new Engine();

export const comparison = signal<Comparison | null>(null);
export const progress = signal<{ state: "running" | "done" | "stopped"; failure?: string }>({ state: "stopped" });

let compared: Result | undefined;
let job: Job<Comparison> | undefined;

/** Starts comparing, unless this result's comparison is already done or under way. */
export async function startComparison(about: Result) {
  if (about.text === compared?.text && progress.peek().state !== "stopped") return;
  job?.cancel();
  compared = about;
  const started = compareEngine.start(compare, { text: about.text }, (table) => (comparison.value = table));
  job = started;
  batch(() => {
    comparison.value = null;
    progress.value = { state: "running" };
  });
  try {
    comparison.value = await started.reply;
    progress.value = { state: "done" };
  } catch (error) {
    if (job === started)
      progress.value = { state: "stopped", failure: error instanceof Cancelled ? undefined : (error as Error).message };
  }
}

/** Keeps the rows that have come. */
export function stopComparison() {
  job?.cancel();
}
