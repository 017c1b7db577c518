import { corpusFile, expect, fixture, fogpath, Playground, test } from "./playground";

test.describe("with motion", () => {
  test.use({ contextOptions: { reducedMotion: "no-preference" } });

  test("the page opens on an example that is already playing", async ({ playground, page }) => {
    await playground.open();
    await expect(playground.headline).toContainText(/Finishes .* s before the deadline/);
    await expect(playground.button("Pause")).toBeVisible();
    const clock = page.locator(".clock-time");
    const [time, pixels] = [await clock.innerText(), await playground.picture.screenshot()];
    await expect(clock).not.toHaveText(time);
    await expect.poll(async () => pixels.equals(await playground.picture.screenshot())).toBe(false);
  });
});

for (const [name, path, tasks] of [
  ["a small DAX file", () => fixture("mosaic.xml"), 5],
  ["Montage_100", () => corpusFile("dax/Montage_100.xml"), 100],
] as const) {
  test(`${name} is dropped, rescheduled and shared`, async ({ playground, page, browser, address }) => {
    const file = path();
    await playground.open();
    const { platform } = await playground.scenario();

    await playground.drop([file]);
    await playground.settled();
    expect((await playground.scenario()).platform).toEqual(platform);
    expect((await playground.result()).placements).toHaveLength(tasks);
    await playground.button("Dismiss").click();

    await playground.chooseAlgorithm("IC-PCP", "error");
    await playground.button(/^Use [\d.]+ s$/).click();
    await playground.settled();
    const offered = (await playground.scenario()).workflows[0].deadline;

    const slider = await page.getByRole("slider", { name: "Deadline" }).boundingBox();
    if (!slider) throw new Error("there is no deadline slider");
    await page.mouse.move(slider.x + slider.width / 2, slider.y + slider.height / 2);
    await page.mouse.down();
    await page.mouse.move(slider.x + slider.width - 2, slider.y + slider.height / 2, { steps: 5 });
    await page.mouse.up();
    await playground.settled();
    expect((await playground.scenario()).workflows[0].deadline).toBeGreaterThan(offered);

    await playground.showPanel("JSON");
    const [before, pixels] = [await playground.result(), await playground.picture.screenshot()];
    await playground.setJSON((await playground.exported("Scenario (JSON)")).replace('"speed": 1,', '"speed": 9,'));
    await playground.settled();
    const { placements, algorithm } = await playground.result();
    expect(algorithm).toBe("ic-pcp");
    expect(placements).not.toEqual(before.placements);
    expect(pixels.equals(await playground.picture.screenshot())).toBe(false);

    const link = await playground.shareLink();
    expect(JSON.parse(fogpath(["run", link, "--json"])).placements).toEqual(placements);

    const other = new Playground(await browser.newPage(), address);
    await other.page.goto(link);
    await other.settled();
    expect((await other.result()).placements).toEqual(placements);
    expect(await other.headline.innerText()).toBe(await playground.headline.innerText());
    await other.page.close();
  });
}
