import { expect, test } from "./playground";

// Go's recursion runs on the JavaScript stack, which only a browser shows to be small.
test("a chain of 50,000 tasks runs under every algorithm", async ({ playground, page }) => {
  await playground.open({
    workflows: [{ id: "w", deadline: 1e9, generate: { family: "chain", size: 50_000, seed: 1 } }],
    platform: {
      machines: [
        { id: "slow", count: "unlimited", price: 1 },
        { id: "fast", count: "unlimited", price: 3, speed: 2 },
      ],
    },
  });
  await playground.showPanel("Compare");
  await expect(page.getByText(/algorithms compared\. Tick two/)).toBeVisible({ timeout: 100_000 });
  await expect(page.getByText(/could not run/)).toHaveCount(0);
  const rows = await playground.rows("Comparison");
  expect(rows.length).toBeGreaterThanOrEqual(15);
  expect(rows.map((row) => row[3])).toEqual(rows.map(() => "met"));
});

test("a long run shows Stop, and an edit overtakes it", async ({ playground, page }) => {
  await playground.open();
  const generate = { family: "montage", size: 100_000, seed: 1 };
  await playground.setJSON(
    JSON.stringify({ workflows: [{ id: "w", deadline: 1e6, generate }], algorithm: { id: "ic-pcp" } }),
  );
  await playground.button("Stop").click();
  await playground.settled("error");
  await expect(playground.headline).toContainText("Stopped");
  await playground.button("Run again").click();
  await expect(playground.button("Stop")).toBeVisible();
  await playground.button("Undo").click();
  await playground.settled();
  await expect(page.locator(".document-name")).toHaveText("Traffic camera");
});
