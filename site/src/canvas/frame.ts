// The script of the canvas iframe: it starts wasm/canvas, which speaks protocol.ts from then on.

import { startGo } from "../engine/go";

/** What the frame says for itself, when the canvas no longer can. */
export type FromFrame = { type: "lost"; reason: string };
export type ToFrame = { type: "module"; module: WebAssembly.Module };

function lost(reason: string) {
  parent.postMessage({ type: "lost", reason } satisfies FromFrame, "*");
}

addEventListener("message", ({ source, data }: MessageEvent<ToFrame>) => {
  if (source === parent && data.type === "module") startGo(data.module, lost).catch((error) => lost(error.message));
});

// The page replaces the whole frame, so Ebiten need not hear of it and reload.
addEventListener(
  "webglcontextlost",
  (event) => {
    event.stopPropagation();
    lost("the graphics context was lost");
  },
  { capture: true },
);
