import { result } from "../document/run";
import { text } from "../document/store";
import { command, onCanvas } from "./player";
import type { ToCanvas } from "./protocol";

let afterDrawing: { text: string; commands: ToCanvas[] } | null = null;

/** Sets the clock once the change just made is drawn. */
export function whenDrawn(...commands: ToCanvas[]) {
  afterDrawing = { text: text.peek(), commands };
}

onCanvas("drawn", () => {
  if (result.peek()?.text !== afterDrawing?.text) return;
  for (const message of afterDrawing?.commands ?? []) command(message);
  afterDrawing = null;
});
