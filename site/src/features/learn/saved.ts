// A student's work on each exercise, kept in this browser.

import { signal } from "@preact/signals";
import { attempt } from "../../document/notices";
import { openInTurn } from "../../document/opening";
import type { Result } from "../../document/run";
import { type Opened, open } from "../../document/store";
import { ownKey, type Slot, stored, withStorage } from "../../ui/storage";
import type { Sheet } from "./sheet";

export interface Work {
  key: string;
  /** The exercise's. */
  id: string;
  student: string;
  text: string;
  points: number;
  outOf: number;
  done: boolean;
  at: number;
}

const PREFIX = "fogpath-work:";

function read(): Work[] {
  return stored(PREFIX).map(([, work]) => JSON.parse(work));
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

/** Each document has an entry of its own, so that beginning again overwrites nothing. */
const slots = new WeakMap<Opened, Slot>();

export function saveWork({ id, student, points, outOf, done }: Sheet, { text, opened }: Result) {
  const key = ownKey(PREFIX, slots.get(opened));
  const work = { key, id, student, text, points, outOf, done, at: Date.now() };
  const value = JSON.stringify(work);
  saved.value = [...saved.peek().filter((other) => other.key !== key), work];
  unsaved.value = !withStorage((storage) => storage.setItem(key, value));
  slots.set(opened, { key, value });
}

export function continueWork(work: Work): Promise<void> {
  const document = { text: work.text };
  slots.set(document, { key: work.key, value: JSON.stringify(work) });
  return attempt("The work could not be opened", () => openInTurn(async () => document, open));
}
