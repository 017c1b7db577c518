import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Route } from "@playwright/test";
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
  for (const part of ["page", "engine"]) {
    await page.route(`**/${part}-*`, (route) => route.fulfill({ status: 404 }));
    await page.goto(playground.address);
    await playground.settled("error");
    await expect(page.getByRole("alert").first()).toContainText("answered 404). Check the connection and reload");
    await page.unrouteAll();
  }
  await playground.button("Reload").click();
  await playground.settled();
});

test("a picture of the example comes before the modules, and a missing canvas is explained", async ({
  playground,
  page,
}) => {
  const held: Route[] = [];
  await page.route(/(engine|canvas)-/, (route) => void held.push(route));
  await page.goto(playground.address);
  const poster = page.getByRole("img", { name: "The schedule of the opening example" });
  await expect.poll(() => poster.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(0);
  await expect.poll(() => held.length).toBe(2);
  for (const route of held) await (route.request().url().includes("canvas") ? route.abort() : route.continue());
  await playground.settled();
  await expect(playground.notice).toContainText("could not load its canvas");
  await expect(page.getByRole("img", { name: "The schedule", exact: true })).toBeVisible();
});

test("the first visit weighs at most 6 MB", async ({ playground, page }) => {
  const sizes: number[] = [];
  page.on("response", (response) => {
    if (response.url().startsWith(playground.address)) sizes.push(Number(response.headers()["content-length"]));
  });
  await playground.open();
  const total = sizes.reduce((sum, size) => sum + size);
  console.log(`The first visit weighs ${total} bytes in ${sizes.length} requests.`);
  expect(total).toBeLessThanOrEqual(6_000_000);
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
