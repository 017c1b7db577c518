import { signal } from "@preact/signals";

/** The name of the open tab (shell/panels.ts); null gives the picture the whole width. */
export const openPanel = signal<string | null>("Result");

export function showPanel(name: string | null) {
  openPanel.value = name;
}
