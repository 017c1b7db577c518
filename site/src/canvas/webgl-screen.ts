// Ebiten takes over its document's body, so it lives in an iframe that can be thrown away.

import { wasmModule } from "../loading/modules";
import type { FromFrame, ToFrame } from "./frame";
import type { FromCanvas, ToCanvas } from "./protocol";
import type { Screen } from "./screen";

export function hasWebGL(): boolean {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

export function webglScreen(host: HTMLElement, receive: (message: FromCanvas) => void, onLost: () => void): Screen {
  const frame = document.createElement("iframe");
  const listening = new AbortController();
  // postMessage would copy a view twice, and one can be tens of megabytes.
  const send = (data: ToCanvas | ToFrame) =>
    void frame.contentWindow?.dispatchEvent(new MessageEvent("message", { data, source: window }));
  const lose = () => listening.signal.aborted || onLost();
  const module = wasmModule("canvas");
  module.catch(lose);
  addEventListener(
    "message",
    ({ source, data }: MessageEvent<FromCanvas | FromFrame>) => {
      if (source !== frame.contentWindow) return;
      if (data.type === "lost") onLost();
      else receive(data);
    },
    { signal: listening.signal },
  );
  frame.title = "The schedule, animated";
  frame.srcdoc = `<!doctype html><html lang="en"><meta name="color-scheme" content="light dark"><title>The schedule, animated</title><body><script>${FRAME_SCRIPT}</script>`;
  frame.onload = () => module.then((module) => send({ type: "module", module }), lose);
  host.append(frame);
  return {
    send,
    focus: () => frame.contentDocument?.querySelector("canvas")?.focus({ preventScroll: true }),
    close() {
      listening.abort();
      frame.remove();
    },
  };
}
