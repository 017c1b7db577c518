import { expect, type Playground, test } from "./playground";

/** A column of the task table, found by its heading. */
async function column(playground: Playground, name: string): Promise<string[]> {
  const headings = await playground.page
    .getByRole("table", { name: "Task values" })
    .locator("thead th")
    .allTextContents();
  const index = headings.findIndex((heading) => heading.startsWith(name));
  return (await playground.rows("Task values")).map((row) => row[index] ?? "");
}

async function windows(playground: Playground) {
  await playground.settled();
  const numbers = async (name: string) => (await column(playground, name)).map(Number);
  return { est: await numbers("EST"), eft: await numbers("EFT"), lft: await numbers("LFT") };
}

// The worked example of Abrishami, Naghibzadeh and Epema (2013), at a deadline of 30 s.
const initial = {
  est: [0, 0, 0, 3, 7, 7, 8, 14, 14],
  eft: [2, 5, 3, 7, 10, 11, 13, 17, 19],
  lft: [19, 16, 16, 24, 23, 22, 30, 30, 30],
};
const afterFirstPath = {
  est: [0, 0, 0, 3, 14, 12, 8, 21, 20],
  eft: [2, 12, 3, 7, 17, 20, 13, 24, 28],
  lft: [19, 14, 12, 24, 23, 22, 30, 30, 30],
};

test("IC-PCP's decisions on the nine-task example show the paper's numbers", async ({ playground, page }) => {
  await playground.open();
  await playground.openExample("IC-PCP's nine tasks");
  await expect(playground.figure("Cost")).toHaveText("14");
  await playground.showPanel("Explain");
  const [sentence, table] = [page.locator(".decision"), page.getByRole("table", { name: "Task values" })];
  await expect(sentence).toBeVisible();
  expect(await windows(playground)).toEqual(initial);
  await expect(table.locator("abbr", { hasText: "LFT" })).toHaveAttribute("title", /latest/i);
  const pixels = await playground.picture.screenshot();

  await playground.button("Next decision").click();
  await expect(sentence).toContainText(/t2.*t6.*t9.*S2/);
  expect(await windows(playground)).toEqual(afterFirstPath);
  const changed = (["est", "eft", "lft"] as const).flatMap((name) =>
    afterFirstPath[name].filter((value, t) => value !== initial[name][t]),
  );
  await expect(table.locator("mark")).toHaveCount(changed.length);
  expect((await playground.rows("Candidates"))[0]?.slice(0, 4)).toEqual(["S2 #0 (new) chosen", "0", "28", "6"]);
  await expect.poll(async () => pixels.equals(await playground.picture.screenshot())).toBe(false);

  await playground.button("Previous decision").click();
  expect(await windows(playground)).toEqual(initial);

  await playground.button("Last decision").click();
  expect((await windows(playground)).eft).toEqual([8, 12, 9, 18, 22, 20, 29, 28, 28]);
  expect((await column(playground, "Runs on")).map((name) => name.slice(0, 2)).join(" ")).toBe(
    "S3 S2 S3 S3 S2 S2 S3 S2 S2",
  );

  await table.getByRole("button", { name: "t8" }).click();
  await expect(sentence).toContainText(/t5.*t8.*S2/);
  await playground.button("Back to playback").click();
  await expect(page.locator(".why-here")).toContainText(/Why is t8 here\?.*t5.*t8.*S2/);
});

test("clicking a task in the picture says why it is there", async ({ playground, page }) => {
  await playground.open({
    workflows: [{ id: "w", tasks: [{ id: "solo", work: 4 }] }],
    platform: { machines: [{ id: "box" }] },
  });
  await page.getByRole("radio", { name: "Graph" }).click();
  await expect(async () => {
    await playground.picture.click();
    await expect(page.locator(".why-here")).toContainText(/Why is solo here\?.*box/, { timeout: 2000 });
  }).toPass();
  await playground.button("Show this decision").click();
  await expect(page.locator(".decision")).toContainText(/solo.*box/);
});

test("at 1,000 tasks the table holds only the rows in sight, the current one among them", async ({
  playground,
  page,
}) => {
  await playground.open({ workflows: [{ id: "w", generate: { family: "montage", size: 1000, seed: 1 } }] });
  await playground.showPanel("Explain");
  await playground.button("Last decision").click();
  const table = page.getByRole("table", { name: "Task values" });
  await expect(table).toHaveAttribute("aria-rowcount", "1001");
  await expect(table.locator(".highlighted")).toBeInViewport();
  expect(await table.locator("tr").count()).toBeLessThan(120);
});
