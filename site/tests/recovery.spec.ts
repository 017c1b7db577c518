import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { dist, expect, test, withoutWebGL } from "./playground";
import { threeInARow } from "./scenarios";

test("a canvas that loses WebGL comes back at the same moment", async ({ playground, page }) => {
  await playground.open(threeInARow);
  await page.getByRole("slider", { name: "Time" }).press("Home");
  await playground.button("Next event").click();
  await expect(page.locator(".clock-time")).toHaveText(/^1(\.0+)? s/);
  const pixels = await playground.picture.screenshot();
  const replaced = page.waitForEvent("frameattached");
  await page
    .frameLocator("iframe")
    .locator("canvas")
    .evaluate((canvas: HTMLCanvasElement) =>
      canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext(),
    );
  await replaced;
  await playground.settled();
  await expect.poll(async () => pixels.equals(await playground.picture.screenshot())).toBe(true);
});

test("without WebGL the scene is SVG, and its clock still moves", async ({ playground, page, context }) => {
  await withoutWebGL(context);
  await playground.open(threeInARow);
  await expect(page.getByRole("img", { name: "The schedule" })).toBeVisible();
  const pixels = await playground.picture.screenshot();
  await page.getByRole("slider", { name: "Time" }).press("Home");
  await playground.button("Next event").click();
  await expect(page.locator(".clock-time")).toHaveText(/^1(\.0+)? s/);
  expect(pixels.equals(await playground.picture.screenshot())).toBe(false);
});

test("a module that does not download says what to do", async ({ playground, page }) => {
  await page.route("**/engine-*", (route) => route.fulfill({ status: 404 }));
  await page.goto(playground.address);
  await playground.settled("error");
  await expect(playground.notice).toContainText("Check the connection and reload");
  await page.unrouteAll();
  await playground.button("Reload").click();
  await playground.settled();
});

test("the offline file runs without a network", async ({ playground, page, context }) => {
  await context.setOffline(true);
  await page.goto(pathToFileURL(join(dist, "fogpath.html")).href);
  await playground.settled();
  await expect(page.frameLocator("iframe").locator("canvas")).toBeVisible();
  await playground.openExample("HEFT's ten tasks");
  await expect(playground.figure("Makespan")).toHaveText("80 s");
  await playground.setJSON("{ a draft");
  await expect(page.locator(".save-status")).toHaveAttribute("data-saved", "true");
  await page.reload();
  await playground.settled("error");
  expect(await playground.exported("Scenario (JSON)")).toBe("{ a draft");
});

test("the site runs under a sub-path", async ({ playground, page }) => {
  const base = `${playground.address}courses/cloud/`;
  await page.route(`${playground.address}**`, (route) => {
    const url = route.request().url();
    if (!url.startsWith(base)) return route.abort();
    return route.fulfill({ path: join(dist, "site", url.slice(base.length) || "index.html") });
  });
  await page.goto(base);
  await playground.settled();
  await expect(page.frameLocator("iframe").locator("canvas")).toBeVisible();
  expect(await playground.shareLink()).toContain(`${base}#v1:`);
});
