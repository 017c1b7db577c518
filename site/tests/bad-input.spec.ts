import { deflateRawSync } from "node:zlib";
import { expect, fogpath, test, withoutWebGL } from "./playground";
import { threeInARow, withWorkflow } from "./scenarios";

const json = JSON.stringify;
const withMachine = (fields: object) => json({ ...threeInARow, platform: { machines: [{ id: "box", ...fields }] } });
const withTasks = (...tasks: object[]) => json(withWorkflow({ tasks, edges: [] }));
const generated = (generate: object) => json({ workflows: [{ id: "w", generate }] });
const fragment = (text: string | Buffer) => `v1:${deflateRawSync(text).toString("base64url")}`;

const badScenarios: [text: string, cause: string][] = [
  [generated({ family: "montage", size: 1e9 }), "limit of 100000"],
  [generated({ family: "chain", size: 1, count: 1e15 }), "limit of 100000"],
  [json({ ...threeInARow, algorithm: { id: "refine", options: { effort: 1e12 } } }), "from 0 to 10000"],
  [withTasks({ id: "a", work: -1 }), "must not be negative"],
  [withTasks({ id: "a", work: 1e300 }), "must be at most"],
  [withTasks({ id: "a", work: 7 }).replace("7", "1e999"), "must be a number"],
  [withTasks({ id: "a", work: 1 }, { id: "a", work: 1 }), 'already named "a"'],
  [withTasks({ id: "a".repeat(251), work: 1 }), "limit of 250 characters"],
  [json({ ...threeInARow, notes: "a b".repeat(100_000) }), "limit of 20000 bytes"],
  [withMachine({ speed: 0 }), "must be more than 0"],
  [withMachine({ interval: 0 }), "must be more than 0"],
  [withMachine({ count: 1e9 }), "limit of 20000"],
  [json({ ...threeInARow, platform: { ...threeInARow.platform, bandwidth: 0 } }), "must be more than 0"],
  [`{"workflows":${"[".repeat(100_000)}`, "limit of 100"],
];

test.beforeEach(({ context }) => withoutWebGL(context));

test("the command and a link refuse each bad scenario alike, and the work comes back", async ({ playground, page }) => {
  await playground.open(threeInARow);
  await playground.setJSON(json(withWorkflow({ deadline: 9 })));
  for (const [text, cause] of badScenarios) {
    expect(() => fogpath(["run", "-"], text)).toThrow(cause);
    await expect(playground.headline).toContainText("3 s before the deadline");
    await page.goto(`${playground.address}#${fragment(text)}`);
    await expect(playground.headline).toContainText(cause);
    await playground.button("Undo").click();
  }
  await expect(playground.headline).toContainText("3 s before the deadline");
});

test("bad files and links that never open leave the work on show", async ({ playground, page }) => {
  await playground.open(threeInARow);
  const bomb = fragment(Buffer.alloc(70_000_000, " "));
  expect(() => fogpath(["run", "-"], `#${bomb}`)).toThrow("inflates to more than the limit");
  await page.goto(`${playground.address}#${bomb}`);
  await expect(playground.notice).toContainText("inflates to more than the limit");

  for (const [text, cause] of [
    ["", "is empty"],
    ['<!DOCTYPE adag [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><adag name="&b;"/>', "declares entities"],
    [`{"workflows":[${"{},".repeat(200_000)}{}]}`, "more workflows than the limit"],
    [`<adag>${"<a>".repeat(100_000)}`, "limit of 100 levels"],
    ["id,duration\na,1\na,2\n", "duplicate task id"],
    [`id,duration\na,1\n${'"\n",'.repeat(300_000)}`, "more cells than the limit"],
  ] as const) {
    expect(() => fogpath(["run", "-"], text)).toThrow(cause);
    await playground.importFiles({ "bad.txt": text });
    await expect(page.getByRole("alert").filter({ hasText: cause })).toBeVisible();
  }
  await page.keyboard.press("Escape");

  const study = json({
    workloads: [{ generate: { family: "montage", size: 1000 } }],
    platforms: ["ec2"],
    algorithms: [{ id: "heft" }],
    seeds: 1e9,
  });
  expect(() => fogpath(["study", "-"], study)).toThrow("the limit is 100000");
  await page.goto(`${playground.address}#study:${fragment(study)}`);
  await expect(page.getByRole("dialog")).toContainText("the limit is 100000");
  await page.keyboard.press("Escape");
  expect(await playground.scenario()).toMatchObject(threeInARow);
});

test("nonsense in a link's view state is ignored", async ({ playground, page }) => {
  await page.goto(`${playground.link(threeInARow)}&t=1e308&pane=__proto__&workflow=999999&task=7.999999&%`);
  await playground.settled();
  await expect(playground.figure("Makespan")).toHaveText("6 s");
  await expect(page.locator(".clock-time")).toHaveText(/^6[.0]* s of 6 s$|^6[.0]* of 6 s$/);
});
