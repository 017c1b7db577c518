import { expect, test } from "./playground";

test("a comparison runs every algorithm, sorts, and plays two on one clock", async ({ playground, page }) => {
  await playground.open();
  await playground.openExample("IC-PCP's nine tasks");
  await playground.showPanel("Compare");
  await expect(page.getByText(/algorithms compared\. Tick two/)).toBeVisible();

  await expect(playground.button(/^Solve/)).toBeInViewport({ ratio: 1 });
  await playground.button("Cost").click();
  const rows = (await playground.rows("Comparison")).map(([name = "", makespan, cost]) => ({
    name: name.replace("◆", ""),
    marked: name.includes("◆"),
    makespan: Number(makespan),
    cost: Number(cost),
  }));
  const costs = rows.map((row) => row.cost);
  expect(costs).toEqual(costs.toSorted((a, b) => a - b));
  expect(Object.fromEntries(rows.map((row) => [row.name, row.cost]))).toMatchObject({
    "IC-PCP": 14,
    "Deadline-DDEP": 16,
  });
  for (const { name, marked, makespan, cost } of rows) {
    const beaten = rows.some(
      (o) => o.makespan <= makespan && o.cost <= cost && (o.makespan < makespan || o.cost < cost),
    );
    expect(marked, name).toBe(!beaten);
  }
  const plot = page.getByRole("img", { name: /^Cost against makespan/ });
  await expect(plot).toContainText("deadline 30 s");
  await expect(plot.locator(".non-dominated")).toHaveCount(rows.filter((row) => row.marked).length);

  const alone = await playground.picture.screenshot();
  await page.getByRole("checkbox", { name: "Watch HEFT", exact: true }).check();
  await page.getByRole("checkbox", { name: "Watch IC-PCP", exact: true }).check();
  await expect(playground.headline).toContainText("HEFT and IC-PCP on one clock");
  await playground.settled();
  expect(alone.equals(await playground.picture.screenshot())).toBe(false);
  await playground.button("Back to IC-PCP").click();
  await expect(playground.figure("Cost")).toHaveText("14");

  await page.getByRole("spinbutton", { name: "Deadline" }).fill("40");
  await expect
    .poll(async () => (await playground.rows("Comparison")).find(([name]) => /^IC-PCP◆?$/.test(name ?? ""))?.[2])
    .toBe("12");
  // Sorted rows move while others are still coming.
  await expect(page.getByText(/algorithms compared\. Tick two/)).toBeVisible();
  await playground.button("HEFT").click();
  await expect(playground.button(/^Algorithm:/)).toContainText("HEFT");
});

test("algorithms that need a deadline say so", async ({ playground, page }) => {
  await playground.open();
  await playground.openExample("HEFT's ten tasks");
  await playground.showPanel("Compare");
  await expect(page.getByText(/algorithms compared\. Tick two/)).toBeVisible();
  await page.getByText(/could not run/).click();
  await expect(page.getByRole("listitem").filter({ hasText: /^IC-PCP:/ })).toContainText("deadline");
});
