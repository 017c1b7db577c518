// Sets the algorithm, its options and the deadline, through the undo history.

import { type Edit, edit } from "./store";
import type { OptionValue } from "./types";

interface Change {
  algorithm?: string;
  options?: Record<string, OptionValue>;
  /** For every workflow. */
  deadline?: number;
  noDeadline?: boolean;
}

const configure: Edit<Change> = "configure";

/** Changes of one group, such as those of a drag, are undone together. */
export function changeSettings(change: Change, group = ""): Promise<void> {
  return edit(configure, change, group);
}
