import { onCanvas, togglePlay } from "../canvas/player";
import { redo, undo } from "../document/store";

type Keys = Pick<KeyboardEvent, "key" | "ctrlKey" | "metaKey" | "shiftKey" | "altKey">;

/** Shortcuts that work wherever the focus is, the canvas included. */
export function listenForKeys() {
  onCanvas("key", (keys) => historyAction(keys)?.());
  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || document.querySelector("dialog[open]")) return;
    const action = event.key === " " && event.target === document.body ? togglePlay : historyAction(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}

function historyAction({ key, ctrlKey, metaKey, shiftKey, altKey }: Keys) {
  if (!(ctrlKey || metaKey) || altKey) return undefined;
  return { z: shiftKey ? redo : undo, y: redo }[key.toLowerCase()];
}
