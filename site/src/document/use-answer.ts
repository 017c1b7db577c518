import { effect, type ReadonlySignal, signal, untracked, useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { engine, type Job, type Request } from "../engine/client";
import { latestOnly } from "../engine/latest";
import { aside, type Slow } from "./aside";
import { attempt } from "./notices";
import { type Result, result } from "./run";

/** The question of a request that needs only the text. */
export const noParams: ReadonlySignal<object> = signal({});

/**
 * Asks the engine about the last good result, and again whenever that or the
 * question changes. The old answer stays until the new one comes; a null question has none.
 * A question that may run an algorithm again says what to do if it is slow, and ends with its component.
 */
export function useAnswer<Params extends { text: string }, Reply>(
  request: Request<Params, Reply>,
  question: ReadonlySignal<NoInfer<Omit<Params, "text">> | null>,
  slow?: Slow,
): { reply: Reply; about: Result } | null {
  const answer = useSignal<{ reply: Reply; about: Result } | null>(null);
  const asking = useRef<Job<Reply>>(null);
  const ask = useMemo(
    () =>
      latestOnly(async ([about, params]: [Result | null, Omit<Params, "text"> | null]) => {
        if (!about || !params) {
          answer.value = null;
          return;
        }
        await attempt("The engine could not answer", async () => {
          const job = engine.start(request, { ...params, text: about.text } as Params);
          asking.current = job;
          answer.value = { reply: await (slow ? aside(job, slow) : job.reply), about };
        });
      }),
    [],
  );
  // Not useSignalEffect, which waits for a frame: the page would pass for ready meanwhile.
  useLayoutEffect(
    () =>
      effect(() => {
        const [about, params] = [result.value, question.value];
        untracked(() => ask([about, params]));
      }),
    [],
  );
  useLayoutEffect(() => () => slow && asking.current?.cancel(), []);
  return answer.value;
}
