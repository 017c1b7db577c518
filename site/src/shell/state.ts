import { effect } from "@preact/signals";
import { drawn } from "../canvas/player";
import { actionsUnderWay, notice } from "../document/notices";
import { faults, outcome, settings, upToDate } from "../document/run";
import { failures } from "../loading/modules";

/** Keeps data-state on <html>, which scripts wait on, and the window's title. */
export function publishState() {
  effect(() => {
    document.documentElement.dataset.state = state();
  });
  effect(() => {
    document.title = settings.value?.name ? `${settings.value.name} · Fogpath` : "Fogpath";
  });
}

/** Without its canvas the page falls back on SVG. This says so, once that is on show. */
export function reportMissingCanvas() {
  const stop = effect(() => {
    const failure = failures.value.canvas;
    if (!failure || !drawn.value) return;
    stop();
    const offers = [{ label: "Reload", take: () => location.reload() }];
    notice.value = { kind: "info", title: "This picture cannot be pointed at or zoomed", lines: [failure], offers };
  });
}

function state(): "loading" | "working" | "error" | "ready" {
  const busy = outcome.value ? "working" : "loading";
  if (actionsUnderWay.value > 0) return busy;
  if (notice.value?.kind === "error") return "error";
  if (!upToDate.value) return busy;
  if (faults.value.length > 0) return "error";
  return drawn.value ? "ready" : busy;
}
