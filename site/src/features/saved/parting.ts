// IndexedDB cannot finish a write while the page closes. localStorage can, so it carries what is left to the next visit.

import { newId, stored, withStorage } from "../../ui/storage";
import { save, unsaved } from "./writer";

const PREFIX = "fogpath.unsaved.";

export function carryUnsavedWork() {
  // That storage may be full or blocked too, so the browser asks before leaving.
  addEventListener("beforeunload", (event) => unsaved.peek().length > 0 && event.preventDefault());
  addEventListener("pagehide", () => {
    for (const work of unsaved.peek())
      withStorage((storage) => storage.setItem(PREFIX + newId(), JSON.stringify(work)));
  });
  for (const [key, work] of stored(PREFIX)) {
    withStorage((storage) => {
      save(JSON.parse(work));
      storage.removeItem(key);
    });
  }
}
