import { writeFileSync } from "node:fs";
import { expect, fogpath, test, withoutWebGL } from "./playground";

test.beforeEach(({ context }) => withoutWebGL(context));

test("a lesson says what is wrong before it gives the answer, and is remembered", async ({ playground, page }) => {
  const feedback = page.locator(".feedback");
  const click = async (...names: (string | RegExp)[]) => {
    for (const name of names) await playground.button(name).click();
  };
  await playground.open();
  await playground.showPanel("Learn");
  await click(/^3 HEFT/);
  await expect(playground.headline).toContainText("hidden while a question is open");
  await expect(playground.button("Show the answer")).toBeHidden();
  await playground.showPanel("Edit");
  await expect(page.getByLabel("Name of a", { exact: true })).not.toBeEditable();
  await playground.showPanel("Compare");
  await click("Go to the exercise");
  await page.getByLabel("rank_u of d").fill("5");
  await click("Check");
  await expect(feedback).toContainText("The rank_u of d leaves out the time to send data");
  await playground.expectAccessible();
  await click("Show the answer");
  await expect(page.getByRole("table", { name: "Your figures" })).toContainText("16");
  await click("Next question", "b", "P2", "Check");
  await expect(feedback).toContainText("Right. b goes to P2");
  await click("Next question", "d");
  await expect(playground.button("d")).toHaveAttribute("aria-pressed", "true");

  await playground.open();
  await playground.showPanel("Learn");
  await click(/HEFT.*begun, 1\/3/, "P1", "Check");
  await expect(playground.headline).toContainText("Finishes in 11 s");
  await click("All lessons");
  await expect(page.getByRole("heading", { name: "The course: 1 of 10 lessons done" })).toBeVisible();
});

const chain = {
  workflows: [
    {
      id: "w",
      deadline: 10,
      tasks: [
        { id: "a", work: 6 },
        { id: "b", work: 8 },
        { id: "c", work: 2 },
      ],
      edges: [{ from: "a", to: "b" }],
    },
  ],
  platform: {
    machines: [
      { id: "slow", price: 1 },
      { id: "fast", speed: 2, price: 3 },
    ],
  },
};

test("an exercise is set, answered and marked, and tampering gains nothing", async ({ playground, page }, info) => {
  const click = async (...names: (string | RegExp)[]) => {
    for (const name of names) await playground.button(name).click();
  };
  await playground.open(chain);
  await playground.showPanel("Learn");
  await click("Make an exercise");
  await page.getByLabel("Title").fill("Lab 1");
  await click("Mark the critical path", "Make a schedule");
  await page.getByLabel("Cost at most").fill("3");
  await playground.expectAccessible();
  await click("Make the exercise");
  const linkField = page.getByRole("textbox", { name: "Exercise link" });
  await expect(linkField).toHaveValue(/#v1:/);
  const link = await linkField.inputValue();

  await page.getByLabel("Your name or number").fill("Ann");
  await click("Start", "a", "b", "Check", "Next question");
  await expect(page.getByRole("slider", { name: "Deadline" })).toBeDisabled();
  const place = async (task: string, instance: string) => {
    await click(task);
    const selected = page.getByRole("region", { name: "Selected task" });
    await expect(selected).toContainText(`${task}:`);
    await selected.getByRole("button", { name: instance }).click();
    await expect(selected).toContainText(`It starts on ${instance}`);
  };
  for (const task of ["a", "b", "c"]) await place(task, "fast");
  await click("Check", "Finish and hand in");
  const ann = String(await playground.downloaded(() => click("Save as a file")));
  await click("Close");

  // Eve puts everything on the slow machine, and gives herself the time for it.
  const eve = JSON.parse(ann.replace('"Ann"', '"Eve"').replaceAll('"machine": "fast"', '"machine": "slow"'));
  eve.workflows[0].deadline = 99;
  await playground.setJSON(JSON.stringify(eve));
  await expect(playground.headline).toContainText("this exercise locks the deadline");
  eve.exercise.seal = undefined;
  const files = { "ann.json": ann, "eve.json": JSON.stringify(eve) };

  await page.goto("about:blank");
  await page.goto(link);
  await expect(playground.button("Continue as Ann (2/2)")).toBeVisible();
  const paths = Object.entries(files).map(([name, text]) => {
    writeFileSync(info.outputPath(name), text);
    return info.outputPath(name);
  });
  await playground.drop(paths, page.locator("main"));
  expect(await playground.rows("Marks")).toEqual([
    ["Ann", "2", "1", "1"],
    ["Eve", "1", "1", "0"],
  ]);
  const marks = String(await playground.downloaded(() => click("Save marks (CSV)")));
  expect(marks).toContain("Eve,1,2,1,0,eve.json,Changed the deadline; marked against your copy.");
  expect(fogpath(["grade", link, ...paths]).replaceAll(`${info.outputDir}/`, "")).toBe(marks);
});
