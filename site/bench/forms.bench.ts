// What a user of the forms waits for.

import type { Locator } from "@playwright/test";
import { Forms } from "../tests/forms";
import { test } from "../tests/playground";
import { median, printTable, timeTyping } from "./measure";

const TRIES = 5;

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

test("forms", async ({ playground, page }) => {
  const forms = new Forms(playground);
  const rows = [];
  for (const size of [100, 1000, 10_000]) {
    await page.goto("about:blank");
    await playground.open({ workflows: [{ id: "w", generate: { family: "montage", size, seed: 1 } }] });
    await forms.show("Tasks");
    const typing = await median(TRIES, (i) => timeTyping(forms.field("Work of t1"), i));
    rows.push([
      `Montage ${size}`,
      typing,
      await median(TRIES, (i) => timeScrolling(page.locator(".form-grid"), i % 2)),
    ]);
  }
  printTable("The table of tasks, in ms", ["", "typing to picture", "scrolling to rows"], rows);
});
