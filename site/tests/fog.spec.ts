import type { Page } from "@playwright/test";
import type { FromCanvas } from "../src/canvas/protocol";
import { expect, type Playground, test, withoutWebGL } from "./playground";

/** The Workload panel's figure with this name. */
function figure(page: Page, name: string) {
  return page.locator(".workload-figures > div", { hasText: name }).locator("dd");
}

async function example(playground: Playground, title: string) {
  await playground.open();
  await playground.openExample(title);
}

test("the rush hour plays, and a click on a site opens it", async ({ playground, page }) => {
  await example(playground, "Rush hour");
  await expect(playground.figure("Success")).toHaveText("100%");
  const ended = await playground.picture.screenshot();

  await page.evaluate(() =>
    addEventListener("message", ({ data }: MessageEvent<FromCanvas>) => {
      if (data.type === "state") document.body.dataset.played = String(data.time / data.end);
    }),
  );
  const played = async () => Number((await page.locator("body").getAttribute("data-played")) ?? 1);
  const canvas = page.frameLocator("iframe").locator("canvas");
  for (const key of ["]", "]", " "]) await canvas.press(key);
  await expect.poll(async () => (await played()) % 1, { intervals: [100] }).toBeGreaterThan(0.3);
  await playground.button("Pause").click();
  await expect(playground.button("Play")).toBeVisible();
  const rush = await playground.picture.screenshot();
  expect(rush.equals(ended)).toBe(false);

  // The name of the first cloud site.
  await canvas.click({ position: { x: 100, y: 95 } });
  await page.mouse.move(0, 0);
  await expect.poll(async () => (await playground.picture.screenshot()).equals(rush)).toBe(false);
  for (const key of ["Escape", "]", "]", " "]) await canvas.press(key);
  await expect.poll(played).toBe(1);
});

test("the Workload panel agrees with the result, and follows a workflow by keyboard", async ({ playground, page }) => {
  await withoutWebGL(page.context());
  await example(playground, "Overload");
  const { metrics, workflows } = await playground.result();
  await playground.showPanel("Workload");
  const number = async (name: string) => Number.parseFloat((await figure(page, name).textContent()) ?? "");
  expect(await number("Success rate")).toBeCloseTo((100 * metrics.onTime) / 60, 0);
  expect(await number("Mean waiting")).toBeCloseTo(metrics.waiting.mean, 1);
  expect(await number("Mean makespan")).toBeCloseTo(metrics.response.mean, 0);
  const bins = await page
    .getByRole("img", { name: /^Waiting time/ })
    .locator(".bin text")
    .allTextContents();
  expect(bins.reduce((sum, count) => sum + Number(count), 0)).toBe(metrics.onTime + metrics.late);

  const dropped = workflows.findIndex(({ status }: { status: string }) => status === "dropped");
  await playground.button(`${dropped} job-${dropped}`).press("Enter");
  await page.keyboard.press("ArrowDown");
  await expect(page.locator(".journey")).toContainText(`The journey of job-${dropped + 1}`);
  await expect(page.locator(".journey li").last()).toContainText(`Is dropped: ${workflows[dropped].reason}`);
  await playground.expectAccessible();

  await playground.button("Explain its decisions").click();
  await expect(page.locator(".decision")).toContainText(`workflow job-${dropped + 1} arrives`);
});

test("a generated stream is compared by its success rate", async ({ playground, page }) => {
  await withoutWebGL(page.context());
  await playground.open();
  await playground.button("Generate").click();
  await page.getByLabel("A stream of them").check();
  await page.getByLabel("Tasks", { exact: true }).fill("6");
  await page.getByRole("spinbutton", { name: "Workflows" }).fill("5");
  await page.getByLabel("Arrivals a second").fill("0.5");
  await page.getByLabel("Origins").selectOption("lab");
  await page.getByLabel("Seed").press("Enter");
  await expect(playground.headline).toContainText("All 5 workflows");
  const { workflows, platform } = await playground.scenario();
  expect([workflows[0].generate, platform]).toEqual([
    { family: "dsl-35", size: 6, seed: 1, count: 5, rate: 0.5, origins: ["lab"] },
    "classroom",
  ]);

  const { metrics } = await playground.result();
  await playground.showPanel("Compare");
  const cpea = async () => (await playground.rows("Comparison")).find(([name]) => name?.startsWith("CPEA"));
  await expect.poll(async () => (await cpea())?.[1]).toBe("100%");
  expect(Number((await cpea())?.[3])).toBeCloseTo(metrics.response.mean, 1);
});
