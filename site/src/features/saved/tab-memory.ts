// The tab's history remembers which saved work is open, for a reload and for Back and Forward.

import { withSession } from "../../ui/storage";

const KEY = "fogpath.open";

export function rememberWork(work: string | null) {
  history.replaceState(work && { work }, "");
}

export function rememberedWork(): string | null {
  return history.state?.work ?? null;
}

/** Chromium drops the history's state if the address changes while a reload is under way, so the session carries it. */
export function carryOverReloads() {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  withSession((session) => {
    const carried = session.getItem(KEY);
    session.removeItem(KEY);
    if (carried && arrival?.type === "reload" && !rememberedWork()) rememberWork(carried);
  });
  addEventListener("pagehide", () => withSession((session) => session.setItem(KEY, rememberedWork() ?? "")));
}
