import { signal } from "@preact/signals";

export type Locks = Record<"workflows" | "deadlines" | "platform" | "algorithm", boolean>;

export const NO_LOCKS: Locks = { workflows: false, deadlines: false, platform: false, algorithm: false };

/** What the open exercise keeps from being changed. The engine enforces it; controls only show it. */
export const locks = signal(NO_LOCKS);

/** The result is empty, because the real one would answer an open question. */
export const withheld = signal(false);
