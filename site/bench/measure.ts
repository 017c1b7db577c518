// What the benchmarks share. They print figures and judge nothing.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import type { FromCanvas, ToCanvas } from "../src/canvas/protocol";
import { fogpath, test } from "../tests/playground";

type Cell = string | number;

/** Prints rows under a title. Numbers keep about three digits. */
export function printTable(title: string, heads: string[], rows: Cell[][]) {
  const written = (cell: Cell) => (typeof cell === "string" ? cell : cell.toFixed(cell < 100 ? 1 : 0));
  const lines = [heads, ...rows.map((row) => row.map(written))];
  const widths = heads.map((_, i) => Math.max(...lines.map((line) => line[i]?.length ?? 0)));
  const pad = (cell: string, i: number) => (i === 0 ? cell.padEnd(widths[i] ?? 0) : cell.padStart(widths[i] ?? 0));
  console.log(["", title, ...lines.map((line) => `  ${line.map(pad).join("  ")}`)].join("\n"));
}

export async function median(tries: number, measure: (attempt: number) => Promise<number>): Promise<number> {
  const values: number[] = [];
  for (let attempt = 1; attempt <= tries; attempt++) values.push(await measure(attempt));
  return values.toSorted((a, b) => a - b)[tries >> 1] ?? Number.NaN;
}

/** Arguments of `fogpath generate`, by shape. */
export const shapes = {
  Montage: (tasks: number) => ["montage", "--tasks", `${tasks}`],
  wide: (tasks: number) => ["fork-join", "--tasks", `${tasks}`],
  deep: (tasks: number) => ["chain", "--tasks", `${tasks}`],
  dense: (tasks: number) => ["random", "--tasks", `${tasks}`],
  many: (tasks: number) => ["random", "--tasks", "10", "--count", `${tasks / 10}`, "--rate", "0.02"],
};
export type Shape = keyof typeof shapes;

/** A scenario that lists every task and edge, as an imported one does. */
export function scenarioText(shape: Shape, tasks: number): string {
  return fogpath(["generate", ...shapes[shape](tasks)]);
}

/** Milliseconds from an action's first event to data-state="ready", by the page's own clock. */
export async function timeToReady(page: Page, event: string, action: () => Promise<unknown>): Promise<number> {
  const watch = await page.evaluateHandle((event) => {
    const root = document.documentElement;
    const elapsed = new Promise<number>((resolve) => {
      const begin = () => {
        const start = performance.now();
        const observer = new MutationObserver(() => {
          if (root.dataset.state !== "ready") return;
          observer.disconnect();
          resolve(performance.now() - start);
        });
        observer.observe(root, { attributeFilter: ["data-state"] });
      };
      addEventListener(event, begin, { capture: true, once: true });
    });
    return { elapsed };
  }, event);
  await action();
  return watch.evaluate(({ elapsed }) => elapsed);
}

/** Milliseconds from typing a number in a field to the new schedule being drawn. */
export function timeTyping(field: Locator, value: number): Promise<number> {
  return timeToReady(field.page(), "input", () =>
    field.evaluate((input: HTMLInputElement, value) => {
      input.value = String(value);
      input.dispatchEvent(new Event("input"));
    }, value),
  );
}

/** Milliseconds from dropping a file on the page to its picture. */
export async function timeImport(page: Page, text: string): Promise<number> {
  // By way of the disk: sending the text into the page would count against its time and memory.
  const path = test.info().outputPath("scenario.json");
  writeFileSync(path, text);
  const input = await page.evaluateHandle(() => Object.assign(document.createElement("input"), { type: "file" }));
  await input.setInputFiles(path);
  return timeToReady(page, "drop", () =>
    input.evaluate(({ files }) => {
      const dataTransfer = new DataTransfer();
      for (const file of files ?? []) dataTransfer.items.add(file);
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }),
  );
}

/** The median CPU milliseconds of a frame, as the canvas measures them over the whole schedule. */
export function timeFrames(page: Page, frames: number): Promise<number> {
  return page.locator("iframe").evaluate((frame: HTMLIFrameElement, frames) => {
    frame.contentWindow?.postMessage({ type: "measure", frames } satisfies ToCanvas, "*");
    return new Promise((resolve) => {
      const hear = ({ data }: MessageEvent<FromCanvas>) => data.type === "measured" && resolve(data.median);
      addEventListener("message", hear);
    });
  }, frames);
}

/**
 * The longest task on the main thread during an action, in milliseconds. Chromium reports none under 50.
 * Its long tasks can leave out the rendering of a frame, where the canvas draws, so that is timed too.
 */
export async function longestTask(page: Page, action: () => Promise<unknown>): Promise<Cell> {
  const watch = await page.evaluateHandle(() => {
    const tasks: PerformanceEntry[] = [];
    const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries()));
    observer.observe({ entryTypes: ["longtask", "long-animation-frame"] });
    return { tasks, observer };
  });
  await action();
  const longest = await watch.evaluate(async ({ tasks, observer }) => {
    // A frame is reported once it has been shown.
    await new Promise((resolve) => setTimeout(resolve, 200));
    const held = ({ startTime, duration, renderStart }: PerformanceEntry & { renderStart?: number }) =>
      renderStart === undefined ? duration : renderStart && startTime + duration - renderStart;
    return Math.max(0, ...[...tasks, ...observer.takeRecords()].map(held));
  });
  return longest < 50 ? "<50" : longest;
}

/** The CPU seconds of the page's process so far, workers included, and the most megabytes it has held (on Linux). */
export async function processUse(page: Page): Promise<{ seconds: number; megabytes: number }> {
  const session = await page.context().browser()?.newBrowserCDPSession();
  const processes = (await session?.send("SystemInfo.getProcessInfo"))?.processInfo ?? [];
  const [busiest] = processes.filter(({ type }) => type === "renderer").sort((a, b) => b.cpuTime - a.cpuTime);
  const status = `/proc/${busiest?.id}/status`;
  const kibibytes = existsSync(status) ? /VmHWM:\s*(\d+)/.exec(readFileSync(status, "utf8"))?.[1] : undefined;
  return { seconds: busiest?.cpuTime ?? Number.NaN, megabytes: (Number(kibibytes) * 1024) / 1e6 };
}
