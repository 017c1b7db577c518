import { expect, test, withoutWebGL } from "./playground";

for (const colorScheme of ["light", "dark"] as const) {
  test(`axe finds nothing in any panel, menu or dialog: ${colorScheme}`, async ({ playground, page, context }) => {
    // One run with each kind of picture.
    if (colorScheme === "dark") await withoutWebGL(context);
    await page.emulateMedia({ colorScheme });
    await playground.open();
    await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
    for (const name of await page.getByRole("tab").allInnerTexts()) {
      await playground.showPanel(name);
      await playground.settled();
      await playground.expectAccessible();
    }
    await playground.showPanel("Result");
    for (const name of [/^Algorithm:/, "Generate", "Share", "Import", "Export", "My work"]) {
      await playground.button(name).click();
      await expect(page.getByRole("menu").or(page.getByRole("dialog"))).toBeVisible();
      await playground.expectAccessible();
      await page.keyboard.press("Escape");
    }
  });
}

test("menus and tabs work by keyboard, and the canvas lets the focus through", async ({ playground, page }) => {
  await playground.open();
  await playground.button("Examples").press("Enter");
  await expect(page.getByRole("menuitem").first()).toBeFocused();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(page.locator(".document-name")).toHaveText("IC-PCP's nine tasks");
  await expect(playground.button("Examples")).toBeFocused();

  await playground.button("Remove the deadline").focus();
  await page.keyboard.press("Tab");
  await expect(page.locator("iframe")).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(playground.button("Previous event")).toBeFocused();

  await page.getByRole("tab", { name: "Result" }).press("ArrowDown");
  await expect(page.getByRole("tab").nth(1)).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("tab").nth(1)).toHaveAttribute("aria-selected", "true");
});

test("nothing is wider than a 390-pixel phone", async ({ playground, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await playground.open();
  for (const name of await page.getByRole("tab").allInnerTexts()) {
    await playground.showPanel(name);
    await playground.settled();
    expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(390);
  }
  await playground.chooseAlgorithm("IC-PCP");
  await expect(playground.button(/^Algorithm:/)).toContainText("IC-PCP");
});
