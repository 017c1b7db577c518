// A student's work on each exercise, kept in this browser under their name.

import { signal } from "@preact/signals";
import type { Sheet } from "./sheet";

export interface Work {
  id: string;
  student: string;
  text: string;
  points: number;
  outOf: number;
  /** It stays set when a finished exercise is begun again. */
  done: boolean;
  at: number;
}

const PREFIX = "fogpath-work:";

function read(): Work[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => JSON.parse(localStorage.getItem(key) ?? ""));
  } catch {
    return [];
  }
}

const saved = signal(read());
/** The browser refused to keep the latest work. */
export const unsaved = signal(false);

addEventListener("storage", ({ key }) => {
  if (key?.startsWith(PREFIX)) saved.value = read();
});

/** The work on an exercise, the latest first. */
export function savedWork(id: string): Work[] {
  return saved.value.filter((work) => work.id === id).sort((a, b) => b.at - a.at);
}

export function saveWork({ id, student, points, outOf, done }: Sheet, text: string) {
  const earlier = saved.peek().find((work) => work.id === id && work.student === student);
  const work = { id, student, text, points, outOf, done: done || Boolean(earlier?.done), at: Date.now() };
  saved.value = [...saved.peek().filter((other) => other !== earlier), work];
  try {
    localStorage.setItem(`${PREFIX}${id}:${student}`, JSON.stringify(work));
    unsaved.value = false;
  } catch {
    unsaved.value = true;
  }
}
