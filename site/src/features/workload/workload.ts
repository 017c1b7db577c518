// How many workflows fared (wasm/engine/session/workload.go).

import { computed } from "@preact/signals";
import { command, player } from "../../canvas/player";
import type { Status } from "../../document/types";
import type { Request } from "../../engine/client";

/** Some times, in seconds. Entry i of the histogram counts those from i * binWidth up to the next bin. */
export interface Distribution {
  mean: number;
  p50: number;
  p90: number;
  p95: number;
  p99: number;
  max: number;
  binWidth: number;
  histogram: number[];
}

export interface TierLoad {
  tier: string;
  utilisation: number;
  workShare: number;
}

export interface Metrics {
  submitted: number;
  onTime: number;
  late: number;
  dropped: number;
  successRate: number;
  /** Over the workflows that completed; null if none did. */
  waiting: Distribution | null;
  response: Distribution | null;
  fogShare: number;
  abortedRuns: number;
  lostSeconds: number;
  tiers: TierLoad[];
}

export interface Fate {
  index: number;
  id: string;
  status: Status;
  /** The site that ran it, or why it was dropped. */
  place: string;
  arrival: number;
  waiting: number | null;
  response: number | null;
  slack: number | null;
  cost: number;
}

export const workload: Request<{ text: string }, { metrics: Metrics; workflows: Fate[] }> = "workload";

export const journey: Request<
  { text: string; workflow: number },
  { workflow: number; events: { time: number; text: string }[] } | null
> = "journey";

export const firstDecision: Request<{ text: string; workflow: number }, number> = "first-decision";

/** The workflow that the picture follows by the user's choice, or -1. */
export const followed = computed(() => player.value.selected?.workflow ?? player.value.chosen);

export function follow(workflow: number) {
  command({ type: "choose", workflow });
}
