// What happens as the page is closed or reloaded.

import { withSession } from "./storage";

/** Has the browser ask before leaving, whenever something would be lost. */
export function askBeforeLeaving(wouldLose: () => boolean) {
  addEventListener("beforeunload", (event) => wouldLose() && event.preventDefault());
}

/** Returns what `present` gave just before the reload that led here, or "" if none did. */
export function carryOverReload(key: string, present: () => string): string {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  let carried = "";
  withSession((session) => {
    if (arrival?.type === "reload") carried = session.getItem(key) ?? "";
    session.removeItem(key);
  });
  addEventListener("pagehide", () => withSession((session) => session.setItem(key, present())));
  return carried;
}
