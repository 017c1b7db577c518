// The document is the scenario's text. Every change to it goes through here, into one undo history.

import { batch, computed, signal } from "@preact/signals";
import { engine, type Request } from "../engine/client";
import { attempt, notice, stoppable } from "./notices";

/** A document as it was opened. Its identity tells one document from the next. */
export interface Opened {
  text: string;
  /** What an import read and assumed. */
  notes?: string[];
  /** The view state of a link: the part after the first "&". */
  moment?: string;
  /** Names the files of an import, which is saved even before it is changed. */
  importedFrom?: string;
  /** A saved draft that was put on top of the text at once. The text still runs, to give it a picture. */
  draft?: string;
}

interface Revision {
  text: string;
  opened: Opened;
}

/** Changes of one group that follow each other this closely are undone together. */
const GROUP_MS = 1000;
const MAX_HISTORY_CHARACTERS = 200_000_000;

const past = signal<Revision[]>([]);
const present = signal<Revision | null>(null);
const future = signal<Revision[]>([]);
let lastChange = { group: "", at: 0 };

export const text = computed(() => present.value?.text ?? "");
/** Null until the first document opens. */
export const opened = computed(() => present.value?.opened ?? null);
export const canUndo = computed(() => past.value.length > 0);
export const canRedo = computed(() => future.value.length > 0);

/** Replaces the document with another, which Undo takes back. Call it through openInTurn. */
export function open(document: Opened) {
  commit({ text: document.text, opened: document }, "");
}

/** Sets the text of the present document. */
export function change(newText: string, group = "") {
  const revision = present.peek();
  if (newText !== revision?.text) commit({ text: newText, opened: revision?.opened ?? { text: "" } }, group);
}

export function undo() {
  travel(past, future);
}

export function redo() {
  travel(future, past);
}

function commit(revision: Revision, group: string) {
  const previous = present.peek();
  const continues = group !== "" && group === lastChange.group && Date.now() - lastChange.at < GROUP_MS;
  lastChange = { group, at: Date.now() };
  batch(() => {
    if (previous && !continues) past.value = withinMemory([...past.peek(), previous]);
    future.value = [];
    present.value = revision;
    notice.value = null;
  });
}

function withinMemory(revisions: Revision[]): Revision[] {
  let characters = 0;
  const tooOld = revisions.findLastIndex((revision) => {
    characters += revision.text.length;
    return characters > MAX_HISTORY_CHARACTERS;
  });
  return revisions.slice(tooOld + 1);
}

/** It takes its turn after the edits under way, or it would undo an older one and leave the newest. */
function travel(from: typeof past, to: typeof past) {
  if (editsWaiting.peek() > 0) edits = edits.then(() => step(from, to));
  else step(from, to);
}

function step(from: typeof past, to: typeof past) {
  const [here, there] = [present.peek(), from.peek().at(-1)];
  if (!here || !there) return;
  lastChange = { group: "", at: 0 };
  batch(() => {
    from.value = from.peek().slice(0, -1);
    to.value = [...to.peek(), here];
    present.value = there;
    notice.value = null;
  });
}

/** A request that rewrites the scenario. */
export type Edit<Params, Reply = object> = Request<Params & { text: string }, Reply & { text: string }>;

/** The number of edits that the engine has yet to apply. */
export const editsWaiting = signal(0);
let edits = Promise.resolve();
const newestOfGroup = new Map<string, unknown>();

/**
 * Has the engine rewrite the text. Edits apply in order, each to the newest text.
 * One that is still waiting gives way to a later one of its group, as in a drag.
 * The reply that took effect, if one does, goes to `applied`.
 */
export function edit<Params extends object, Reply = object>(
  request: Edit<Params, Reply>,
  params: NoInfer<Params>,
  group = "",
  applied: (reply: NoInfer<Reply>) => void = () => {},
): Promise<void> {
  const [document, earlier] = [opened.peek(), edits];
  newestOfGroup.set(group, params);
  editsWaiting.value = editsWaiting.peek() + 1;
  edits = attempt("That change was not made", async () => {
    try {
      await earlier;
      while (opened.peek() === document && (group === "" || newestOfGroup.get(group) === params)) {
        const before = text.peek();
        const after = await stoppable("Making the change…", engine.start(request, { ...params, text: before }));
        // If the user typed meanwhile, the edit is made again on what they typed.
        if (text.peek() !== before) continue;
        return batch(() => {
          change(after.text, group);
          applied(after);
        });
      }
    } finally {
      editsWaiting.value = editsWaiting.peek() - 1;
    }
  });
  return edits;
}

/** Resolves once the edits asked for so far are applied. */
export function editsApplied(): Promise<void> {
  return edits;
}
