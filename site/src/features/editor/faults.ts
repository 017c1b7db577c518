import { signal } from "@preact/signals";
import type { Fault } from "../../document/types";
import { showPanel } from "../../ui/open-panel";

/** A fault that the editor should put its cursor on, as soon as it is open. */
export const faultToShow = signal<Fault | null>(null);

export function showFault(fault: Fault) {
  faultToShow.value = fault;
  showPanel("JSON");
}

export function describeFault({ line, path, message }: Fault): string {
  const place = line ? `Line ${line}` : path;
  return place ? `${place}: ${message}` : message;
}
