import { expect, fogpath, Playground, test, withoutWebGL } from "./playground";
import { threeInARow, withWorkflow } from "./scenarios";

/** People keep links. Add to this list, and never change it. */
const released = [
  // Written with Python's zlib: 3 s and 5 s of work in a row, at speed 2.
  [
    "v1:TY1BCsMgFESvUmbtqqEbl71GyeKnfpuQqEEFKeLd89tKyW5484ap8OQYGvf3ZSZvoFBCXO0WSoJ-VCxGyiI4U1pPiLoJPTTV2fRntzYqsHnxb2FjcH2Tw1ds48fYN8o2ROkqHD3nxfPpwomedmbJV_HbAQ",
    "4 s",
  ],
  // The example of the HEFT paper.
  [
    "v1:dNRNb6NMDAfwr2L58jwrjaIw5A2uq131thwq9bDqYQqmjAIMGjulVcV3X0EoIQm9ReYnz5-xwye-kWfraowDhbWpCGN8-PX78T8GoRrE8JFRYe2EGGN8LAha54-UAb2bqikJXA6PrklP7rU8KXgw3noLps7g6QT_6_Va_1DgapDCE0HjXUrMzjO0VgqoHbiaIDcsxAK580Bv5D-Gg1fQJwExR-JzEnj5ACnIesgsi6lTgty7qq8BvVtR0JyEgUxaQFuQJ7ACua0tF8SQW8-ihmxUZwxG4LAGXsGTkbQACYHFfPRhk1CBFQYuXdvnmmIreKHUnJiGx5kRA5bBlJ5MNkTztIKfyZ9EXYKxqQga05BXcCRqeKim3opNTQmNkWI4U18n2wGvUGF_23npWsb47yfaDGNsUeF5MFNJgr5mq35In5gEGAcbhYnGONgpTEKMo65TX1jf4XDE0RkHh5kO73Qw6nDU896b73ofRryf4e0d1jet1zO9-zb2wjvub_F-tNuxczDDh1u8HXEw4s0MR3cxDqPWZ63noYP1Ldfj9e3H3ruue1ZI2SudB9ovzjRS9zWvfteGwaglEV6EXhabSUTLYHtpESyL3UVs5kJP4nAR0bKILmI3F-Ek9pPQ4VxsFk7R-2URfdNju5TjSuyW3mU7F_tJDKMdyVWQwyK5utVokYTdc78LTWkkd77qN-bF1FlrMymGL3Rl0sLWNPvnJwFOy5bo2e8Qu-dOoSlfnbdSDM2GJwXlgl33LwAA__8",
    "80 s",
  ],
  // A generated Montage on a preset, with a moment.
  [
    "v1:BMBBCkIhEIDhu_xrWxS0matEC-GNIo1vQgUp8e7vW0xvn2Q-O_JalANhEsh6aotDkUWKtdgPofo5YlYCvfwVeTwDXfVA7nu_A1-LI3mrCL1Gs1vyzL4CAAD__w&t=12.5&pane=timeline",
    "20.35 s",
  ],
] as const;

test("released links give the results that they always gave", async ({ playground, page, context }) => {
  await withoutWebGL(context);
  for (const [fragment, makespan] of released) {
    await page.goto(`${playground.address}#${fragment}`);
    await expect(playground.figure("Makespan")).toHaveText(makespan);
  }
  await expect(page.locator(".clock-time")).toHaveText(/^12\.50* s/);
  await expect(page.getByRole("radio", { name: "Timeline" })).toBeChecked();
});

test("a short link comes as a QR code, and a long one as a file", async ({ playground, page, context }) => {
  await withoutWebGL(context);
  await playground.open(threeInARow);
  await playground.button("Share").click();
  await page.getByText(/^QR code/).click();
  await expect(page.getByRole("img", { name: "The link as a QR code" })).toBeVisible();
  await expect(playground.button("Download the file")).toHaveCount(0);
  await playground.button("Close").click();

  const tasks = Array.from({ length: 600 }, (_, i) => ({ id: `t${i}`, work: Math.sqrt(i) }));
  const text = JSON.stringify(withWorkflow({ tasks, edges: [] }));
  await playground.setJSON(text);
  await playground.settled();
  await playground.button("Share").click();
  await expect(page.getByRole("dialog")).toContainText("may be cut off in chat or mail");
  await expect(page.getByText(/^QR code/)).toHaveCount(0);
  expect(String(await playground.downloaded(() => playground.button("Download the file").click()))).toBe(text);
});

test("?src= opens a file beside the page, and no other", async ({ playground, page, context }) => {
  await withoutWebGL(context);
  await page.route("**/week1/row.json", (route) => route.fulfill({ json: threeInARow }));
  await page.goto(`${playground.address}?src=week1/row.json#t=3`);
  await playground.settled();
  await expect(page.locator(".clock-time")).toHaveText(/^3(\.0+)? s of 6 s/);
  await page.getByRole("spinbutton", { name: "Deadline" }).fill("77");
  await expect(page).toHaveURL(/\/#v1:/);
  expect(JSON.parse(fogpath(["convert", page.url()])).workflows[0].deadline).toBe(77);

  // The test's own server by another scheme is another origin. The fixture fails the test if it is asked.
  await page.goto(`${playground.address}?src=${playground.address.replace("http:", "https:")}row.json`);
  await playground.settled("error");
  await expect(playground.notice).toContainText("only files hosted beside this page");
});

test("the embed shows just the picture, and leaves its host the focus and the wheel", async ({
  playground,
  page,
  context,
  address,
}) => {
  const name = '"><img src=x onerror=alert(1)>';
  await playground.open({ ...threeInARow, name });
  await playground.button("Share").click();
  await page.getByText("Embed it in a web page").click();
  const field = page.getByRole("textbox", { name: "HTML" });
  await expect(field).toHaveValue(/^<iframe /);
  const body = `<!doctype html><input aria-label="Notes" autofocus>${await field.inputValue()}<p style="height: 3000px">`;
  await page.route("**/notes.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${address}notes.html`);

  const figure = page.frameLocator("iframe");
  await expect(figure.locator("html")).toHaveAttribute("data-state", "ready");
  await expect(page.locator("iframe")).toHaveAttribute("title", name);
  await expect(figure.getByRole("heading")).toHaveText(name);
  await expect(figure.getByRole("tab").or(figure.getByRole("button", { name: "Share" }))).toHaveCount(0);
  await expect(page.getByRole("textbox", { name: "Notes" })).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await figure.getByRole("slider", { name: "Time" }).press("Home");
  await figure.getByRole("button", { name: "Next event" }).click();
  await expect(figure.locator(".clock-time")).toHaveText(/^1(\.0+)? s/);
  await page.mouse.move(400, 300);
  await page.mouse.wheel(0, 20);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(20);

  await withoutWebGL(context);
  const opening = context.waitForEvent("page");
  await figure.getByRole("link", { name: "Open in the playground" }).click();
  const full = new Playground(await opening, address);
  await expect(full.page.locator(".document-name")).toHaveText(name);
  await expect(full.page.locator(".clock-time")).toHaveText(/^1(\.0+)? s/);
});
