import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Canvas } from "./canvas";
import { expect, fogpath, test, withoutWebGL } from "./playground";

const fork = {
  workflows: [
    {
      id: "w",
      deadline: 20,
      tasks: [
        { id: "a", work: 2 },
        { id: "b", work: 8 },
        { id: "c", work: 6 },
      ],
      edges: [
        { from: "a", to: "b", data: 1 },
        { from: "a", to: "c", data: 1 },
      ],
    },
  ],
  platform: { machines: [{ id: "vm", count: "unlimited", price: 1, interval: 10 }] },
};

test("a schedule is dragged together, refuses the impossible, and is scored and shared", async ({
  playground,
  page,
}) => {
  const canvas = new Canvas(page);
  await playground.open(fork);
  await playground.showPanel("By hand");
  await playground.button("Start with nothing placed").click();
  for (const [placed, [task, row]] of [
    ["a", "vm #0"],
    ["b", "vm #0"],
    ["c", "vm #1"],
  ].entries()) {
    await expect(playground.headline).toContainText(`${placed} of 3 tasks placed`);
    await playground.settled();
    await canvas.drag(await canvas.task(task as string), await canvas.row(row as string));
  }
  await expect(playground.figure("Makespan")).toHaveText("10 s");
  await expect(playground.figure("Cost")).toHaveText("2");
  await expect(page.locator(".verdict")).toContainText("No schedule is better than yours.");

  await canvas.drag(await canvas.bar("c"), await canvas.row("vm #0", 0.01));
  await expect(playground.notice).toContainText("c would run before a on vm #0, but c needs the result of a");
  await playground.button("Dismiss").click();

  const shared = JSON.parse(fogpath(["run", await playground.shareLink(), "--json"]));
  expect(shared).toMatchObject({ algorithm: "manual", makespan: 10, cost: 2 });
});

test("the keyboard improves an algorithm's schedule, and a program's placements are checked", async ({
  playground,
  page,
  context,
}, info) => {
  await withoutWebGL(context);
  await playground.open(fork);
  await playground.showPanel("By hand");
  const press = (name: string | RegExp) => playground.button(name).press("Enter");
  await press("Start from HEFT's schedule");
  await press("c");
  await press(/^vm #0 6 s/);
  await expect(playground.figure("Makespan")).toHaveText("16 s");
  await press("Earlier in its row");
  await expect(page.getByRole("region", { name: "Selected task" })).toContainText("It starts on vm #0 at 2 s");
  await page.getByLabel("Not before").fill("7");
  await expect(playground.headline).toContainText("Misses the deadline by 1 s");
  await press("Drop vm #0");
  await expect(playground.headline).toContainText("0 of 3 tasks placed");
  await press("Undo");
  await expect(playground.figure("Cost")).toHaveText("3");
  await playground.expectAccessible();

  const [scenario, placements] = [info.outputPath("scenario.json"), info.outputPath("mine.csv")];
  writeFileSync(placements, "task,machine,start\na,vm,0\nb,vm,1\nc,vm,10\n");
  await playground.importFiles({ "mine.csv": readFileSync(placements) });
  await expect(page.getByText(/double-booked/)).toBeVisible();

  const script = /```python\n(.*?)```/s.exec(
    readFileSync(join(import.meta.dirname, "../../docs/classroom.md"), "utf8"),
  )?.[1];
  writeFileSync(scenario, JSON.stringify(fork));
  const python = spawnSync("python3", ["-", scenario], { input: script });
  test.skip(python.error !== undefined, "python3 is missing, so the manual's scheduler is not tried");
  await playground.importFiles({ "mine.csv": python.stdout });
  await expect(playground.notice).toContainText("mine.csv is a valid schedule");
  await expect(playground.figure("Makespan")).toHaveText("10 s");
});
