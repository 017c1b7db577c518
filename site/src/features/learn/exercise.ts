// Follows the document's exercise, whichever tab is open, and passes the student's actions to the engine.

import { batch, effect, signal, untracked } from "@preact/signals";
import { locked, marks, notes } from "../../canvas/mode";
import { onCanvas } from "../../canvas/player";
import { locks, NO_LOCKS, withheld } from "../../document/locks";
import { attempt } from "../../document/notices";
import { type Result, result } from "../../document/run";
import { type Edit, edit } from "../../document/store";
import { engine, type Request } from "../../engine/client";
import { latestOnly } from "../../engine/latest";
import { showPanel } from "../../ui/open-panel";
import { saveWork } from "./saved";
import type { Action, Sheet } from "./sheet";

const readExercise: Request<{ text: string }, Sheet | null> = "exercise";
const startExercise: Edit<{ student: string }> = "exercise-start";
const actOnExercise: Edit<{ action: Action }> = "exercise-act";
const leaveExercise: Edit<object> = "exercise-leave";

/** The exercise of the last good result, if it has one. */
export const exercise = signal<{ sheet: Sheet; about: Result } | null>(null);
/** The Learn tab lists the course although an exercise is open. */
export const browsing = signal(false);

export const start = (student: string) => edit(startExercise, { student });
export const leave = () => edit(leaveExercise, {});
/** Actions of one group, such as the keys typed into a cell, are undone together. */
export const act = (action: Action, group = "") => edit(actOnExercise, { action }, group);

const follow = latestOnly((about: Result) =>
  attempt("The exercise could not be shown", async () => {
    // Spares a large scenario a second trip to the engine.
    const sheet = about.text.includes('"exercise"') ? await engine.ask(readExercise, { text: about.text }) : null;
    const before = exercise.peek();
    batch(() => {
      exercise.value = sheet && { sheet, about };
      locks.value = sheet?.locks ?? NO_LOCKS;
      withheld.value = sheet?.withheld ?? false;
      steerCanvas(sheet);
      if (!sheet || before?.about.opened === about.opened) return;
      browsing.value = false;
      showPanel("Learn");
    });
    // Only opening someone's work does not make it this browser's.
    if (sheet?.page && about.text !== about.opened.text) saveWork(sheet, about);
  }),
);

effect(() => {
  const about = result.value;
  if (about) untracked(() => follow(about));
});

function steerCanvas(sheet: Sheet | null) {
  const page = sheet?.page;
  const ref = (task: number) => ({ workflow: 0, task });
  locked.value = Boolean(sheet?.locks.workflows || sheet?.withheld);
  marks.value = (sheet?.withheld && page?.tasks?.flatMap(({ marked }, task) => (marked ? [ref(task)] : []))) || null;
  notes.value =
    page?.notes?.map(({ task, to, text }) => ({ task: ref(task), to: to === undefined ? to : ref(to), text })) ?? [];
}

onCanvas("mark", ({ task }) => {
  const name = exercise.peek()?.sheet.page?.tasks?.[task.task]?.name;
  if (name) act({ do: "mark", task: name });
});
