// What can be done with the list of saved work.

import { attempt, notice } from "../../document/notices";
import { openInTurn } from "../../document/opening";
import { opened } from "../../document/store";
import { saveFile } from "../../ui/save";
import { find, release, restore } from "./autosave";
import { type Entry, erase, listEntries, type Saved } from "./database";
import { tellOtherTabs } from "./other-tabs";
import { forget, save, trouble, unsaved, writes, writeUnsaved } from "./writer";

async function existing(id: string): Promise<Saved> {
  const found = await find(id);
  if (!found) throw new Error("It was deleted in another tab.");
  return found;
}

/** The stored entries and those that could not be stored, newest first. */
export function newestFirst(stored: Entry[]): Entry[] {
  const byId = new Map([...stored, ...unsaved.value.map((work) => work.entry)].map((entry) => [entry.id, entry]));
  return [...byId.values()].sort((a, b) => b.savedAt - a.savedAt);
}

export function openEntry({ id, name }: Entry) {
  return attempt(`“${name}” could not be opened`, () => openInTurn(() => existing(id), restore));
}

export function downloadEntry({ id, name }: Entry) {
  return attempt(`“${name}” could not be downloaded`, async () => {
    saveFile(name, ".json", (await existing(id)).texts.text);
  });
}

/** Resolves to what was deleted, for putBack. */
export async function deleteEntry(entry: Entry): Promise<Saved | null> {
  const found = await find(entry.id);
  // Where storage is blocked, the work is only in memory.
  if (trouble.peek() !== "blocked") await erase(entry.id);
  for (const work of unsaved.peek()) if (work.entry.id === entry.id) forget(work);
  writes.value = writes.peek() + 1;
  release(entry.id);
  tellOtherTabs({ id: entry.id, stamp: null });
  // There may be room now.
  writeUnsaved();
  return found;
}

export function putBack({ entry, texts }: Saved) {
  save({ entry, texts, knownStamps: [] });
}

/** On a new visit, points to the work that was changed last. */
export async function offerLastWork() {
  const document = opened.peek();
  // Blocked storage is reported once there is something to lose.
  const [last] = newestFirst(await listEntries().catch(() => []));
  if (!last || notice.peek() || opened.peek() !== document) return;
  notice.value = {
    kind: "info",
    title: `“${last.name}” is saved in My work`,
    offers: [{ label: "Continue it", take: () => openEntry(last) }],
  };
}
