// Takes what the user draws on the canvas through the document's undo history.

import { onCanvas, showAgain } from "../../canvas/player";
import type { Stroke } from "../../canvas/protocol";
import { type Edit, edit, text } from "../../document/store";

const sketch: Edit<{ stroke: Stroke }> = "sketch";

export async function applyStroke(stroke: Stroke) {
  const before = text.peek();
  await edit(sketch, { stroke });
  // The canvas shows a move before it is made.
  if (stroke.action === "move" && text.peek() === before) showAgain();
}

onCanvas("edit", ({ stroke }) => applyStroke(stroke));
