// Work that runs an algorithm a second time can be stopped, and never holds up an edit.

import { hold } from "./hold";
import { expect, type Playground, test, withoutWebGL } from "./playground";

const scenario = { workflows: [{ id: "w", generate: { family: "montage", size: 20, seed: 1 } }] };

/** Makes one kind of request last for ever: the worker accepts it and says no more. */
async function openWithEndless(playground: Playground, name: string) {
  await withoutWebGL(playground.page.context());
  await playground.page.addInitScript((name) => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      if (message.name === name) this.dispatchEvent(new MessageEvent("message", { data: { type: "accepted" } }));
      else postMessage.call(this, message);
    };
  }, name);
  await playground.open(scenario);
}

test("a slow Explain gives way to an edit, and can be stopped", async ({ playground, page }) => {
  await openWithEndless(playground, "explain");
  await playground.showPanel("Explain");
  await expect(playground.notice).toContainText("Recording the decisions");
  await page.locator("#deadline").fill("1");
  await expect(playground.headline).toContainText("Misses the deadline");
  await playground.button("Stop").click();
  await playground.settled();
  await expect(page.getByRole("tab", { name: "Result", exact: true })).toHaveAttribute("aria-selected", "true");
  await expect(playground.notice).toBeHidden();
});

test("the making of an exercise can be stopped", async ({ playground, page }) => {
  await openWithEndless(playground, "exercise-set");
  await playground.showPanel("Learn");
  await playground.button(/^Make an exercise/).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Title").fill("Mosaic");
  await dialog
    .getByRole("group", { name: /^Add a question/ })
    .getByRole("button")
    .first()
    .click();
  await playground.button("Make the exercise").click();
  await dialog.getByRole("button", { name: "Stop" }).click();
  await expect(playground.button("Make the exercise")).toBeEnabled();
  await expect(dialog.getByLabel("Title")).toHaveValue("Mosaic");
});

test("mended JSON loses its fault while the run is still going on", async ({ playground, page }) => {
  await withoutWebGL(page.context());
  await playground.open(scenario);
  await playground.setJSON("{");
  await expect(page.getByRole("list", { name: "Faults" })).toBeVisible();
  await hold(page, "run");
  await playground.setJSON(JSON.stringify(scenario));
  await expect(page.getByRole("list", { name: "Faults" })).toBeHidden();
  await expect(playground.headline).toContainText("Scheduling");
});

test("a slow link that is stopped can be given another algorithm", async ({ playground, page }) => {
  await withoutWebGL(page.context());
  const generate = { family: "fork-join", size: 50_000, seed: 1 };
  const workflows = [{ id: "w", deadline: 1e6, generate }];
  await page.goto(playground.link({ workflows, algorithm: { id: "ic-pcp" } }));
  const picker = playground.button(/^Algorithm:/);
  await expect(picker).toContainText("IC-PCP");
  await expect(picker).toBeEnabled();
  await playground.button("Stop").click();
  await expect(playground.headline).toContainText("Stopped");
  await picker.click();
  await page.getByRole("menuitemradio", { name: /^HEFT/ }).click();
  await expect(playground.headline).toContainText("before the deadline");
});
