// What the user did last wins, and nothing is lost, however slow the engine or the network is.

import type { Page, Route } from "@playwright/test";
import { hold } from "./hold";
import { expect, fogpath, Playground, test, withoutWebGL } from "./playground";
import { threeInARow } from "./scenarios";

test.beforeEach(({ context }) => withoutWebGL(context));

const named = (name: string) => ({ ...threeInARow, name });
const expectOnShow = (page: Page, name: string) => expect(page.locator(".document-name")).toHaveText(name);

async function write(playground: Playground, name: string) {
  await playground.setJSON(JSON.stringify(named(name)));
  await expectOnShow(playground.page, name);
  await expect(playground.page.locator(".save-status")).toHaveAttribute("data-saved", "true");
}

/** Whether the browser would ask before leaving the page. */
function asksFirst(page: Page): Promise<boolean> {
  return page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
}

test("an example, a link and an import each overtake a long run", async ({ playground, page }) => {
  await playground.open(threeInARow);
  for (const [name, open] of [
    ["HEFT's ten tasks", () => playground.choose("Examples", "HEFT's ten tasks")],
    ["Linked", () => page.goto(playground.link(named("Linked")))],
    ["Imported", () => playground.importFiles({ "mine.json": JSON.stringify(named("Imported")) })],
  ] as const) {
    const run = await hold(page, "run");
    await page.locator("#deadline").fill("99");
    await run.reached();
    await open();
    await expectOnShow(page, name);
  }
});

