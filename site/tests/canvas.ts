// Drives the canvas with a real mouse or finger. The canvas says where it has drawn things.

import type { Page } from "@playwright/test";
import type { Box, FromCanvas, Pane } from "../src/canvas/protocol";
import { expect } from "./playground";

export interface Point {
  x: number;
  y: number;
}

type Thing = Extract<FromCanvas, { type: "located" }>["things"][number];

export class Canvas {
  constructor(readonly page: Page) {}

  /** All that is drawn, in the page's coordinates. */
  things(): Promise<Thing[]> {
    return this.page.locator(".screen iframe").evaluate(
      (frame: HTMLIFrameElement) =>
        new Promise<Thing[]>((resolve) => {
          addEventListener("message", function hear({ data }: MessageEvent<FromCanvas>) {
            if (data.type !== "located") return;
            removeEventListener("message", hear);
            const { x, y } = frame.getBoundingClientRect();
            resolve(data.things.map((thing) => ({ ...thing, x: thing.x + x, y: thing.y + y })));
          });
          frame.contentWindow?.postMessage({ type: "locate" }, "*");
        }),
    );
  }

  async names(kind: Thing["kind"], pane: Pane = "graph"): Promise<string[]> {
    return (await this.things()).filter((thing) => thing.kind === kind && thing.pane === pane).map(({ name }) => name);
  }

  /** Waits for a thing to be drawn, and gives the point at these shares of its width and height. */
  private async find(kind: Thing["kind"], name: string, pane: Pane, across = 0.5, down = 0.5): Promise<Point> {
    let box: Box = { x: 0, y: 0, width: 0, height: 0 };
    await expect(async () => {
      const found = (await this.things()).find((t) => t.kind === kind && t.name === name && t.pane === pane);
      if (!found) throw new Error(`the ${pane} has no ${kind} "${name}"`);
      box = found;
    }).toPass({ timeout: 30_000 });
    return { x: box.x + box.width * across, y: box.y + box.height * down };
  }

  task(id: string) {
    return this.find("task", id, "graph");
  }

  bar(id: string, across?: number) {
    return this.find("task", id, "timeline", across);
  }

  /** Rows are there to find while tasks can be dropped on them. By default the point is after every task. */
  row(instance: string, across = 0.98) {
    return this.find("row", instance, "timeline", across);
  }

  edge(from: string, to: string) {
    return this.find("edge", `${from} → ${to}`, "graph");
  }

  button(name: string) {
    return this.find("button", name, "graph");
  }

  graph(across: number, down: number) {
    return this.find("pane", "graph", "graph", across, down);
  }

  async click({ x, y }: Point) {
    await this.page.mouse.click(x, y);
  }

  async doubleClick({ x, y }: Point) {
    await this.page.mouse.dblclick(x, y);
  }

  /** Runs `midway` before letting go. */
  async drag(from: Point, to: Point, midway = async () => {}) {
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y, { steps: 2 });
    await midway();
    await this.page.mouse.up();
  }

  /** Puts a finger down at the first point of each path, and lifts it at the last. */
  async touch(...paths: Point[][]) {
    const device = await this.page.context().newCDPSession(this.page);
    // Events carry their own times, so that a busy machine does not stretch a double tap.
    let timestamp = Date.now() / 1000;
    const send = (type: "touchStart" | "touchMove" | "touchEnd", touchPoints: Point[]) => {
      timestamp += 0.03;
      return device.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    };
    for (const path of paths) {
      for (const [i, point] of path.entries()) await send(i === 0 ? "touchStart" : "touchMove", [point]);
      await send("touchEnd", []);
    }
    await device.detach();
  }
}
