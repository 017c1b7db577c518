// IndexedDB cannot finish a write while the page closes. localStorage can, so it carries what is left to the next visit.

import { editsWaiting } from "../../document/store";
import { askBeforeLeaving } from "../../ui/leaving";
import { newId, stored, withStorage } from "../../ui/storage";
import { save, unsaved } from "./writer";

const PREFIX = "fogpath.unsaved.";

export function carryUnsavedWork() {
  // That storage may be full or blocked too, and an edit has no text until the engine has made it.
  askBeforeLeaving(() => unsaved.peek().length > 0 || editsWaiting.peek() > 0);
  addEventListener("pagehide", () => {
    for (const work of unsaved.peek())
      withStorage((storage) => storage.setItem(PREFIX + newId(), JSON.stringify(work)));
  });
  collectLeftWork();
}

/** Saves what pages that have closed left behind. */
export function collectLeftWork() {
  for (const [key, work] of stored(PREFIX)) {
    withStorage((storage) => {
      save(JSON.parse(work));
      storage.removeItem(key);
    });
  }
}