test("a file that is slow to arrive does not replace an example chosen meanwhile", async ({ playground, page }) => {
  const held = new Promise<Route>((hold) => page.route("**/row.json", hold));
  await page.goto(`${playground.address}?src=row.json`);
  await playground.choose("Examples", "HEFT's ten tasks");
  await expectOnShow(page, "HEFT's ten tasks");
  await expect(page).toHaveURL(/\/#v1:/);
  const read = await hold(page, "import");
  await (await held).fulfill({ json: threeInARow });
  await read.release();
  // The engine answers in order, so it has read the file by now.
  expect((await playground.result()).makespan).toBe(80);
  expect((await playground.scenario()).name).toBe("HEFT's ten tasks");
});

test("a link that opens over what was typed meanwhile says where that went", async ({ playground, page }) => {
  await playground.open(threeInARow);
  const held = new Promise<Route>((hold) => page.route("**/row.json", hold));
  await page.goto(`${playground.address}?src=row.json`);
  await write(playground, "Typed meanwhile");
  await (await held).fulfill({ json: threeInARow });
  await expectOnShow(page, threeInARow.name);
  await expect(playground.notice).toContainText("What you changed meanwhile is in My work");
  await playground.button("Undo").click();
  await expectOnShow(page, "Typed meanwhile");
});

test("Back shows the entry that it ends on, the first included", async ({ playground, page }) => {
  await playground.open();
  await page.goto(playground.link(threeInARow));
  await expectOnShow(page, threeInARow.name);
  await write(playground, "Mine");
  for (const name of ["Second", "Third"]) {
    await page.goto(playground.link(named(name)));
    await expectOnShow(page, name);
  }
  const second = await hold(page, "open-link");
  await page.goBack();
  await second.reached();
  await page.goBack();
  await expect(page.locator(".save-status")).toBeVisible();
  await second.release();
  await playground.result();
  expect((await playground.scenario()).name).toBe("Mine");
  await page.goBack();
  await expectOnShow(page, "Traffic camera");
});

test("a reload keeps an example that the address has yet to follow", async ({ playground, page }) => {
  await playground.open(threeInARow);
  await hold(page, "link");
  await playground.choose("Examples", "HEFT's ten tasks");
  await expectOnShow(page, "HEFT's ten tasks");
  await page.reload();
  await expectOnShow(page, "HEFT's ten tasks");
  await expect(page).not.toHaveURL(playground.link(threeInARow));
});

test.describe("an edit that the engine is still making", () => {
  async function slowEdit(playground: Playground) {
    await playground.open(threeInARow);
    await write(playground, "First");
    await playground.openExample("HEFT's ten tasks");
    await write(playground, "Second");
    await playground.settled();
    const edit = await hold(playground.page, "configure");
    await playground.page.locator("#deadline").fill("77");
    await edit.reached();
    return edit;
  }

  test("is in the exported file, and leaving asks first", async ({ playground, page }) => {
    const edit = await slowEdit(playground);
    const asks = await asksFirst(page);
    const file = await playground.downloaded(async () => {
      await playground.choose("Export", "Scenario (JSON)");
      await edit.release();
    });
    expect([JSON.parse(String(file)).workflows[0].deadline, asks]).toEqual([77, true]);
    await expect.poll(() => asksFirst(page)).toBe(false);
  });

  test("is kept when other work is opened", async ({ playground, page }) => {
    const edit = await slowEdit(playground);
    await playground.button("My work").click();
    await playground.button(/^First/).click();
    // The list is read after the entry.
    await playground.button("My work").click();
    await playground.button("Close").click();
    await edit.release();
    await expectOnShow(page, "First");
    await playground.button("Undo").click();
    expect((await playground.scenario()).workflows[0].deadline).toBe(77);
  });
});

test("an answer link is not on offer while it lacks the newest change", async ({ playground, page }) => {
  await playground.open();
  await playground.showPanel("Learn");
  await playground.button(/^3 HEFT/).click();
  await playground.button("Hand in").click();
  const field = page.getByRole("textbox", { name: "Answer link" });
  await expect(field).toHaveValue(/#v1:/);
  const naming = await hold(page, "exercise-act");
  await page.getByLabel("Your name or number").fill("Ann");
  await expect(field).toHaveValue("");
  await naming.release();
  await expect(field).toHaveValue(/#v1:/);
  expect(fogpath(["convert", await field.inputValue()])).toContain('"Ann"');
});

test("leaving asks first while an exercise is half written", async ({ playground, page }) => {
  await playground.open(threeInARow);
  await playground.showPanel("Learn");
  await playground.button("Make an exercise").click();
  await expect(page.getByLabel("Title")).toBeVisible();
  expect(await asksFirst(page)).toBe(false);
  await playground.button("Mark the critical path").click();
  expect(await asksFirst(page)).toBe(true);
  await playground.button("Make the exercise").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect.poll(() => asksFirst(page)).toBe(false);
});

test("a study from a link comes back as it was last changed", async ({ playground, page }) => {
  const workloads = [{ generate: { family: "chain", size: 3 } }];
  const study = JSON.stringify({
    name: "Theirs",
    seeds: 1,
    workloads,
    platforms: ["ddep"],
    algorithms: [{ id: "heft" }],
  });
  await page.goto(fogpath(["study", "-", "--link", "--base", playground.address], study).trim());
  const name = page.getByRole("dialog").getByLabel("Name", { exact: true });
  await expect(name).toHaveValue("Theirs");
  await hold(page, "study-write");
  await name.fill("Mine");
  await page.reload();
  await expect(name).toHaveValue("Mine");
  await playground.button("Close").click();
  await expect(page.getByRole("tabpanel").getByRole("button", { name: /^Remove / })).toHaveAccessibleName(
    "Remove Mine",
  );
});

test.describe("two tabs", () => {
  async function anotherTab({ page, address }: Playground, panel: string) {
    const tab = new Playground(await page.context().newPage(), address);
    await tab.open();
    await tab.showPanel(panel);
    return tab;
  }

  test("on one study keep both versions", async ({ playground, page }) => {
    const rename = async (tab: Playground, name: string) => {
      await tab.page.getByRole("dialog").getByLabel("Name", { exact: true }).fill(name);
      await expect(tab.button(`Remove ${name}`)).toBeAttached();
    };
    await playground.open();
    await playground.showPanel("Studies");
    await playground.button("New study").click();
    await rename(playground, "Shared");
    const second = await anotherTab(playground, "Studies");
    await second.button("Shared").click();
    await rename(second, "Theirs");
    await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toContain("Theirs");
    await rename(playground, "Ours");
    await playground.open();
    await playground.showPanel("Studies");
    for (const name of ["Ours", "Theirs"]) await expect(playground.button(name)).toBeVisible();
  });

  test("on one lesson do not take back each other's progress", async ({ playground, page }) => {
    const click = async (tab: Playground, ...names: (string | RegExp)[]) => {
      for (const name of names) await tab.button(name).click();
    };
    await playground.open();
    await playground.showPanel("Learn");
    await click(playground, /^3 HEFT/);
    await page.getByLabel("rank_u of d").fill("5");
    await click(playground, "Check", "Show the answer", "Next question", "b", "P2", "Check", "Next question", "d");
    await expect(playground.button("d")).toHaveAttribute("aria-pressed", "true");
    const second = await anotherTab(playground, "Learn");
    await click(second, /HEFT.*begun/, "P1", "Check");
    await click(playground, "All lessons");
    await expect(playground.button(/HEFT.*done/)).toBeVisible();
    await click(playground, "Back to the open exercise", "P2");
    await expect(playground.button("P2")).toHaveAttribute("aria-pressed", "true");
    await click(playground, "All lessons");
    await expect(playground.button(/HEFT.*done/)).toBeVisible();
  });

  test("list what was typed in the instant before one of them closed", async ({ playground, page }) => {
    await playground.open();
    const second = await anotherTab(playground, "JSON");
    await second.page.evaluate(() => {
      IDBObjectStore.prototype.get = () => ({}) as IDBRequest;
    });
    await second.setJSON(JSON.stringify(named("Last words")));
    await expectOnShow(second.page, "Last words");
    await second.page.goto("about:blank");
    await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toContain("Last words");
    await playground.button("My work").click();
    await expect(playground.button(/^Last words/)).toBeVisible();
  });
});
