// What a user waits for, in real Chromium. These print figures and judge nothing.

import type { Page } from "@playwright/test";
import type { FromCanvas, ToCanvas } from "../src/canvas/protocol";
import { test } from "../tests/playground";

const EDITS = 9;

/** Milliseconds from typing a deadline to data-state="ready". */
function timeEdit(page: Page, deadline: number): Promise<number> {
  return page.locator("#deadline").evaluate((field: HTMLInputElement, deadline) => {
    const [root, start] = [document.documentElement, performance.now()];
    field.value = String(deadline);
    field.dispatchEvent(new Event("input"));
    return new Promise((resolve) => {
      new MutationObserver(() => root.dataset.state === "ready" && resolve(performance.now() - start)).observe(root, {
        attributes: true,
      });
    });
  }, deadline);
}

/** The median CPU milliseconds of a frame, as the canvas measures them. */
function timeFrames(page: Page): Promise<number> {
  return page.locator("iframe").evaluate((frame: HTMLIFrameElement) => {
    frame.contentWindow?.postMessage({ type: "measure", frames: 40 } satisfies ToCanvas, "*");
    return new Promise((resolve) => {
      addEventListener(
        "message",
        ({ data }: MessageEvent<FromCanvas>) => data.type === "measured" && resolve(data.median),
      );
    });
  });
}

test("first visit", async ({ playground, page }) => {
  await playground.open();
  const { bytes, ready } = await page.evaluate(() => ({
    bytes: (performance.getEntriesByType("resource") as PerformanceResourceTiming[]).reduce(
      (sum, entry) => sum + entry.encodedBodySize,
      0,
    ),
    ready: performance.now(),
  }));
  console.log(`first visit: ${(bytes / 1e6).toFixed(2)} MB, ready within ${ready.toFixed(0)} ms`);
});

for (const size of [100, 1000, 10_000]) {
  test(`Montage, ${size} tasks`, async ({ playground, page }) => {
    await playground.open({ workflows: [{ id: "w", generate: { family: "montage", size, seed: 1 } }] });
    const edits: number[] = [];
    for (let i = 1; i <= EDITS; i++) edits.push(await timeEdit(page, size + i));
    const edit = edits.sort((a, b) => a - b)[EDITS >> 1];
    const solve = (await playground.result()).seconds * 1000;
    // The first round only warms up.
    await timeFrames(page);
    const frame = await timeFrames(page);
    console.log(
      `${size} tasks: HEFT ${solve.toFixed(1)} ms, edit to picture ${edit?.toFixed(0)} ms, frame ${frame.toFixed(2)} ms`,
    );
  });
}

/** Milliseconds from opening a link, in a page that is already running, to data-state="ready". */
function timeLink(page: Page, link: string): Promise<number> {
  return page.evaluate((link) => {
    const [root, start] = [document.documentElement, performance.now()];
    location.href = link;
    return new Promise((resolve) => {
      new MutationObserver(() => root.dataset.state === "ready" && resolve(performance.now() - start)).observe(root, {
        attributes: true,
      });
    });
  }, link);
}

test("DSL-75 workflows on the 9,350 hosts", async ({ playground, page }) => {
  const stream = (count: number, seed: number) =>
    playground.link({
      workflows: [{ id: "job", generate: { family: "dsl-75", count, rate: 1, origins: ["device"], seed } }],
      platform: "cpea-paper",
      algorithm: { id: "cpea" },
    });
  await playground.open();
  await timeLink(page, stream(100, 2));
  for (const count of [100, 1000]) {
    const whole = await timeLink(page, stream(count, 1));
    const solve = (await playground.result()).seconds * 1000;
    await timeFrames(page);
    const frame = await timeFrames(page);
    console.log(
      `${count} workflows: CPEA ${solve.toFixed(0)} ms, link to picture ${whole.toFixed(0)} ms, frame ${frame.toFixed(2)} ms`,
    );
  }
});
