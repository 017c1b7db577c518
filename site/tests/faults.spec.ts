import { expect, test } from "./playground";
import { row, threeInARow, withWorkflow } from "./scenarios";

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

test("markup in names and notes stays text", async ({ playground, page }) => {
  const markup = '<img src=x onerror="alert(1)">';
  await playground.open({
    ...withWorkflow({ deadline: 1, tasks: [{ id: markup, work: 4 }], edges: [] }),
    name: markup,
    notes: markup,
  });
  await expect(page.locator(".document-name")).toHaveText(markup);
  expect(await playground.rows("The late chain")).toEqual([[markup, "box", "0", "2"]]);
  await playground.showPanel("Explain");
  await expect(page.locator(".decision")).toBeVisible();
  await expect(page.locator("img")).toHaveCount(0);
});
