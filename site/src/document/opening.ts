// Opens documents that take time to arrive. The one asked for last wins, whichever arrives last.

import { computed, effect, signal } from "@preact/signals";
import { Cancelled } from "../engine/client";
import { notice } from "./notices";
import { editsApplied, editsWaiting, opened, text } from "./store";

/** For each document on its way, oldest first, the function that gives it up. */
const coming = signal<(() => void)[]>([]);

/** An edit or another document is waiting for the engine, so slow work on this text should give way. */
export const changeComing = computed(() => editsWaiting.value > 0 || coming.value.length > 0);

/** Resolves once every edit and document asked for has come, or has failed to. */
export async function changesMade() {
  let unwatch = () => {};
  await new Promise<void>((resolve) => {
    unwatch = effect(() => void (changeComing.value || resolve()));
  });
  unwatch();
  await editsApplied();
}

/**
 * Reads something and then has `show` open it, after the edits to the present document.
 * It rejects with Cancelled as soon as a document that was asked for later has opened.
 */
export async function openInTurn<Found>(read: () => Promise<Found>, show: (found: Found) => unknown): Promise<void> {
  let giveUp = () => {};
  const overtaken = new Promise<never>((_, reject) => {
    giveUp = () => reject(new Cancelled());
  });
  coming.value = [...coming.peek(), giveUp];
  let shown: unknown;
  try {
    await Promise.race([overtaken, editsApplied()]);
    const asked = text.peek();
    const found = await Promise.race([overtaken, read().finally(editsApplied)]);
    const before = opened.peek();
    const changed = text.peek() !== asked && text.peek() !== before?.text;
    shown = show(found);
    if (opened.peek() !== before) {
      for (const earlier of coming.peek().slice(0, coming.peek().indexOf(giveUp))) earlier();
      if (changed) notice.value = { kind: "info", title: "What you changed meanwhile is in My work" };
    }
  } finally {
    coming.value = coming.peek().filter((other) => other !== giveUp);
  }
  await shown;
}
