import type { Route } from "@playwright/test";
import { expect, Playground, test, withoutWebGL } from "./playground";
import { threeInARow } from "./scenarios";

test.beforeEach(({ context }) => withoutWebGL(context));

const named = (name: string) => JSON.stringify({ ...threeInARow, name });

async function saved({ page }: Playground) {
  await expect(page.locator(".save-status")).toHaveAttribute("data-saved", "true");
}

async function write(playground: Playground, text: string, state?: "error") {
  await playground.setJSON(text);
  await playground.settled(state);
  await saved(playground);
}

/** The text of each entry under My work, newest first. */
async function savedTexts(playground: Playground, count: number): Promise<string[]> {
  await playground.button("My work").click();
  const downloads = playground.page
    .getByRole("list", { name: "Saved work" })
    .getByRole("button", { name: /^Download/ });
  await expect(downloads).toHaveCount(count);
  const texts = [];
  for (const button of await downloads.all()) texts.push(String(await playground.downloaded(() => button.click())));
  await playground.button("Close").click();
  return texts;
}

async function openSaved(playground: Playground, name: RegExp) {
  await playground.button("My work").click();
  await playground.button(name).click();
}

test("an example, a link and an import each leave the earlier work saved", async ({ playground, page }) => {
  await playground.open();
  await write(playground, named("Before the example"));
  await playground.openExample("HEFT's ten tasks");
  await write(playground, named("Before the link"));
  await page.goto(playground.link(threeInARow));
  await expect(page.locator(".document-name")).toHaveText("Three in a row");
  await write(playground, named("Before the import"));
  await playground.importFiles({ "mine.json": named("Imported") });
  await expect(page.locator(".document-name")).toHaveText("Imported");
  await saved(playground);

  // A new visit has no history to undo with. Examples and links that were only looked at are not listed.
  await page.goto("about:blank");
  await playground.open();
  await expect(playground.notice).toContainText("“Imported” is saved in My work");
  expect(await savedTexts(playground, 4)).toEqual(
    ["Imported", "Before the import", "Before the link", "Before the example"].map(named),
  );
  await openSaved(playground, /^Before the link/);
  await expect(page.locator(".document-name")).toHaveText("Before the link");

  await playground.button("My work").click();
  await playground.button("Delete Imported").click();
  await playground.button("Delete Before the example").click();
  await playground.button("Put back Imported").click();
  await playground.expectAccessible();
  await playground.button("Close").click();
  expect(await savedTexts(playground, 3)).toEqual(["Imported", "Before the import", "Before the link"].map(named));
});

test("a text too long for one write is saved whole, and so is a shorter one after it", async ({ playground, page }) => {
  await playground.open();
  const long = named("Long").replace(",", `,${" ".repeat(9_000_000)}`);
  await playground.importFiles({ "long.json": long });
  await expect(page.locator(".document-name")).toHaveText("Long");
  await saved(playground);
  expect((await savedTexts(playground, 1))[0] === long).toBe(true);
  await page.locator("#deadline").fill("5");
  await expect(playground.headline).toContainText("Misses the deadline");
  await saved(playground);
  expect(await savedTexts(playground, 1)).toEqual([await playground.exported("Scenario (JSON)")]);
});

