// What the study requests carry (wasm/engine/session/study*.go).

import type { Fault } from "../../document/types";
import type { OptionValue } from "../../engine/catalogue";

export interface Workload {
  name?: string;
  generate?: { family: string; size?: number; count?: number; rate?: number; services?: boolean };
  workflows?: unknown[];
}

export type DeadlineMeasure = "factors" | "multiples" | "seconds";

export interface Choice {
  id: string;
  name?: string;
  options?: Record<string, OptionValue>;
}

/** The fields of a study that its form shows. The others ride along. */
export interface Study {
  name?: string;
  notes?: string;
  workloads: Workload[] | null;
  /** A preset's name, or hardware written out. */
  platforms: (string | object)[] | null;
  deadlines?: Partial<Record<DeadlineMeasure, number[]>>;
  algorithms: Choice[] | null;
  seeds: number;
  metrics?: string[];
}

interface Metric {
  id: string;
  name: string;
  unit?: string;
  meaning: string;
}

export interface Lists {
  papers: { id: string; title: string; question: string }[];
  metrics: Metric[];
  presets: { id: string; title: string; source: string }[];
}

export interface Outline {
  name: string;
  /** How the runs come about, in words. */
  size: string;
  runs: number;
  batches: number;
  /** Empty if the study sets no deadlines. */
  deadlineTitle: string;
  metrics: Metric[];
  fragment: string;
}

export interface Checked {
  /** Null if the text cannot be read. */
  study: Study | null;
  faults: Fault[];
  /** Null if there are faults. */
  outline: Outline | null;
}

export interface RunRecord {
  cell: number;
  seed: number;
  values?: Record<string, number>;
  lacks?: string;
}

export interface Finding {
  says: string;
  figure: string;
  claimed: string;
  measured: string;
  refine?: string;
  verdict: string;
  reconstructed?: string;
}

export interface Row {
  cell: number;
  workload: string;
  platform: string;
  deadline: string;
  algorithm: string;
  runs: number;
  /** Both follow the outline's metrics. */
  estimates: { n: number; mean: number }[];
  texts: string[];
}

export interface Report {
  findings: Finding[];
  skipped: string[];
  rows: Row[];
  charts: { id: string; title: string; svg: string }[];
}
