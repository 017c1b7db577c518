// Switches that features set to change what the canvas allows and shows. protocol.ts explains each.

import { signal } from "@preact/signals";
import type { Mode } from "./protocol";

/** The page is a figure in another, which keeps its scrolling. Nothing can be edited. */
export const embedded = signal(false);
/** Keeps the workflow from being edited on the canvas. */
export const locked = signal(false);
export const manual = signal(false);
export const marks = signal<Mode["marks"]>(null);
export const notes = signal<Mode["notes"]>([]);
