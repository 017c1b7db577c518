// What a user of the forms waits for. These print figures and judge nothing.

import type { Locator } from "@playwright/test";
import { Forms } from "../tests/forms";
import { test } from "../tests/playground";

const TRIES = 7;

/** Milliseconds from typing a value to the new schedule being drawn. */
function timeTyping(field: Locator, value: number): Promise<number> {
  return field.evaluate((input: HTMLInputElement, value) => {
    const [root, start] = [document.documentElement, performance.now()];
    input.value = String(value);
    input.dispatchEvent(new Event("input"));
    return new Promise((resolve) => {
      new MutationObserver(() => root.dataset.state === "ready" && resolve(performance.now() - start)).observe(root, {
        attributes: true,
      });
    });
  }, value);
}

/** Milliseconds from scrolling to a share of the table to its rows being there. */
function timeScrolling(grid: Locator, share: number): Promise<number> {
  return grid.evaluate((box, share) => {
    const start = performance.now();
    box.scrollTop = box.scrollHeight * share;
    return new Promise((resolve) => {
      new MutationObserver(() => resolve(performance.now() - start)).observe(box, { childList: true, subtree: true });
    });
  }, share);
}

async function median(time: (attempt: number) => Promise<number>): Promise<string> {
  const times: number[] = [];
  for (let i = 1; i <= TRIES; i++) times.push(await time(i));
  return `${times.toSorted((a, b) => a - b)[TRIES >> 1]?.toFixed(0)} ms`;
}

for (const size of [100, 10_000]) {
  test(`forms, Montage, ${size} tasks`, async ({ playground, page }) => {
    const forms = new Forms(playground);
    await playground.open({ workflows: [{ id: "w", generate: { family: "montage", size, seed: 1 } }] });
    await forms.show("Tasks");
    const typing = await median((i) => timeTyping(forms.field("Work of t1"), i));
    const scrolling = await median((i) => timeScrolling(page.locator(".form-grid"), i % 2));
    console.log(`forms, ${size} tasks: typing to picture ${typing}, scrolling to rows ${scrolling}`);
  });
}
