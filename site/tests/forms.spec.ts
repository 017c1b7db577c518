import { Canvas } from "./canvas";
import { Forms } from "./forms";
import { expect, test, withoutWebGL } from "./playground";
import { threeInARow } from "./scenarios";

test("a student builds five tasks on fog and cloud from blank", async ({ playground, page }) => {
  await withoutWebGL(page.context());
  const forms = new Forms(playground);
  await playground.open();
  await forms.show("Tasks");
  await playground.button("Start from blank").click();
  await forms.add("Add task after t1", "Name of t2");
  await forms.field("Name of t1").click();
  await forms.add("Add task after t1", "Name of t3");
  await forms.typeAcross("detect", "40");
  await forms.add("Add task after detect", "Name of t4");
  await forms.typeAcross("merge", "4");
  await page.keyboard.press("Enter");
  await page.getByRole("checkbox", { name: "t2" }).check();
  await playground.expectAccessible();
  await page.keyboard.press("Escape");
  await forms.add("Add task after merge", "Name of t5");
  await expect(playground.figure("Makespan")).toHaveText("58 s");

  await forms.show("Hardware");
  await forms.add("Add cloud site", "Name of cloud-1");
  // The whole path runs on a cloud machine of speed 4, and t2 beside it on the other.
  await expect(playground.figure("Makespan")).toHaveText("14.5 s");
  const { workflows, platform } = await forms.scenario();
  expect(workflows[0].edges.map(({ from, to }: { from: string; to: string }) => `${from}>${to}`).join(" ")).toBe(
    "t1>t2 t1>detect detect>merge t2>merge merge>t5",
  );
  expect(platform.links).toEqual([{ from: "fog", to: "cloud", bandwidth: 5, latency: 0.08 }]);
});

test("renames, refusals and deletes share one history with the JSON", async ({ playground, page }) => {
  const forms = new Forms(playground);
  await playground.open(threeInARow);
  await forms.show("Tasks");
  await forms.field("Name of b").fill("middle");
  await expect(forms.picker("Waits for of c")).toHaveText("middle");

  await test.step("a refused value is explained, and leaving it puts back the old one", async () => {
    await forms.field("Work of c").selectText();
    await page.keyboard.type("8");
    await expect(playground.figure("Makespan")).toHaveText("7 s");
    await page.keyboard.type("x");
    await expect(forms.fault).toContainText('"8x" is not a number');
    await expect(forms.field("Work of c")).toHaveAttribute("aria-invalid", "true");
    await page.keyboard.press("Tab");
    await expect(playground.figure("Makespan")).toHaveText("6 s");
    await expect(forms.field("Work of c")).toHaveValue("6");
    await forms.picker("Waits for of a").click();
    await page.getByRole("checkbox", { name: "c" }).click();
    await expect(page.getByRole("dialog", { name: "Waits for" })).toContainText("a → middle → c → a");
    await expect(page.getByRole("checkbox", { name: "c" })).not.toBeChecked();
    await page.keyboard.press("Escape");
  });

  await playground.button("Delete middle").click();
  await expect(playground.button("Delete c")).toBeFocused();
  const scenario = await forms.scenario();
  expect(scenario.workflows[0].edges).toBeUndefined();

  scenario.workflows[0].tasks[0].work = -2;
  await playground.setJSON(JSON.stringify(scenario));
  await forms.show("Tasks");
  await expect(forms.fault).toHaveText("Work · must not be negative, but is -2");
  await forms.field("Work of a").fill("20");
  await playground.settled();
  await page.keyboard.press("ControlOrMeta+z");
  await expect(forms.field("Work of a")).toHaveValue("-2");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(forms.field("Work of a")).toHaveValue("2");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(forms.picker("Waits for of c")).toHaveText("middle");

  await test.step("the picture, the forms and the JSON select the same task", async () => {
    await playground.settled();
    const canvas = new Canvas(page);
    await canvas.click(await canvas.task("c"));
    await expect(forms.panel.getByText("More about c")).toBeVisible();
    await forms.field("Work of middle").focus();
    await playground.showPanel("JSON");
    await expect(page.locator(".editor-selected")).toContainText('"id": "middle"');
  });
});

