// Edits of the scenario (core/edit), through the undo history.

import { notice } from "../../document/notices";
import { type Edit, edit } from "../../document/store";
import type { TableName } from "./types";

export interface Op {
  do: "add" | "set" | "delete" | "connect" | "disconnect" | "tick" | "untick" | "paste";
  table?: TableName;
  workflow?: number;
  row?: number;
  /** As typed, by JSON field name. An empty one clears its field. */
  values?: Record<string, string>;
  /** The tasks to connect or disconnect. A task added with `from` waits for that task. */
  from?: number;
  to?: number;
  /** The name to tick in a field, or the cells to paste from that field on. */
  field?: string;
  text?: string;
}

export interface Outcome {
  /** The row that was added or changed. */
  row: number;
  /** What else had to change. */
  notes?: string[];
  refused?: { message: string; cycle?: number[] };
}

const request: Edit<{ op: Op }, Outcome> = "edit";

/**
 * Applies an edit as one undo step, or as part of one with others of its group. The caller shows
 * a refusal. There is no outcome if a later edit of the group took its place, or another document opened.
 */
export async function applyEdit(op: Op, group = ""): Promise<Outcome | undefined> {
  let outcome: Outcome | undefined;
  await edit(request, { op }, group, (reply) => {
    outcome = reply;
    if (reply.notes) notice.value = { kind: "info", title: "That changed more than one thing", lines: reply.notes };
  });
  return outcome;
}
