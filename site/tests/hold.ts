// Makes the engine as slow as a test needs, at the request that it chooses.

import { expect, type Page } from "@playwright/test";

interface Hold {
  release?(): void;
}

declare const holds: Hold[];

/**
 * The next request of this name is accepted, and goes no further until the returned `release` is called.
 * Those behind it wait, as they would behind slow work.
 */
export async function hold(page: Page, name: string) {
  const index = await page.evaluate((name) => {
    if (!("holds" in window)) Object.assign(window, { holds: [] });
    const { postMessage } = Worker.prototype;
    const held: Hold = {};
    Worker.prototype.postMessage = function (message) {
      if (message.name !== name || held.release) return postMessage.call(this, message);
      held.release = () => postMessage.call(this, message);
      queueMicrotask(() => this.dispatchEvent(new MessageEvent("message", { data: { type: "accepted" } })));
    };
    return holds.push(held) - 1;
  }, name);
  const reached = () => expect.poll(() => page.evaluate((i) => Boolean(holds[i]?.release), index)).toBe(true);
  return {
    reached,
    async release() {
      await reached();
      await page.evaluate((i) => holds[i]?.release?.(), index);
    },
  };
}
