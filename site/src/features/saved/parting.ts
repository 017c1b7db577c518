// IndexedDB cannot finish a write while the page closes. localStorage can, so it carries what is left to the next visit.

import { randomId, save, unsaved } from "./writer";

const PREFIX = "fogpath.unsaved.";

export function carryUnsavedWork() {
  addEventListener("beforeunload", (event) => unsaved.peek().length > 0 && event.preventDefault());
  addEventListener("pagehide", () => {
    for (const work of unsaved.peek()) quietly(() => localStorage.setItem(PREFIX + randomId(), JSON.stringify(work)));
  });
  quietly(() => {
    for (const key of Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))) {
      save(JSON.parse(localStorage[key]));
      localStorage.removeItem(key);
    }
  });
}

function quietly(useStorage: () => void) {
  try {
    useStorage();
  } catch {
    // This storage is full or blocked too. The browser has asked the user before leaving.
  }
}
