import { effect } from "@preact/signals";
import type { Job } from "../engine/client";
import { SLOW_MS, stoppable } from "./notices";
import { changeComing } from "./opening";
import { text } from "./store";

export interface Slow {
  /** Shown beside Stop. */
  title: string;
  /** Hears that the user stopped it. */
  stopped?(): void;
}

/** Waits for a question about the document. A slow one can be stopped, and gives way to a change. */
export async function aside<Reply>(job: Job<Reply>, { title, stopped }: Slow): Promise<Reply> {
  const asked = text.peek();
  let unwatch = () => {};
  const timer = setTimeout(() => {
    unwatch = effect(() => {
      if (text.value !== asked || changeComing.value) job.cancel();
    });
  }, SLOW_MS);
  try {
    return await stoppable(title, job, stopped);
  } finally {
    clearTimeout(timer);
    unwatch();
  }
}
