// Marks the task that is selected in the picture, and brings it into sight.

import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import { computed, effect, untracked } from "@preact/signals";
import type { TaskRef } from "../../canvas/protocol";
import { selectedTask } from "../../canvas/selection";
import { attempt } from "../../document/notices";
import { result } from "../../document/run";
import { text } from "../../document/store";
import { engine, type Request } from "../../engine/client";

const locateTask: Request<{ text: string; task: TaskRef }, { line: number }> = "locate-task";

const mark = StateEffect.define<DecorationSet>();

export const selectedLine = StateField.define({
  create: () => Decoration.none,
  update: (marks: DecorationSet, { effects, changes }) => effects.find((e) => e.is(mark))?.value ?? marks.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

/** Follows the selection, until the returned function is called. */
export function followSelection(view: EditorView): () => void {
  const scheduled = computed(() => result.value?.text === text.value);
  let revealed: TaskRef | null = null;
  async function show(task: TaskRef, about: string) {
    const { line } = await engine.ask(locateTask, { text: about, task });
    if (about !== text.peek() || task !== selectedTask.peek()) return;
    const { from } = view.state.doc.line(line);
    view.dispatch({ effects: mark.of(Decoration.set(Decoration.line({ class: "editor-selected" }).range(from))) });
    if (task !== revealed && !view.hasFocus)
      view.dispatch({ effects: EditorView.scrollIntoView(from, { y: "center" }) });
    revealed = task;
  }
  return effect(() => {
    const [task, ready] = [selectedTask.value, scheduled.value];
    untracked(() => {
      if (!task) view.dispatch({ effects: mark.of(Decoration.none) });
      else if (ready) attempt("The task could not be found in the JSON", () => show(task, text.peek()));
    });
  });
}
