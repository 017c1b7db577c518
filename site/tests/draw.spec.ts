import { Canvas, type Point } from "./canvas";
import { expect, type Playground, test } from "./playground";

const oneTask = { workflows: [{ id: "w", tasks: [{ id: "t1", work: 10 }] }], platform: "small-fog" };

interface Workflow {
  tasks: { id: string; at?: Point }[];
  edges?: { from: string; to: string }[];
}

/** The document's tasks and edges, in words. */
async function drawing(playground: Playground) {
  const { tasks, edges = [] }: Workflow = (await playground.scenario()).workflows[0];
  return { tasks: tasks.map(({ id }) => id).join(" "), edges: edges.map(({ from, to }) => `${from}>${to}`).join(" ") };
}

function expectNear(point: Point, other: Point) {
  expect(Math.hypot(point.x - other.x, point.y - other.y)).toBeLessThan(12);
}

test("a five-task workflow is drawn with the mouse, and undone", async ({ playground, page }) => {
  const canvas = new Canvas(page);
  await playground.open(oneTask);
  const start = await canvas.graph(0.1, 0.5);
  await canvas.drag(await canvas.task("t1"), start);

  const upper = await canvas.graph(0.35, 0.2);
  await canvas.doubleClick(upper);
  expectNear(await canvas.task("t2"), upper);
  await canvas.drag(await canvas.task("t1"), await canvas.task("t2"));
  await canvas.edge("t1", "t2");

  await canvas.click(await canvas.task("t1"));
  await canvas.drag(await canvas.button("Handle of t1"), await canvas.graph(0.35, 0.8));
  await canvas.click(await canvas.button("Handle of t3"));
  await canvas.task("t4");
  await canvas.click(await canvas.button("+ Task"));
  await canvas.drag(await canvas.task("t5"), await canvas.graph(0.85, 0.5));
  await canvas.drag(await canvas.task("t2"), await canvas.task("t5"));
  await canvas.drag(await canvas.task("t4"), await canvas.task("t5"));
  await canvas.edge("t4", "t5");
  expectNear(await canvas.task("t1"), start);
  expectNear(await canvas.task("t2"), upper);

  await canvas.drag(await canvas.task("t5"), await canvas.task("t3"));
  await expect(page.getByText("That would close a cycle: t3 → t4 → t5 → t3")).toBeAttached();

  await canvas.doubleClick(await canvas.task("t1"));
  await expect(page.getByRole("textbox", { name: "New name for t1" })).toBeFocused();
  await page.keyboard.type("<b>in\n");
  await canvas.task("<b>in");
  const whole = { tasks: "<b>in t2 t3 t4 t5", edges: "<b>in>t2 <b>in>t3 t3>t4 t2>t5 t4>t5" };
  expect(await drawing(playground)).toEqual(whole);
  expect((await playground.result()).placements).toHaveLength(5);

  await canvas.click(await canvas.edge("t2", "t5"));
  await canvas.click(await canvas.button("Delete"));
  await canvas.click(await canvas.task("t3"));
  await page.keyboard.press("Delete");
  await expect.poll(() => canvas.names("edge")).toEqual(["<b>in → t2", "t4 → t5"]);
  await canvas.drag(await canvas.task("t2"), await canvas.graph(0.7, 0.1));
  await playground.settled();

  for (let i = 0; i < 3; i++) await page.keyboard.press("ControlOrMeta+z");
  await canvas.edge("t2", "t5");
  expectNear(await canvas.task("t2"), upper);
  expect(await drawing(playground)).toEqual(whole);

  await page.goto("about:blank");
  await page.goBack();
  await playground.settled();
  expectNear(await canvas.task("t2"), upper);
});

test("the keyboard draws too, and Tab leaves the canvas", async ({ playground, page }) => {
  const canvas = new Canvas(page);
  const element = page.frameLocator("iframe").locator("canvas");
  await playground.open(oneTask);
  await element.press("n");
  await canvas.task("t2");
  await page.keyboard.press("c");
  await page.keyboard.press("Enter");
  await canvas.edge("t2", "t1");

  const input = page.getByRole("textbox", { name: "New name for t2" });
  await page.keyboard.press("Enter");
  await input.fill("never");
  await input.press("Escape");
  await page.keyboard.press("Enter");
  await input.fill("t1");
  await input.press("Enter");
  await expect(playground.notice).toContainText('"t1"');

  await expect(element).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(page.locator("iframe")).not.toBeFocused();
  await expect(page.locator("main :focus")).toHaveCount(1);
  expect(await drawing(playground)).toEqual({ tasks: "t1 t2", edges: "t2>t1" });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true });

  test("a finger adds, moves, connects, renames and deletes, without scrolling", async ({ playground, page }) => {
    const canvas = new Canvas(page);
    const swipe = (from: Point, to: Point) => canvas.touch([from, { x: from.x, y: from.y - 20 }, to]);
    await playground.open(oneTask);
    const corner = await canvas.graph(0.8, 0.6);
    await canvas.touch([corner], [corner]);
    await swipe(await canvas.task("t2"), await canvas.graph(0.8, 0.2));
    await playground.settled();
    expectNear(await canvas.task("t2"), await canvas.graph(0.8, 0.2));
    await swipe(await canvas.task("t1"), await canvas.task("t2"));
    await canvas.edge("t1", "t2");
    await swipe(await canvas.task("t2"), await canvas.task("t1"));
    await expect(page.getByText("That would close a cycle: t1 → t2 → t1")).toBeAttached();
    expect(await page.evaluate(() => scrollY)).toBe(0);

    await canvas.touch([await canvas.task("t1")]);
    await canvas.touch([await canvas.button("Rename")]);
    await expect(page.getByRole("textbox", { name: "New name for t1" })).toBeFocused();
    await page.keyboard.type("first\n");
    await canvas.task("first");
    await canvas.touch([await canvas.button("Handle of first")]);
    await canvas.edge("first", "t3");
    await canvas.touch([await canvas.button("Delete")]);
    await expect.poll(() => canvas.names("task")).toEqual(["first", "t2"]);
  });
});
