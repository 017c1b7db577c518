// Sets the algorithm, its options and the deadline, through the undo history.

import type { OptionValue } from "../engine/catalogue";
import { type Edit, edit } from "./store";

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