test("cells paste into the matrix, and the hardware swaps, saves and opens", async ({ playground, page }) => {
  await withoutWebGL(page.context());
  const forms = new Forms(playground);
  await playground.open(threeInARow);
  await forms.show("Times");
  await forms.paste(forms.field("box of b"), "Task\tbox\tgpu\r\na\t1,5\t0,5\r\nb\t2\t1\r\nc\t3\t1\r\nd\t\t0,25\r\n");
  await expect(forms.field("gpu of d")).toHaveValue("0.25");
  await expect(forms.field("box of d")).toHaveAttribute("placeholder", "never");
  await expect(playground.figure("Makespan")).toHaveText("2.75 s");
  await forms.paste(forms.field("gpu of d"), "0,25\r\n");
  await page.keyboard.type("9");
  await expect(playground.figure("Makespan")).not.toHaveText("2.75 s");
  await page.keyboard.press("Escape");
  await expect(playground.figure("Makespan")).toHaveText("2.75 s");
  await playground.settled();

  await forms.show("Hardware");
  const download = page.waitForEvent("download");
  await playground.button("Save the hardware profile").click();
  const profile = await (await download).path();

  await playground.choose("Presets", "Amazon EC2, m3 and m4");
  await expect(page.getByRole("dialog")).toContainText('no machine for task "d"');
  await playground.button("Keep the old hardware").click();
  await playground.choose("Presets", "Amazon EC2, m3 and m4");
  await playground.button("Adapt and swap").click();
  await expect(forms.panel).toContainText("Historical US East prices");
  const swapped = await forms.scenario();
  expect([swapped.platform, swapped.workflows[0].tasks[3]]).toEqual(["ec2", { id: "d", work: 0.25 }]);

  await playground.button("Identical").click();
  await page.getByLabel("Number of processors").fill("3");
  await page.keyboard.press("Enter");
  await expect(forms.field("Count of processor")).toHaveValue("3");
  const chooser = page.waitForEvent("filechooser");
  await playground.button("Open a hardware profile").click();
  await (await chooser).setFiles(profile);
  await expect(forms.field("Speed of box")).toHaveValue("2");
  await playground.button("Undo").click();
  await expect(forms.field("Count of processor")).toBeVisible();
  await playground.drop([profile], forms.panel);
  await expect(forms.field("Speed of box")).toHaveValue("2");
});

test("markup in any field stays text, and the forms fit a phone", async ({ playground, page }) => {
  await withoutWebGL(page.context());
  const forms = new Forms(playground);
  const markup = (name: string) => `<img src=x onerror="alert(1)">${name}`;
  await page.setViewportSize({ width: 390, height: 800 });
  await playground.open(threeInARow);
  const fields = {
    Tasks: ["Kind of a", "Name of a"],
    Workflows: ["Name of w", "Title", "Notes"],
    Hardware: ["Name of box", "Name of cloud-1"],
    Edges: [],
    Times: [],
  };
  for (const section of ["Tasks", "Workflows", "Hardware", "Edges", "Times"] as const) {
    await forms.show(section);
    if (section === "Hardware") await forms.add("Add fog site", "Name of fog-1");
    if (section === "Hardware") await forms.add("Add event", "Time of event 1");
    for (const name of fields[section]) await forms.field(name).fill(markup(name));
    await playground.settled();
    await expect(forms.panel.getByRole("table").first()).toBeVisible();
    await expect(page.locator("img[src=x]")).toHaveCount(0);
    const sideways = (boxes: Element[]) => boxes.filter((box) => box.scrollWidth > box.clientWidth).length;
    expect(
      await page.locator(section === "Times" ? "html, .panel" : "html, .panel, .form-grid").evaluateAll(sideways),
    ).toBe(0);
    if (section === "Hardware") await playground.expectAccessible();
  }
  await expect(forms.panel.getByRole("columnheader", { name: markup("Name of box") })).toBeVisible();
  const { name, notes, workflows, platform } = await forms.scenario();
  expect([name, notes, workflows[0].id, workflows[0].tasks[0].kind, workflows[0].edges[0].from]).toEqual(
    ["Title", "Notes", "Name of w", "Kind of a", "Name of a"].map(markup),
  );
  expect([platform.events[0].machine, platform.machines[0].site]).toEqual(fields.Hardware.map(markup));
});

test("10,000 tasks are reached by keyboard, a few rows at a time", async ({ playground, page }) => {
  await withoutWebGL(page.context());
  const forms = new Forms(playground);
  await playground.open({ workflows: [{ id: "w", generate: { family: "chain", size: 10_000, seed: 1 } }] });
  await forms.show("Tasks");
  await forms.field("Work of t1").press("Control+End");
  await expect(forms.field("Work of t10000")).toBeFocused();
  await playground.button("Go to one of the tasks").press("Enter");
  await page.getByRole("textbox", { name: "Find by name" }).fill("t5000");
  await page.keyboard.press("Enter");
  await expect(forms.field("Name of t5000")).toBeFocused();
  await page.keyboard.type("half\n");
  await expect(forms.field("Name of t5001")).toBeFocused();
  await expect(forms.picker("Waits for of t5001")).toHaveText("half");
  expect(await forms.panel.getByRole("row").count()).toBeLessThan(100);
});
