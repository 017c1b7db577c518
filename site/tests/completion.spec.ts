import { expect, test, withoutWebGL } from "./playground";
import { threeInARow } from "./scenarios";

test("the JSON editor completes fields and values, and says what they mean", async ({ playground, page }) => {
  await withoutWebGL(page.context());
  const options = page.getByRole("listbox", { name: "Completions" }).locator(".cm-completionLabel");
  const meaning = page.locator(".cm-completionInfo");
  // After a key, the old list stays for a moment, greyed and deaf to clicks.
  const fresh = page.locator(".cm-tooltip-autocomplete:not(.cm-tooltip-autocomplete-disabled)");
  const accept = (name: string) => fresh.locator(".cm-completionLabel").getByText(name, { exact: true }).click();
  await playground.open(threeInARow);
  await playground.setJSON(JSON.stringify(threeInARow));
  await playground.settled();

  for (const _ of "}]}}") await page.keyboard.press("ArrowLeft");
  await page.keyboard.type(',"i');
  // The machine already has its id and its interval.
  await expect(options).toHaveText(["idleWatts"]);
  await expect(meaning).toHaveText("Power drawn while on and idle.");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("bil");
  await accept("billing");
  await expect(options).toHaveText(["lease", "service", "usage"]);
  await accept("usage");
  await playground.settled();
  await expect(playground.figure("Cost")).toHaveText("3.6");

  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.type(" algo");
  await accept("algorithm");
  await accept("id");
  await page.keyboard.type("cpo");
  await accept("cpop");
  await playground.settled();
  await expect(playground.editor).toContainText('"billing": "usage"}]}, "algorithm": {"id": "cpop"}}');

  await playground.editor.getByText('"deadline"').hover();
  await expect(page.locator(".editor-meaning")).toContainText("Seconds after its arrival");

  await playground.setJSON(JSON.stringify({ platform: threeInARow.platform, workflows: threeInARow.workflows }));
  for (const _ of '"}]}]}') await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Control+Space");
  await expect(options).toHaveText(["a", "b", "c"]);
});
