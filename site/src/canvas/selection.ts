import { effect, signal } from "@preact/signals";
import { command, onCanvas, player } from "./player";
import type { TaskRef } from "./protocol";

/** The task selected in the picture. Unlike the player's state, it does not change as the clock runs. */
export const selectedTask = signal<TaskRef | null>(null);

effect(() => {
  const [now, before] = [player.value.selected, selectedTask.peek()];
  if (now?.workflow !== before?.workflow || now?.task !== before?.task) selectedTask.value = now;
});

const listeners = new Set<(task: TaskRef) => void>();

/** Selects a task as a click on it would. */
export function pickTask(task: TaskRef) {
  command({ type: "select", task });
  for (const hear of listeners) hear(task);
}

/** Hears the user pick a task, in the picture or in a table, until the returned function is called. */
export function onPick(hear: (task: TaskRef) => void): () => void {
  listeners.add(hear);
  const stop = onCanvas("picked", ({ task }) => task && hear(task));
  return () => {
    listeners.delete(hear);
    stop();
  };
}
