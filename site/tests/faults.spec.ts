import { expect, test, withoutWebGL } from "./playground";
import { row, threeInARow, withWorkflow } from "./scenarios";

test.beforeEach(({ context }) => withoutWebGL(context));

test("bad JSON names its cause in place, keeps the picture, and can be mended", async ({ playground, page }) => {
  await playground.open(threeInARow);
  await playground.showPanel("JSON");
  const readable = (scenario: object) => JSON.stringify(scenario, null, 1);
  for (const [text, cause, marked] of [
    [readable(threeInARow).replace('"deadline": 8,', '"deadline": 8,,'), /Line 6/, ","],
    [readable(withWorkflow({ edges: [...row.edges, { from: "c", to: "a" }] })), /cycle.*a.*b.*c/, ""],
    [readable(withWorkflow({ edges: [{ from: "a", to: "nobody" }] })), /unknown task "nobody"/, '"nobody"'],
    [readable(withWorkflow({ dealine: 3 })), /dealine.*deadline/, ""],
  ] as const) {
    await playground.setJSON(text);
    await playground.settled("error");
    await expect(playground.headline).toContainText(cause);
    await expect(playground.headline).toContainText("The picture is the last good result");
    await expect(page.locator(".clock-time")).toContainText("of 6 s");
    await playground.button("Show in JSON").click();
    await expect(page.locator(".cm-lintRange-error, .cm-lintPoint-error").first()).toContainText(marked);
  }
  await playground.setJSON(readable(withWorkflow({ deadline: 9 })));
  await playground.settled();
  await expect(playground.headline).toContainText("Finishes 3 s before the deadline");
  await expect(page.locator(".cm-lintRange-error")).toHaveCount(0);
});

test("a cut-off link says so, and the page goes on working", async ({ playground, page }) => {
  await page.goto(playground.link(threeInARow).slice(0, -30));
  await playground.settled("error");
  await expect(playground.notice).toContainText("cut off");
  await playground.openExample("HEFT's ten tasks");
  await expect(playground.figure("Makespan")).toHaveText("80 s");
});

test("markup in every text field stays text", async ({ playground, page }) => {
  const markup = (field: string) => `<i data-stray="${field}">${field}</i>`;
  const [first, second, site, machine] = ["first", "second", "site", "machine"].map(markup);
  const scenario = {
    name: markup("name"),
    notes: markup("notes"),
    workflows: [
      {
        id: markup("workflow"),
        deadline: 1,
        origin: site,
        tasks: [first, second].map((id) => ({ id, work: 4, kind: markup("kind") })),
        edges: [{ from: first, to: second }],
      },
    ],
    platform: { sites: [{ id: site, tier: "fog" }], machines: [{ id: machine, site, speed: 2, price: 1 }] },
  };
  const strays = page.locator("[data-stray]");
  await playground.open();
  await playground.importFiles({ [markup("file")]: JSON.stringify(scenario) });
  await expect(playground.notice).toContainText("data-stray");
  await expect(page.locator(".document-name")).toHaveText(scenario.name);
  expect(await playground.rows("The late chain")).toEqual([
    [first, machine, "0", "2"],
    [second, machine, "2", "4"],
  ]);
  for (const name of await page.getByRole("tab").allInnerTexts()) {
    await playground.showPanel(name);
    await playground.settled();
    await expect(strays, name).toHaveCount(0);
  }
  await playground.button("My work").click();
  await expect(page.getByRole("list", { name: "Saved work" })).toContainText(scenario.name);
  await expect(strays).toHaveCount(0);
  await playground.button("Close").click();
  await playground.setJSON(JSON.stringify({ ...scenario, [markup("field")]: 1 }));
  await expect(playground.headline).toContainText("data-stray");
  await expect(strays).toHaveCount(0);
});
