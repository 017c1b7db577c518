// The hand-made schedule (wasm/engine/session/board.go), and the moves on it.

import { effect } from "@preact/signals";
import { manual } from "../../canvas/mode";
import { onCanvas } from "../../canvas/player";
import type { TaskRef } from "../../canvas/protocol";
import { whenDrawn } from "../../canvas/when-drawn";
import { withheld } from "../../document/locks";
import { notice } from "../../document/notices";
import { result } from "../../document/run";
import { type Edit, edit } from "../../document/store";
import { MANUAL } from "../../engine/catalogue";
import type { Request } from "../../engine/client";

export interface BoardTask extends TaskRef {
  name: string;
  /** A parent that has to be placed first. */
  needs?: string;
  notBefore?: number;
}

export interface Lane {
  machine: string;
  instance: number;
  name: string;
  tariff: string;
  cost: number;
  tasks: BoardTask[];
  /** The selected task's run time there; null if it cannot run there. */
  takes: number | null;
}

export interface Standing {
  algorithm: string;
  name: string;
  makespan: number;
  cost: number;
  /** Workflows that are late or dropped. */
  missed: number;
  optimal: boolean;
}

export interface BoardState {
  /** The picture shows the hand-made schedule. */
  active: boolean;
  /** The scenario has one, on show or not. */
  kept: boolean;
  /** The algorithms whose schedules may be copied. */
  starts: string[];
  /** Changes whenever the algorithms' standings could. */
  problem?: string;
  /** Why the tasks are not listed. */
  unlisted?: string;
  waiting?: BoardTask[];
  lanes?: Lane[];
  /** An unused instance of each machine that has one. */
  spares?: Lane[];
  selected?: { name: string; status: string; onBoard: boolean; notBefore: number };
  score?: { measure: string; standings: Standing[]; verdict: string };
}

type Move =
  | { do: "place"; task: TaskRef; machine: string; instance: number; after?: TaskRef | null; before?: TaskRef | null }
  | { do: "earlier" | "later" | "take-off"; task: TaskRef }
  | { do: "hold"; task: TaskRef; until: number }
  | { do: "lease" | "drop"; machine: string; instance: number }
  | { do: "release-all" };

export const readBoard: Request<{ text: string; task?: TaskRef | null; rivals?: Standing[] }, BoardState> = "board";
const moveOnBoard: Edit<Move> = "board-move";
const startBoard: Edit<{ algorithm: string }, { notes?: string[] }> = "board-start";

/** A move is judged by the whole schedule, so the clock goes to its end. */
function restAtEnd() {
  whenDrawn({ type: "pause" }, { type: "seek", time: Number.MAX_VALUE });
}

export const move = (what: Move, group = "") => edit(moveOnBoard, what, group, restAtEnd);

/** Copies an algorithm's schedule, or with none named clears the board. */
export function startFrom(algorithm = ""): Promise<void> {
  return edit(startBoard, { algorithm }, "", ({ notes }) => {
    restAtEnd();
    if (notes) notice.value = { kind: "info", title: "The schedule is copied", lines: notes };
  });
}

effect(() => {
  manual.value = result.value?.settings.algorithm === MANUAL && !withheld.value;
});

onCanvas("place", ({ task, machine, instance, after, before }) =>
  move({ do: "place", task, machine, instance, after, before }),
);
