import { expect, fogpath, type Playground, test, withoutWebGL } from "./playground";
import { threeInARow, withWorkflow } from "./scenarios";

test.beforeEach(({ context }) => withoutWebGL(context));

/** Pastes as a spreadsheet does: the text, with a picture of it. */
async function pasteCells({ page }: Playground, text: string) {
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    clipboardData.items.add(new File(["picture"], "image.png", { type: "image/png" }));
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

test("pasted cells replace or join the workflow, and a refusal changes nothing", async ({ playground, page }) => {
  await playground.open(threeInARow);
  await pasteCells(playground, "Task\tDuration\tPredecessors\r\nmix\t4,5\t\r\nbake\t5,5\tmix\r\n");
  // 10 s of work on the one machine of speed 2, and then beside the 12 s that were there.
  await expect(playground.figure("Makespan")).toHaveText("5 s");
  await expect(playground.notice).toContainText("2 tasks");
  await playground.button("Add it to what was here").click();
  await expect(playground.figure("Makespan")).toHaveText("11 s");

  await playground.importFiles({ "half.xml": '<adag><job id="a"' });
  await expect(page.getByRole("alert")).toContainText("Nothing was imported: half.xml");
  await page.getByRole("radio", { name: "Add to them" }).check();
  await page.getByRole("textbox", { name: /paste/ }).fill("x -> y");
  await playground.button("Import the text").click();
  await expect(playground.figure("Makespan")).toHaveText("12 s");
  await playground.button("Undo").click();
  await playground.button("Undo").click();
  expect(await playground.scenario()).toMatchObject(threeInARow);
});

test("three matrices come in together, sizes can be KB, and a profile changes only the hardware", async ({
  playground,
}) => {
  await playground.open(threeInARow);
  await playground.importFiles({ "fast.json": '{"machines": [{"id": "fast", "speed": 4}]}' });
  await expect(playground.figure("Makespan")).toHaveText("3 s");

  const file = (link: string) => [{ name: "f", link, size: 7000 }];
  const tasks = [
    { name: "a", runtime: 1, files: file("output") },
    { name: "b", runtime: 1, parents: ["a"], files: file("input") },
  ];
  await playground.importFiles({ "trace.json": JSON.stringify({ schemaVersion: "1.3", workflow: { tasks } }) });
  await expect(playground.notice).toContainText("Sizes are taken as bytes");
  await playground.button("Read sizes as KB").click();
  await expect(playground.notice).toContainText("Sizes are taken as KB");
  expect((await playground.scenario()).workflows[0].edges).toEqual([{ from: "a", to: "b", data: 7 }]);

  await playground.importFiles({
    "connectivity.csv": "T,T0,T1\nT0,0,6\nT1,0,0\n",
    "times.csv": "TP,P0,P1\nT0,1,50\nT1,50,2\n",
    "bandwidth.csv": "P,P0,P1\nP0,0,2\nP1,2,0\n",
  });
  // 1 s on P0, 6 MB at 2 MB/s, 2 s on P1.
  await expect(playground.figure("Makespan")).toHaveText("6 s");
});

test("every export holds the scenario, and names stay text in it", async ({ playground, page }) => {
  const names = ["=1+1", '<script>alert("x")</script>'];
  const scenario = withWorkflow({
    tasks: names.map((id) => ({ id, work: 4 })),
    edges: [{ from: names[0], to: names[1] }],
  });
  await playground.open(scenario);
  expect(JSON.parse(await playground.exported("Hardware profile (JSON)"))).toEqual(threeInARow.platform);
  expect(await playground.exported("Placements (CSV)")).toMatch(/^w,"?'=1\+1"?,box,0/m);
  const [graph] = JSON.parse(fogpath(["convert", "-"], await playground.exported("Graph (DOT)"))).workflows;
  expect(graph.edges).toMatchObject(scenario.workflows[0]?.edges ?? []);
  const { traceEvents } = JSON.parse(await playground.exported("Trace (JSON)"));
  expect(traceEvents).toContainEqual(expect.objectContaining({ name: names[1], ph: "X", ts: 2e6, dur: 2e6 }));

  await playground.choose("Export", "Picture (SVG or PNG)");
  await page.getByRole("combobox", { name: "Size" }).selectOption("Page wide, 1040 × 520");
  const pictures = new Set<string>();
  for (const pane of ["All panes", "Graph", "Placement", "Timeline"]) {
    await page.getByRole("combobox", { name: "Pane" }).selectOption(pane);
    await playground.settled();
    pictures.add(String(await playground.downloaded(() => playground.button("Save SVG").click())));
  }
  expect(pictures.size).toBe(4);
  const timeline = await page.evaluate(
    (svg = "") => {
      const parsed = new DOMParser().parseFromString(svg, "image/svg+xml");
      return {
        strays: parsed.querySelectorAll("script, parsererror").length,
        text: parsed.documentElement.textContent,
      };
    },
    [...pictures].at(-1),
  );
  expect(timeline).toEqual({ strays: 0, text: expect.stringContaining(names[1] ?? "") });
  const png = await playground.downloaded(() => playground.button("Save PNG").click());
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(["PNG", 3120, 1560]);
  await playground.expectAccessible();
});