test("a reload brings back a draft that cannot be read, with its name and its last good text", async ({
  playground,
  page,
}) => {
  const draft = '{"name": "Thesis", "workflows": [';
  await playground.open();
  await write(playground, named("Thesis"));
  await expect(page).toHaveURL(/#v1:/);
  await write(playground, draft, "error");
  // However slowly the engine arrives, the draft gets its picture.
  await page.route("**/engine-*", (route) => void setTimeout(() => route.continue(), 700));
  await page.reload();
  await playground.settled("error");
  expect(await playground.exported("Scenario (JSON)")).toBe(draft);
  await expect(page.locator(".clock-time")).toContainText("of 6 s");
  await playground.button("My work").click();
  await expect(page.getByRole("listitem").filter({ hasText: "Thesis" })).toContainText("has faults");
  await playground.button("Close").click();
  await playground.button("Undo").click();
  await playground.settled();
  expect(await savedTexts(playground, 1)).toEqual([named("Thesis")]);
});

test("what is typed in the instant before a reload is not lost", async ({ playground, page }) => {
  await playground.open(threeInARow);
  // From here on, this page's writes never finish.
  await page.evaluate(() => {
    IDBObjectStore.prototype.get = () => ({}) as IDBRequest;
  });
  await playground.setJSON("{ last words");
  await page.reload();
  await playground.settled("error");
  expect(await playground.exported("Scenario (JSON)")).toBe("{ last words");
  await saved(playground);
  expect(await savedTexts(playground, 1)).toEqual(["{ last words"]);
});

test("a slow reload brings back the work, though the address changed meanwhile", async ({ playground, page }) => {
  await playground.open(threeInARow);
  await write(playground, named("First"));
  await expect(page).not.toHaveURL(playground.link(threeInARow));
  const before = page.url();
  await playground.editor.press("ControlOrMeta+a");
  const held = new Promise<Route>((hold) => page.route(playground.address, hold, { times: 1 }));
  await page.evaluate(
    (text) => addEventListener("beforeunload", () => setTimeout(() => document.execCommand("insertText", false, text))),
    named("Second"),
  );
  const reloaded = page.reload();
  await expect.poll(() => page.url()).not.toBe(before);
  await (await held).continue();
  await reloaded;
  await expect(page.locator(".document-name")).toHaveText("Second");
});

test("two tabs on the same work keep both versions", async ({ playground, page, context, address }) => {
  await playground.open();
  await write(playground, named("First tab"));
  const second = new Playground(await context.newPage(), address);
  await second.open();
  await second.button("Continue it").click();
  await expect(second.page.locator(".document-name")).toHaveText("First tab");
  await write(second, named("Second tab"));
  await expect(playground.notice).toContainText("Both versions are in My work");
  await saved(playground);

  await page.reload();
  await expect(page.locator(".document-name")).toHaveText("First tab");
  await write(playground, named("First tab again"));
  expect(await savedTexts(second, 2)).toEqual(["First tab again", "Second tab"].map(named));

  // What another tab deletes no longer passes for saved, until it is changed again.
  await second.button("My work").click();
  await second.button("Delete First tab again").click();
  await expect(page.locator(".save-status")).toHaveCount(0);
  await write(playground, named("Back"));
  expect(await savedTexts(playground, 2)).toEqual(["Back", "Second tab"].map(named));
});

test("an engine that dies loses nothing, and is replaced", async ({ playground, page }) => {
  await playground.open(threeInARow);
  for (const worker of page.workers()) await worker.evaluate(() => void setTimeout(() => self.close()));
  await expect.poll(() => page.workers().length).toBe(0);
  const text = named("Typed at a dead engine").replace('"deadline":8', '"deadline":10');
  await playground.setJSON(text);
  expect(await savedTexts(playground, 1)).toEqual([text]);
  await expect(playground.headline).toContainText("Finishes 4 s before the deadline");
});

test("blocked storage says so, offers the download, and keeps the work while the tab lasts", async ({
  playground,
  page,
}) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  await playground.open();
  await playground.setJSON(named("Nowhere to go"));
  await expect(page.getByRole("alert")).toContainText("blocks storage, so “Nowhere to go” is not saved");
  await playground.openExample("HEFT's ten tasks");
  expect(String(await playground.downloaded(() => playground.button("Download").click()))).toBe(named("Nowhere to go"));
  await openSaved(playground, /^Nowhere to go/);
  await expect(page.locator(".document-name")).toHaveText("Nowhere to go");
  await playground.openExample("IC-PCP's nine tasks");
  await playground.setJSON(named("Not wanted"));
  await playground.button("My work").click();
  await playground.button("Delete Not wanted").click();
  await expect(playground.button("Put back Not wanted")).toBeVisible();
  const asked = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  const warning = await asked;
  expect(warning.type()).toBe("beforeunload");
  // Chromium can crash if the test ends with the question still open.
  await warning.dismiss();
  await expect(playground.button(/^Nowhere to go/)).toBeVisible();
});

test("full storage says so, and saving resumes once there is room", async ({ playground, page, context, address }) => {
  const browser = await context.newCDPSession(page);
  const origin = new URL(address).origin;
  await browser.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await playground.open();
  await playground.setJSON(named("Too much"));
  await expect(page.getByRole("alert")).toContainText("storage is full, so “Too much” is not saved");
  expect(String(await playground.downloaded(() => playground.button("Download").click()))).toBe(named("Too much"));

  await playground.openExample("HEFT's ten tasks");
  await browser.send("Storage.overrideQuotaForOrigin", { origin });
  await write(playground, named("With room"));
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await savedTexts(playground, 2)).toEqual(["With room", "Too much"].map(named));
});
