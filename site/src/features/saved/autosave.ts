// Saves each document as it changes, in an entry of its own, so opening another never overwrites it.

import { computed, effect, signal, untracked } from "@preact/signals";
import { outcome, result } from "../../document/run";
import { change, type Opened, open, opened, text } from "../../document/store";
import type { RunReply } from "../../document/types";
import { counted } from "../../ui/format";
import { newId } from "../../ui/storage";
import { type Entry, read, type Saved } from "./database";
import { hearOtherTabs } from "./other-tabs";
import { carryUnsavedWork } from "./parting";
import { forget, save, trouble, unsaved, type Work, writes } from "./writer";

const UNTITLED = "Untitled";

const works = new WeakMap<Opened, Work>();
/** The last text of each document that could be scheduled. */
const lastGood = new WeakMap<Opened, string>();
/** Null for an example or a link that has not been changed. */
const presentWork = signal<Work | null>(null);
let restoring = false;

export const present = computed(() => {
  const [work, waiting] = [presentWork.value, unsaved.value, writes.value];
  return work && { id: work.entry.id, saved: !waiting.includes(work) };
});

/** The entry that a reload should bring back. While writes fail, the link in the address is the newer. */
export const idToRestore = computed(() =>
  present.value && (present.value.saved || !trouble.value) ? present.value.id : null,
);

export function saveAsYouGo() {
  effect(() => {
    const [document, newText] = [opened.value, text.value];
    if (document && !restoring) untracked(() => follow(document, newText));
  });
  effect(() => {
    const reply = outcome.value;
    if (reply && !reply.retry) untracked(() => describe(reply.opened, reply));
  });
  hearOtherTabs(({ id, stamp }) => {
    writes.value = writes.peek() + 1;
    if (stamp === null) return release(id);
    // Another tab has written over what is on show here. Saving it again makes a copy.
    const work = presentWork.peek();
    if (work?.entry.id === id && !work.knownStamps.includes(stamp)) save(work);
  });
  carryUnsavedWork();
}

/** The entry is deleted. If it is on show, the next change begins another. */
export function release(id: string) {
  const document = opened.peek();
  if (!document || presentWork.peek()?.entry.id !== id) return;
  works.delete(document);
  presentWork.value = null;
}

function follow(document: Opened, newText: string) {
  const work = works.get(document) ?? (document.importedFrom || newText !== document.text ? begin(document) : null);
  if (work && (work.texts.text !== newText || work.entry.stamp === "")) {
    work.entry = { ...work.entry, stamp: newId(), savedAt: Date.now() };
    work.texts = textsOf(document, newText);
    save(work);
  }
  presentWork.value = work;
}

function begin(document: Opened): Work {
  const shown = result.peek();
  const entry = {
    ...{ id: newId(), stamp: "", savedAt: 0, isCopy: false },
    ...{ name: document.importedFrom ?? UNTITLED, detail: "", hasFaults: false },
    ...(shown?.opened === document && described(document, { ...shown, faults: [] })),
  };
  const work = { entry, texts: { text: "" }, knownStamps: [] };
  works.set(document, work);
  return work;
}

function textsOf(document: Opened, newText: string) {
  const good = lastGood.get(document);
  return { text: newText, lastGood: good === newText ? undefined : good, notes: document.notes };
}

/** A draft that cannot be read keeps the name that it had. */
function described(document: Opened, { settings, summary, faults }: RunReply): Partial<Entry> {
  return {
    hasFaults: faults.length > 0,
    ...(settings && { name: settings.name || document.importedFrom || UNTITLED }),
    ...(summary && { detail: counted(summary.tasks, "task") }),
  };
}

function describe(document: Opened, reply: RunReply & { text: string }) {
  if (reply.summary) lastGood.set(document, reply.text);
  const work = works.get(document);
  if (work?.texts.text !== reply.text) return;
  const [entry, texts] = [{ ...work.entry, ...described(document, reply) }, textsOf(document, reply.text)];
  if (texts.lastGood !== work.texts.lastGood) work.texts = texts;
  else if (JSON.stringify(entry) === JSON.stringify(work.entry)) return;
  save(Object.assign(work, { entry }));
}

/** An entry as this tab has it, which is newer than the database's while writes fail. */
export async function find(id: string): Promise<Saved | null> {
  return unsaved.peek().findLast((work) => work.entry.id === id) ?? (await read(id));
}

/** Opens what `find` gave. */
export function restore(found: Saved & Partial<Work>) {
  const { entry, texts, knownStamps } = found;
  const document = { text: texts.lastGood ?? texts.text, notes: texts.notes, draft: texts.text };
  const work = { entry, texts, knownStamps: knownStamps ?? [entry.stamp] };
  works.set(document, work);
  if (texts.lastGood !== undefined) lastGood.set(document, texts.lastGood);
  // A draft opens on top of its last good text, which gives it a picture and an undo.
  restoring = true;
  open(document);
  change(texts.text);
  restoring = false;
  presentWork.value = work;
  if (knownStamps) {
    forget(found as Work);
    save(work);
  }
}
