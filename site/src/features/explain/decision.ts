// One decision of an algorithm (wasm/engine/session/explain.go).

import { signal } from "@preact/signals";
import type { TaskRef } from "../../canvas/protocol";
import type { Request } from "../../engine/client";

export interface Heading {
  name: string;
  meaning: string;
  unit?: string;
}

/** A task or a candidate. */
export interface Row {
  name: string;
  cells: string[];
  /** The columns that this step changed. */
  changed?: number[];
  /** Marks the tasks that the step is about, and the chosen candidate. */
  current?: boolean;
  verdict?: string;
}

export interface Decision {
  step: number;
  steps: number;
  workflow: number;
  text: string;
  tasks: { columns: Heading[]; rows: Row[] };
  /** Where each task stands after this step; empty while undecided. */
  instances: string[];
  candidates: { columns: Heading[]; rows: Row[] };
  considered: number;
  /** The partial schedule, for the canvas. */
  picture: Uint8Array;
}

/** Asks for a step, or with a task for the step that placed it. A step out of range is the nearest one. */
export const explain: Request<
  { text: string; step: number; task?: TaskRef },
  { decision?: Decision; unavailable?: string }
> = "explain";

export const RECORDING = "Recording the decisions…";

/** What the Explain panel shows, or will when it opens. */
export const question = signal<{ step: number; task?: TaskRef }>({ step: 0 });
