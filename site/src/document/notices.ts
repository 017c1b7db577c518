// Messages about an action, as opposed to faults in the document, and the count of actions under way.

import { signal } from "@preact/signals";
import { Cancelled, type Job } from "../engine/client";

export interface Offer {
  label: string;
  take(): void;
}

export interface Notice {
  kind: "error" | "info" | "busy";
  title: string;
  lines?: string[];
  /** Buttons for what may be done next. */
  offers?: Offer[];
}

/** The one message on show. A change to the document clears it. */
export const notice = signal<Notice | null>(null);

/** The page is not "ready" while this is above 0. */
export const actionsUnderWay = signal(0);

/** Does something that the user asked for. If it fails, says why under the given title. */
export async function attempt(failureTitle: string, action: () => Promise<void>): Promise<void> {
  actionsUnderWay.value = actionsUnderWay.peek() + 1;
  try {
    await action();
  } catch (error) {
    if (error instanceof Cancelled) return;
    notice.value = { kind: "error", title: failureTitle, lines: (error as Error).message.split("\n") };
  } finally {
    actionsUnderWay.value = actionsUnderWay.peek() - 1;
  }
}

/** Work that lasts longer than this is shown, and can be stopped. */
export const SLOW_MS = 500;

/** Waits for a job, and offers to stop it if it takes a while. `stopped` hears if the user does. */
export async function stoppable<Reply>(title: string, job: Job<Reply>, stopped = () => {}): Promise<Reply> {
  const take = () => {
    job.cancel();
    stopped();
  };
  const busy: Notice = { kind: "busy", title, offers: [{ label: "Stop", take }] };
  const timer = setTimeout(() => (notice.value = busy), SLOW_MS);
  try {
    return await job.reply;
  } finally {
    clearTimeout(timer);
    if (notice.peek() === busy) notice.value = null;
  }
}
