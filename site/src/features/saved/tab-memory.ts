// The tab's history remembers which saved work is open, for a reload and for Back and Forward.

import { carryOverReload } from "../../ui/leaving";

export function rememberWork(work: string | null) {
  history.replaceState(work && { work }, "");
}

export function rememberedWork(): string | null {
  return history.state?.work ?? null;
}

/** Chromium drops the history's state if the address changes while a reload is under way, so the session carries it. */
export function recallWork() {
  const carried = carryOverReload("fogpath.open", () => rememberedWork() ?? "");
  if (carried && !rememberedWork()) rememberWork(carried);
}
