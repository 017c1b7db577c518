import { readFileSync } from "node:fs";
import type { Locator } from "@playwright/test";
import { expect, fogpath, type Playground, test, withoutWebGL } from "./playground";

test.beforeEach(({ context }) => withoutWebGL(context));

const small = {
  name: "<b>Small</b>",
  workloads: [{ name: "<img src=x onerror=alert(1)>", generate: { family: "montage", size: 15 } }],
  platforms: ["ddep"],
  deadlines: { multiples: [1.5, 3] },
  algorithms: [{ id: "ic-pcp" }, { id: "refine", options: { effort: 1 } }],
  seeds: 3,
  metrics: ["cost", "response"],
  claims: [{ says: "It takes a second.", metric: "response", algorithm: "IC-PCP", value: 1, reconstructed: "All." }],
};

const press = (within: Locator, name: string) => within.getByRole("button", { name, exact: true }).click();

async function exported(playground: Playground, study: Locator, label: string): Promise<string> {
  await press(study, "Export");
  return String(await playground.downloaded(() => study.getByRole("menuitem", { name: label, exact: true }).click()));
}

async function finished(study: Locator) {
  await expect(study.getByRole("status")).toHaveText("Finished.");
  await expect(study.locator(".study-view")).toHaveAttribute("aria-busy", "false");
}

test("a study from a link gives the command's files, and any run of it plays", async ({ playground, page }, info) => {
  const json = JSON.stringify(small);
  await page.goto(fogpath(["study", "-", "--link", "--base", playground.address], json).trim());
  const study = page.getByRole("dialog", { name: small.name });
  await press(study, "Run");
  await finished(study);
  await expect(study.locator("img, b")).toHaveCount(0);

  const file = (name: string) => info.outputPath(name);
  fogpath(["study", "-", "--csv", file("table.csv"), "--runs", file("runs.csv"), "--svg", file("")], json);
  for (const [label, name] of [
    ["Table (CSV)", "table.csv"],
    ["Every run (CSV)", "runs.csv"],
    ["Cost (SVG)", "cost.svg"],
  ] as const) {
    expect(await exported(playground, study, label)).toBe(readFileSync(file(name), "utf8"));
  }

  await press(study, "Claims");
  await expect(study.getByRole("row", { name: /It takes a second/ })).toContainText("Disagrees");
  await expect(study).toContainText("What was reconstructed");
  await playground.expectAccessible();

  await press(study, "Charts");
  await study.locator('[data-point="2"]').first().click();
  await playground.button("Play seed 2").click();
  await expect(page).toHaveTitle(/seed 2/);
  await playground.settled();
  const alone = JSON.parse(fogpath(["run", "-", "--json"], fogpath(["study", "-", "--scenario", "3:2"], json)));
  expect((await playground.result()).placements).toEqual(alone.placements);
});

test("a built-in study at full size can be stopped, keeps its runs, and goes on", async ({ playground, page }) => {
  await playground.open();
  await playground.showPanel("Studies");
  await press(page.getByRole("region", { name: "Deadline-DDEP" }), "Full size");
  const study = page.getByRole("dialog");
  const done = async () => Number(await study.getByRole("progressbar").getAttribute("value"));
  await expect.poll(done).toBeGreaterThan(0);
  await press(study, "Stop");
  await expect(study.getByRole("status")).toHaveText(/^Stopped at \d+ of 31250 runs/);
  const kept = Number(/\d+/.exec(await study.getByRole("status").innerText())?.[0]);
  await expect(study.getByRole("row", { name: /10.3% less than IC-PCP/ })).toContainText("0.897");
  expect((await exported(playground, study, "Every run (CSV)")).trim().split("\n")).toHaveLength(kept + 1);
  await press(study, "Continue");
  await expect.poll(done).toBeGreaterThan(kept);
  await press(study, "Stop");
});

test("the form makes a study, refuses too large a one, and keeps it over a reload", async ({ playground, page }) => {
  await playground.open();
  await playground.showPanel("Studies");
  await playground.button("New study").click();
  const study = page.getByRole("dialog");
  await study.getByLabel("Name", { exact: true }).fill("Chains");
  await study.getByLabel("Seeds").fill("90000");
  await expect(study.getByRole("alert")).toContainText("the limit is 100000");
  await expect(playground.button("Run")).toBeDisabled();
  await study.getByLabel("Seeds").fill("2");
  await press(study, "Remove workload 2");
  await study.getByLabel("Workload 1: family").selectOption("Chain");
  await study.getByLabel("Deadlines, with commas between").fill("2, 4");
  await press(study, "Add algorithm");
  await study.getByLabel("Energy").check();
  await expect(study).toContainText("1 workload × 1 platform × 2 deadlines × 4 algorithms × 2 seeds = 16 runs");
  await playground.expectAccessible();
  await press(study, "Run");
  await finished(study);
  await press(study, "Table");
  const rows = await playground.rows("Results");
  expect(rows).toHaveLength(8);
  expect(rows[7]?.slice(0, 4)).toEqual(["Chain, 50 tasks", "ddep", "4", "CPOP"]);

  await page.reload();
  await expect(study).toContainText("= 16 runs");
  await page.goto("about:blank");
  await playground.open();
  await playground.showPanel("Studies");
  await playground.button("Chains").click();
  await expect(study).toContainText("= 16 runs");
});
