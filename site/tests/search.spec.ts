import { expect, fogpath, test, withoutWebGL } from "./playground";

test.beforeEach(({ context }) => withoutWebGL(context));

test("a search shows its curve, and a stopped one has a link that gives the same schedule", async ({
  playground,
  page,
}) => {
  await page.goto(
    playground.link({
      workflows: [{ id: "w", deadline: 200, generate: { family: "montage", size: 60, seed: 1 } }],
      platform: "ddep",
      algorithm: { id: "refine", options: { effort: 10_000 } },
    }),
  );
  const search = page.getByRole("region", { name: "Search" });
  await expect(search).toContainText(/Best so far: cost [\d.]+, from [\d.]+/);
  await expect(search.locator(".search-curve")).toHaveAttribute("d", /V/);
  await expect(playground.button(/^Algorithm:/)).toContainText("Refine");
  await playground.button("Stop and keep this").click();
  await playground.settled();
  await expect(search).toBeHidden();

  const { effort } = (await playground.scenario()).algorithm.options;
  expect(effort).toBeGreaterThan(0);
  expect(effort).toBeLessThan(10_000);
  const again = JSON.parse(fogpath(["run", await playground.shareLink(), "--json"]));
  expect((await playground.result()).placements).toEqual(again.placements);

  // Twelve runs of Exact on this workflow last far longer than a click.
  await playground.showPanel("Price");
  const panel = page.getByRole("tabpanel");
  await panel.getByRole("checkbox", { name: "Exact" }).check();
  await expect(panel.getByRole("button", { name: /^IC-PCP, deadline/ })).toHaveCount(12);
  await panel.getByRole("button", { name: "Stop" }).click();
  await expect(panel.getByRole("status")).toHaveText(/^Stopped with [1-4]\d of 48 points/);
});

test("the price of time loads a point's schedule, by pointer and by keyboard", async ({ playground, page }) => {
  await playground.open();
  await playground.openExample("IC-PCP's nine tasks");
  await playground.showPanel("Price");
  const panel = page.getByRole("tabpanel");
  await panel.getByRole("checkbox", { name: "Refine" }).uncheck();
  await expect(panel.getByRole("button", { name: /^Deadline-DDEP, deadline/ })).toHaveCount(12);
  await expect(panel.getByRole("status")).toHaveText(/^Choose a point/);
  await expect(panel).toContainText("Lower bound");
  await expect(panel.getByRole("button", { name: /missed$/ }).first()).toBeVisible();
  await playground.expectAccessible();

  const points = panel.getByRole("button", { name: /^IC-PCP, deadline/ });
  const expectOnShow = async (index: number) => {
    await expect(points.nth(index)).toHaveAttribute("aria-pressed", "true");
    await playground.settled();
    const [, deadline, cost] =
      /deadline (\S+) s: cost ([\d.]+)/.exec((await points.nth(index).textContent()) ?? "") ?? [];
    await expect(playground.figure("Cost")).toHaveText(cost ?? "");
    await expect(page.getByRole("spinbutton", { name: /Deadline/ })).toHaveValue(deadline ?? "");
  };
  await points.nth(5).click();
  await expectOnShow(5);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expectOnShow(6);
});
