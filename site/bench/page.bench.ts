// What a user waits for, in the whole page.

import type { Page } from "@playwright/test";
import { expect, fogpath, type Playground, test } from "../tests/playground";
import {
  longestTask,
  median,
  printTable,
  processUse,
  type Shape,
  scenarioText,
  shapes,
  timeFrames,
  timeImport,
  timeToReady,
  timeTyping,
} from "./measure";

test("first visit", async ({ playground, page }) => {
  await page.addInitScript(() => {
    const mark = () => document.documentElement.dataset.state === "ready" && performance.mark("ready");
    new MutationObserver(mark).observe(document, { subtree: true, attributeFilter: ["data-state"] });
  });
  await playground.open();
  const figures = await page.evaluate(() => {
    const files = ["navigation", "resource"].flatMap(
      (type) => performance.getEntriesByType(type) as PerformanceResourceTiming[],
    );
    const [painted = 0, ready = 0] = ["first-contentful-paint", "ready"].map(
      (name) => performance.getEntriesByName(name)[0]?.startTime,
    );
    const megabytes = files.reduce((sum, file) => sum + file.encodedBodySize, 0) / 1e6;
    const arrived = Math.max(...files.map((file) => file.responseEnd));
    return [megabytes.toFixed(2), painted, arrived, ready, ready - arrived];
  });
  // The modules are unpacked as they come, which holds their arrival back: "ready" is the safer figure.
  printTable("First visit, in ms", ["MB", "first paint", "modules arrive", "ready", "arrival to ready"], [figures]);
});

/** The WebGL draw calls in half a second of doing nothing. */
function drawsAtRest(page: Page): Promise<number> {
  return page
    .frameLocator("iframe")
    .locator("canvas")
    .evaluate(async () => {
      const pause = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));
      const gl = WebGL2RenderingContext.prototype;
      const { drawElements } = gl;
      let draws = 0;
      await pause(300);
      gl.drawElements = function (...args) {
        draws++;
        drawElements.apply(this, args);
      };
      await pause(500);
      gl.drawElements = drawElements;
      return draws;
    });
}

async function editTable(playground: Playground, cases: [Shape, number][]) {
  const { page } = playground;
  const rows = [];
  await playground.open();
  await timeFrames(page, 20);
  for (const [shape, tasks] of cases) {
    const row: (string | number)[] = [`${shape} ${tasks}`];
    const [text, tries] = [scenarioText(shape, tasks), tasks > 1000 ? 3 : 5];
    const edits = async (from: number) => {
      row.push(await median(tries, (i) => timeTyping(page.locator("#deadline"), from + i)));
    };
    const closed = await longestTask(page, async () => {
      row.push(await timeImport(page, text));
      await edits(100 * tasks);
    });
    const open = await longestTask(page, async () => {
      await playground.showPanel("JSON");
      await edits(200 * tasks);
      await playground.editor.press("ControlOrMeta+Home");
      row.push(await median(tries, () => timeToReady(page, "keydown", () => page.keyboard.press("Space"))));
    });
    await playground.showPanel("Result");
    rows.push([...row, closed, open, await timeFrames(page, 20)]);
  }
  const heads = [
    "",
    "import",
    "edit",
    "edit, JSON open",
    "key in JSON",
    "longest task",
    "longest, JSON open",
    "frame CPU",
  ];
  printTable("From an import, a new deadline or a key to the picture, in ms", heads, rows);
  console.log(`  Draw calls at rest: ${await drawsAtRest(page)}`);
}

const everyShape = Object.keys(shapes) as Shape[];

test("edits, long tasks and frames", async ({ playground }) => {
  const thousands = everyShape.map((shape): [Shape, number] => [shape, 1000]);
  await editTable(playground, [["Montage", 100], ...thousands, ["Montage", 10_000]]);
});

test("slow: edits, long tasks and frames of every shape at 10,000 tasks", async ({ playground }) => {
  await editTable(
    playground,
    everyShape.map((shape) => [shape, 10_000]),
  );
});

for (const shape of everyShape) {
  test(`${shape === "Montage" ? "" : "slow: "}100,000 tasks, ${shape}`, async ({ playground, page }) => {
    const text = scenarioText(shape, 100_000);
    await playground.open();
    const before = await processUse(page);
    let whole = 0;
    const longest = await longestTask(page, async () => {
      whole = await timeImport(page, text);
    });
    const after = await processUse(page);
    const cpu = (after.seconds - before.seconds) * 1000;
    printTable(
      "100,000 tasks imported, scheduled by HEFT and drawn, in ms",
      ["", "file MB", "to picture", "CPU", "longest task", "frame CPU", "process MB before", "process MB at most"],
      [[shape, text.length / 1e6, whole, cpu, longest, await timeFrames(page, 5), before.megabytes, after.megabytes]],
    );
  });
}

test("DSL-75 workflows on the 9,350 hosts", async ({ playground, page }) => {
  const timeStream = (count: number, seed: number) => {
    const link = playground.link({
      workflows: [{ id: "job", generate: { family: "dsl-75", count, rate: 1, origins: ["device"], seed } }],
      platform: "cpea-paper",
      algorithm: { id: "cpea" },
    });
    return timeToReady(page, "hashchange", () => page.evaluate((link) => location.assign(link), link));
  };
  await playground.open();
  await timeStream(100, 2);
  const rows = [];
  for (const count of [100, 1000]) {
    const whole = await timeStream(count, 1);
    rows.push([`${count} workflows`, (await playground.result()).seconds * 1000, whole, await timeFrames(page, 20)]);
  }
  printTable("DSL-75 on the cpea-paper preset, in ms", ["", "CPEA", "link to picture", "frame CPU"], rows);
});

test("a study", async ({ playground, page }) => {
  const study = {
    name: "Benchmark",
    workloads: ["montage", "ligo"].map((family) => ({ generate: { family, size: 100 } })),
    platforms: ["ddep"],
    deadlines: { multiples: [1.5, 2, 3, 4, 5] },
    algorithms: [{ id: "heft" }, { id: "ic-pcp" }, { id: "ic-pcpd2" }, { id: "dccp" }],
    seeds: 10,
    metrics: ["cost"],
  };
  await page.goto(fogpath(["study", "-", "--link", "--base", playground.address], JSON.stringify(study)).trim());
  await playground.settled();
  let whole = 0;
  const longest = await longestTask(page, async () => {
    const start = performance.now();
    await playground.button("Run").click();
    await page.getByText("Finished.", { exact: true }).waitFor();
    await expect(page.locator(".study-view")).toHaveAttribute("aria-busy", "false");
    whole = performance.now() - start;
  });
  const row = ["400 runs of 100 tasks", whole, longest];
  printTable("A study, in ms", ["", "to its charts", "longest task"], [row]);
});
