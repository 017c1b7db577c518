import { expect, test } from "./playground";
import { threeInARow } from "./scenarios";

test("the headline, the numbers and the late chain follow the deadline", async ({ playground, page }) => {
  await playground.open(threeInARow);
  await expect(playground.headline).toContainText("Finishes 2 s before the deadline");
  await expect(playground.figure("Makespan")).toHaveText("6 s");
  await expect(playground.figure("Cost")).toHaveText("6");
  await page.getByRole("spinbutton", { name: "Deadline" }).fill("4.5");
  await playground.settled();
  await expect(playground.headline).toContainText("1.5 s");
  expect(await playground.rows("The late chain")).toEqual([
    ["a", "box", "0", "1"],
    ["b", "box", "1", "3"],
    ["c", "box", "3", "6"],
  ]);
  await playground.button("Remove the deadline").click();
  await playground.settled();
  expect((await playground.scenario()).workflows[0]).not.toHaveProperty("deadline");
});

test("controls, typing and opening share one undo history", async ({ playground, page }) => {
  await playground.open(threeInARow);
  const texts = [await playground.exported("Scenario (JSON)")];
  for (const act of [
    () => playground.chooseAlgorithm("IC-PCP"),
    () => playground.setJSON(JSON.stringify({ ...threeInARow, name: "Typed" })),
    () => playground.openExample("HEFT's ten tasks"),
  ]) {
    await act();
    texts.push(await playground.exported("Scenario (JSON)"));
  }
  for (const text of texts.slice(0, -1).reverse()) {
    await playground.editor.press("ControlOrMeta+z");
    expect(await playground.exported("Scenario (JSON)")).toBe(text);
  }
  await expect(playground.button("Undo")).toBeDisabled();
  await page.locator("iframe").focus();
  await page.frameLocator("iframe").locator("canvas").press("ControlOrMeta+Shift+z");
  await expect(playground.button(/^Algorithm:/)).toContainText("IC-PCP");
});

test("an algorithm's options are controls", async ({ playground, page }) => {
  await playground.open();
  await playground.openExample("IC-PCP's nine tasks");
  await playground.chooseAlgorithm("SC-PCP");
  await playground.button("Options").click();
  await page.getByRole("combobox", { name: "policy" }).selectOption("fair");
  await playground.settled();
  await page.keyboard.press("Escape");
  expect((await playground.scenario()).algorithm).toEqual({ id: "sc-pcp", options: { policy: "fair" } });
  await playground.chooseAlgorithm("HEFT");
  expect((await playground.scenario()).algorithm).toEqual({ id: "heft" });
});

test("the transport moves the clock, and a link keeps the moment", async ({ playground, page }) => {
  await playground.open(threeInARow);
  const clock = page.locator(".clock-time");
  await page.getByRole("slider", { name: "Time" }).press("Home");
  await expect(clock).toHaveText(/^0(\.0+)? s/);
  const pixels = await playground.picture.screenshot();
  await playground.button("Next event").click();
  await expect(clock).toHaveText(/^1(\.0+)? s/);
  await playground.button("Next event").click();
  await expect(clock).toHaveText(/^3(\.0+)? s/);
  expect(pixels.equals(await playground.picture.screenshot())).toBe(false);
  await page.getByRole("radio", { name: "Timeline" }).click();
  await expect(page.getByRole("radio", { name: "Timeline" })).toBeChecked();

  const link = await playground.shareLink();
  await page.goto("about:blank");
  await page.goto(link);
  await playground.settled();
  await expect(clock).toHaveText(/^3(\.0+)? s/);
  await expect(page.getByRole("radio", { name: "Timeline" })).toBeChecked();
  await playground.button("Previous event").click();
  await expect(clock).toHaveText(/^1(\.0+)? s/);
  await page.getByRole("combobox", { name: "Speed" }).selectOption("8");
  await playground.button("Play").click();
  await expect(clock).toHaveText(/^([\d.]+) s of \1 s/);

  await page.goto("about:blank");
  await page.goto(link.replace(/&.*/, "&t=never&pane=%&task=7.99"));
  await playground.settled();
  await expect(playground.figure("Makespan")).toHaveText("6 s");
});

test("the generator makes a workflow that the link names in a few bytes", async ({ playground, page }) => {
  await playground.open(threeInARow);
  await playground.button("Generate").click();
  await page.getByLabel("Family").selectOption("ligo");
  await page.getByLabel("Tasks", { exact: true }).fill("60");
  await page.getByLabel("Seed").fill("7");
  await page.getByLabel("Seed").press("Enter");
  await expect(page.getByRole("dialog")).toBeHidden();
  await playground.settled();
  const { workflows, platform } = await playground.scenario();
  expect(workflows[0].generate).toEqual({ family: "ligo", size: 60, seed: 7 });
  expect(platform).toEqual(threeInARow.platform);
  expect((await playground.result()).placements).toHaveLength(60);
});
