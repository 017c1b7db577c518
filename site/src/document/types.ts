// What the engine's "run" request replies (wasm/engine/session/run.go).

import type { OptionValue } from "../engine/catalogue";

export interface Fault {
  path?: string;
  message: string;
  /** From 1, in characters. Absent when the fault has no place in the text. */
  line?: number;
  column?: number;
  endLine?: number;
  endColumn?: number;
}

/** What the controls show of a scenario. */
export interface Settings {
  name: string;
  notes: string;
  algorithm: string;
  options: Record<string, OptionValue> | null;
  /** The first workflow's; mixed says that others have a different one. */
  deadline: number | null;
  mixedDeadlines: boolean;
  /** Null while the scenario has faults. */
  deadlineRange: { least: number; most: number } | null;
}

export type Status = "on-time" | "late" | "dropped";

export interface PlacedTask {
  workflow: number;
  task: number;
  name: string;
  instance: string;
  start: number;
  finish: number;
}

export interface Summary {
  headline: string;
  /** The worst that befell any workflow. */
  status: Status;
  tasks: number;
  edges: number;
  makespan: number;
  cost: number;
  instances: number;
  utilisation: number;
  dataMoved: number;
  energy: number;
  notes: string[];
  tiers: { tier: string; tasks: number; utilisation: number; cost: number }[];
  workflows: number;
  /** The share of them that finish on time. */
  successRate: number;
  /** How far it can be from the best possible, as a sentence. */
  quality: string;
  /** The tasks that make the latest workflow as late as it is. */
  chain: PlacedTask[];
}

export interface RunReply {
  /** Null when the text cannot be read. */
  settings: Settings | null;
  faults: Fault[];
  /** Set when the only thing missing is a deadline. */
  suggestedDeadline?: number;
  summary?: Summary;
  view?: Uint8Array;
  /** The whole reply to a search that was stopped: the text that reproduces its best so far. */
  stoppedAt?: string;
}
