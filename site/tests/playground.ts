// What every browser test shares: a server, the command, and the page as a user sees it.

import { execFileSync, spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { createInterface } from "node:readline";
import { AxeBuilder } from "@axe-core/playwright";
import { type BrowserContext, test as base, expect, type Locator, type Page } from "@playwright/test";

export { expect };

export const dist = join(import.meta.dirname, "../../dist");

export function fixture(name: string): string {
  return join(import.meta.dirname, "fixtures", name);
}

/** A public workflow file. The test is skipped where there is no copy of them. */
export function corpusFile(path: string): string {
  const corpus = process.env.FOGPATH_CORPUS ?? "";
  test.skip(corpus === "", "FOGPATH_CORPUS is not set");
  return join(corpus, path);
}

/** Runs the fogpath command and returns its standard output. */
export function fogpath(args: string[], input?: string): string {
  return execFileSync(join(dist, "fogpath"), args, { input, encoding: "utf8", maxBuffer: 1 << 28, stdio: "pipe" });
}

/** Leaves the page its SVG scene, which starts far sooner than WebGL in software. For tests that are not about the canvas. */
export async function withoutWebGL(context: BrowserContext) {
  await context.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
}

export class Playground {
  readonly headline: Locator;
  readonly editor: Locator;
  /** The message about the last action. */
  readonly notice: Locator;
  readonly picture: Locator;

  constructor(
    readonly page: Page,
    readonly address: string,
  ) {
    this.headline = page.locator(".headline");
    this.editor = page.getByRole("textbox", { name: "Scenario JSON" });
    this.notice = page.locator(".notice");
    this.picture = page.locator(".screen");
  }

  /** Opens the page, on a scenario if one is given, and waits for its picture. */
  async open(scenario?: object) {
    await this.page.goto(scenario ? this.link(scenario) : this.address);
    await this.settled();
  }

  link(scenario: object): string {
    return fogpath(["link", "-", "--base", this.address], JSON.stringify(scenario)).trim();
  }

  async settled(state: "ready" | "error" = "ready") {
    await expect(this.page.locator("html")).toHaveAttribute("data-state", state);
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  async showPanel(name: string) {
    const tab = this.page.getByRole("tab", { name, exact: true });
    if ((await tab.getAttribute("aria-selected")) !== "true") await tab.click();
  }

  /** Chooses the item with exactly this label from the menu behind a button. */
  async choose(menu: string | RegExp, label: string) {
    await this.button(menu).click();
    await this.page.getByRole("menu").getByText(label, { exact: true }).click();
  }

  async openExample(title: string) {
    await this.choose("Examples", title);
    await this.settled();
  }

  async chooseAlgorithm(name: string, state?: "error") {
    await this.choose(/^Algorithm:/, name);
    await this.settled(state);
  }

  /** One of the numbers beside the headline. */
  figure(name: string): Locator {
    return this.page.locator(".figures > div", { hasText: name }).locator("dd");
  }

  /** Replaces the whole JSON, as pasting over it would. */
  async setJSON(text: string) {
    await this.showPanel("JSON");
    await this.editor.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(text);
  }

  /** The contents of the file that an action saves. */
  async downloaded(action: () => Promise<void>): Promise<Buffer> {
    const download = this.page.waitForEvent("download");
    await action();
    return readFileSync(await (await download).path());
  }

  /** The contents of the file that an item of the Export menu saves. */
  async exported(label: string): Promise<string> {
    return String(await this.downloaded(() => this.choose("Export", label)));
  }

  /** Picks files, given by name and contents, in the Import dialog, which is opened if need be. */
  async importFiles(files: Record<string, string | Buffer>) {
    if (await this.page.getByRole("dialog", { name: "Import" }).isHidden()) await this.button("Import").click();
    const chooser = this.page.waitForEvent("filechooser");
    await this.button("Choose files").click();
    await (await chooser).setFiles(
      Object.entries(files).map(([name, contents]) => ({ name, mimeType: "", buffer: Buffer.from(contents) })),
    );
  }

  async scenario() {
    return JSON.parse(await this.exported("Scenario (JSON)"));
  }

  async result() {
    return JSON.parse(await this.exported("Result (JSON)"));
  }

  async shareLink(): Promise<string> {
    await this.button("Share").click();
    const field = this.page.getByRole("textbox", { name: "Link", exact: true });
    await expect(field).toHaveValue(/#v1:/);
    const link = await field.inputValue();
    await this.button("Close").click();
    return link;
  }

  /** Drops files on the canvas, or on another element. */
  async drop(paths: string[], target = this.page.frameLocator("iframe").locator("canvas")) {
    const files = paths.map((path) => ({ name: basename(path), base64: readFileSync(path, "base64") }));
    await target.evaluate((element, files) => {
      const dataTransfer = new DataTransfer();
      for (const { name, base64 } of files) {
        dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], name));
      }
      for (const type of ["dragover", "drop"]) {
        element.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }));
      }
    }, files);
    await expect(this.notice).toContainText(files[0]?.name ?? "");
  }

  /** The text of each cell of a table's body. */
  rows(table: string): Promise<string[][]> {
    return this.page
      .getByRole("table", { name: table, exact: true })
      .locator("tbody tr:not(.gap)")
      .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent?.trim() ?? "")));
  }

  async expectAccessible() {
    const { violations } = await new AxeBuilder({ page: this.page }).analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" ")}`)).toEqual([]);
  }
}

export const test = base.extend<{ playground: Playground }, { address: string }>({
  address: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = spawn(join(dist, "fogpath"), ["serve", join(dist, "site"), "--port", "0"], {
        stdio: ["ignore", "pipe", "inherit"],
      });
      for await (const line of createInterface(server.stdout)) {
        const origin = /http:\/\/[^\s/]+/.exec(line)?.[0];
        if (!origin) continue;
        await use(`${origin}/`);
        break;
      }
      server.kill();
    },
    { scope: "worker" },
  ],

  // Any test fails on an uncaught error, a breach of the security policy, or a request to another origin.
  playground: async ({ page, address }, use) => {
    const trouble: string[] = [];
    page.on("pageerror", (error) => trouble.push(error.stack ?? error.message));
    page.on("console", (message) => /Content.Security.Policy/i.test(message.text()) && trouble.push(message.text()));
    page.on(
      "request",
      (request) => /^https?:/.test(request.url()) && !request.url().startsWith(address) && trouble.push(request.url()),
    );
    await use(new Playground(page, address));
    expect(trouble).toEqual([]);
  },
});
