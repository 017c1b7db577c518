import { type Signal, useComputed, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { text } from "../../document/store";
import { useReply } from "../../document/use-reply";
import type { Request } from "../../engine/client";
import { applyEdit, type Op, type Outcome } from "./apply";
import { chosenRows, workflow } from "./state";
import type { FieldFault, Row, Sheet, SheetWindow, TableName } from "./types";

const sheetRequest: Request<{ text: string; window: SheetWindow }, { sheet?: Sheet; unavailable?: string }> = "sheet";

/** Rows are fetched in steps, with a step to spare on either side of those in sight. Each is rendered at every key. */
const STEP = 8;

/** A row and a field. Without a row it is the table as a whole. */
interface Place {
  row?: number;
  field: string;
}

/** One table of the document: what is on show, and the way to change it. */
export interface Form {
  table: TableName;
  sheet: Sheet;
  /** Whether the sheet shows the document as it is now. */
  current: boolean;
  chosen: Row | null;
  topRow: Signal<number>;
  rowsInSight: Signal<number>;
  firstMachine: Signal<number>;
  /** A cell that is to have the focus, as soon as it is there. */
  wanted: Signal<Required<Place> | null>;
  /** Applies an edit to this table. A refusal is shown at the place, if one is given. */
  apply(op: Op, at: Place | null, group?: string): Promise<Outcome | undefined>;
  /** Shows a refusal, until the document next changes. */
  refuse(at: Place, message: string): void;
  faultsAt(row: Row | undefined): FieldFault[];
}

/** The form of a table, or why there is none; empty until the first answer. */
export function useForm(table: TableName): Form | string {
  const topRow = useSignal(0);
  const rowsInSight = useSignal(STEP);
  const firstMachine = useSignal(0);
  const wanted = useSignal<Required<Place> | null>(null);
  const refusal = useSignal<(Place & { message: string; about: string; workflow: number }) | null>(null);
  const first = useComputed(() => Math.max(0, Math.floor(topRow.value / STEP) - 1) * STEP);
  const reply = useReply(sheetRequest, () => ({
    window: {
      table,
      workflow: workflow.value,
      first: first.value,
      count: rowsInSight.value + 3 * STEP,
      chosen: chosenRows[table].value,
      firstMachine: firstMachine.value,
    },
  })).value;
  const sheet = reply?.sheet;
  const current = reply?.asked.text === text.value;
  // The workflow on show may have been deleted.
  useLayoutEffect(() => {
    if (sheet && current && workflow.peek() >= sheet.workflows) workflow.value = sheet.workflow;
  });
  if (!sheet) return reply?.unavailable ?? "";

  const refuse = (at: Place, message: string) => {
    refusal.value = { ...at, message: `Not changed: ${message}`, about: text.peek(), workflow: sheet.workflow };
  };
  return {
    table,
    sheet,
    current,
    chosen: sheet.rows.find((row) => row.index === chosenRows[table].value) ?? sheet.chosen,
    topRow,
    rowsInSight,
    firstMachine,
    wanted,
    refuse,
    async apply(op, at, group) {
      const outcome = await applyEdit({ table, workflow: sheet.workflow, ...op }, group);
      if (outcome && !outcome.refused) refusal.value = null;
      if (outcome?.refused && at) refuse(at, outcome.refused.message);
      return outcome;
    },
    faultsAt(row) {
      const last = refusal.value;
      const stands = last && last.row === row?.index && last.about === text.value && last.workflow === sheet.workflow;
      const lasting = row ? row.faults : sheet.faults?.map((message) => ({ field: "", message }));
      return [...(stands ? [last] : []), ...(lasting ?? [])];
    },
  };
}
