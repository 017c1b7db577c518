// An exercise as the scenario holds it (core/scenario/exercise.go), while the teacher's form edits it.

import type { Locks } from "../../document/locks";
import type { Kind } from "./sheet";

export interface DraftQuestion {
  kind: Kind;
  prompt?: string;
  hints?: string[];
  takeaway?: string;
  points?: number;
  algorithm?: { id: string };
  columns?: string[];
  tasks?: string[];
  decision?: number;
  cost?: number;
  makespan?: number;
  goal?: string;
  budget?: number;
  prices?: Record<string, number>;
}

export interface Draft {
  title: string;
  keepSchedule: boolean;
  exercise: { prompt?: string; locked?: (keyof Locks)[]; vary?: number; questions: DraftQuestion[] };
}

/** What can be asked about the scenario (core/lesson/author.go), and what it asks now. */
export interface Topics {
  algorithm: { id: string };
  kinds: Kind[];
  columns: string[];
  decisions: number;
  machines: string[];
  title: string;
  exercise: Draft["exercise"] | null;
  hasSchedule: boolean;
}

export const kindNames: Record<Kind, string> = {
  "critical-path": "Mark the critical path",
  table: "Fill in the algorithm's table",
  "next-decision": "Predict a decision",
  schedule: "Make a schedule",
  hardware: "Add hardware",
};

export function newQuestion(kind: Kind, topics: Topics): DraftQuestion {
  const { algorithm, columns } = topics;
  if (kind === "table") return { kind, algorithm, columns };
  if (kind === "next-decision") return { kind, algorithm, decision: 1 };
  return { kind, algorithm };
}
