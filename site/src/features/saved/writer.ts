// Writes work to the database. What cannot be written stays in memory, and is tried again with the next change.

import { signal } from "@preact/signals";
import { notice } from "../../document/notices";
import { latestOnly } from "../../engine/latest";
import { newId } from "../../ui/storage";
import { type Saved, write } from "./database";
import { tellOtherTabs } from "./other-tabs";

/** One document of this tab. Its parts are replaced, never changed. */
export interface Work extends Saved {
  /** The stamp that this tab last read or wrote, and that of a write under way. */
  knownStamps: string[];
}

export const unsaved = signal<Work[]>([]);
export const trouble = signal<"full" | "blocked" | null>(null);
/** Counts the changes to the database, by any tab. */
export const writes = signal(0);

export function save(work: Work) {
  unsaved.value = [...unsaved.peek().filter((other) => other !== work), work];
  writeUnsaved();
}

export function forget(work: Work) {
  unsaved.value = unsaved.peek().filter((other) => other !== work);
}

export const writeUnsaved = latestOnly<void>(async () => {
  let failure: Error | undefined;
  for (const work of unsaved.peek()) {
    await writeOrCopy(work).catch((error: Error) => {
      failure = error;
    });
  }
  trouble.value = failure ? (failure.name === "QuotaExceededError" ? "full" : "blocked") : null;
});

async function writeOrCopy(work: Work): Promise<void> {
  const { entry, texts, knownStamps } = work;
  work.knownStamps = [...knownStamps, entry.stamp];
  const written = await write({ entry, texts }, work.knownStamps).finally(() => (work.knownStamps = knownStamps));
  if (!written) {
    work.entry = { ...work.entry, id: newId(), isCopy: true };
    notice.value = {
      kind: "info",
      title: `“${entry.name}” was also changed elsewhere`,
      lines: ["Both versions are in My work. This one is marked as a copy."],
    };
    return writeOrCopy(work);
  }
  work.knownStamps = [entry.stamp];
  if (work.entry === entry && work.texts === texts) forget(work);
  writes.value = writes.peek() + 1;
  tellOtherTabs(entry);
}
