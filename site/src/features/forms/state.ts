// Where the user is in the forms. It outlasts the panel, and starts afresh with each document.

import { batch, effect, type Signal, signal } from "@preact/signals";
import { opened } from "../../document/store";
import type { Field, TableName } from "./types";

export const sectionNames = ["Tasks", "Edges", "Times", "Hardware", "Workflows"] as const;

export const section = signal<(typeof sectionNames)[number]>("Tasks");

/** The workflow whose tasks and edges are on show. */
export const workflow = signal(0);

/** The field that last had the focus, whose meaning is on show. */
export const fieldInFocus = signal<Field | null>(null);

const task = signal(0);

/** The row of each table that is being edited. */
export const chosenRows: Record<TableName, Signal<number>> = {
  tasks: task,
  times: task,
  costs: task,
  scenario: signal(0),
  workflows: signal(0),
  edges: signal(0),
  platform: signal(0),
  sites: signal(0),
  machines: signal(0),
  links: signal(0),
  events: signal(0),
};

effect(() => {
  if (!opened.value) return;
  batch(() => {
    for (const position of [workflow, ...Object.values(chosenRows)]) position.value = 0;
  });
});
