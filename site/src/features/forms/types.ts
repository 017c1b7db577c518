// What core/edit says about a table.

import type { Request } from "../../engine/client";

export type TableName =
  | "scenario"
  | "workflows"
  | "tasks"
  | "times"
  | "costs"
  | "edges"
  | "platform"
  | "sites"
  | "machines"
  | "links"
  | "events";

export type ListName = TableName | "tiers" | "each-workflow";

export interface Field {
  name: string;
  label: string;
  unit?: string;
  control: "text" | "lines" | "number" | "word" | "one" | "several";
  /** What an empty field stands for. A name that has one is optional. */
  empty?: string;
  help: string;
  choices?: string[];
  among?: ListName[];
  /** An exercise keeps it as it is. */
  locked?: boolean;
}

export interface FieldFault {
  /** Empty for the row as a whole. */
  field: string;
  message: string;
}

export interface Row {
  index: number;
  title: string;
  values: Record<string, string>;
  empty: Record<string, string>;
  faults?: FieldFault[];
}

export interface SheetWindow {
  table: TableName;
  workflow: number;
  first: number;
  count: number;
  chosen: number;
  firstMachine: number;
}

export interface Sheet {
  columns: Field[];
  details: Field[];
  total: number;
  rows: Row[];
  chosen: Row | null;
  workflow: number;
  workflowName: string;
  workflows: number;
  machines: number;
  firstMachine: number;
  machinesAtATime: number;
  generated: boolean;
  /** An exercise keeps rows from being added and deleted. */
  locked: boolean;
  faults?: string[];
}

export interface Search {
  among: ListName[];
  workflow?: number;
  /** In place of the workflow: its position as the JSON lists it. */
  entry?: number;
  /** The field that the names are for, if any. */
  table?: TableName;
  row?: number;
  field?: string;
}

export interface Choice {
  name: string;
  list: ListName;
  index: number;
  chosen: boolean;
}

export const choicesRequest: Request<
  { text: string; search: Search & { filter: string } },
  { choices: Choice[]; matches: number }
> = "choices";
