import { Canvas, type Point } from "./canvas";
import { expect, test } from "./playground";
import { threeInARow } from "./scenarios";

test("tasks are painted where the canvas says they are, at any size", async ({ playground, page }) => {
  const canvas = new Canvas(page);
  const pixel = async ({ x, y }: Point) =>
    (await page.screenshot({ clip: { x, y, width: 1, height: 1 } })).toString("base64");
  await playground.open(threeInARow);
  for (const height of [768, 1000]) {
    await page.setViewportSize({ width: 1366, height });
    await expect(async () => {
      const { x, y } = await canvas.task("b");
      const done = await pixel({ x, y: y - 13 });
      expect(await pixel(await canvas.bar("c", 0.2))).toBe(done);
      expect(await pixel(await canvas.graph(0.5, 0.05))).not.toBe(done);
    }).toPass({ timeout: 30_000 });
  }
});
