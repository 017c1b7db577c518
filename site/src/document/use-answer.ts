import { effect, type ReadonlySignal, untracked, useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { engine, type Request } from "../engine/client";
import { latestOnly } from "../engine/latest";
import { attempt } from "./notices";
import { type Result, result } from "./run";

/**
 * Asks the engine about the last good result, and again whenever that or the
 * question changes. The old answer stays until the new one comes; a null question has none.
 */
export function useAnswer<Params extends { text: string }, Reply>(
  request: Request<Params, Reply>,
  question: ReadonlySignal<NoInfer<Omit<Params, "text">> | null>,
): { reply: Reply; about: Result } | null {
  const answer = useSignal<{ reply: Reply; about: Result } | null>(null);
  const ask = useMemo(
    () =>
      latestOnly(async ([about, params]: [Result | null, Omit<Params, "text"> | null]) => {
        if (!about || !params) {
          answer.value = null;
          return;
        }
        await attempt("The engine could not answer", async () => {
          answer.value = { reply: await engine.ask(request, { ...params, text: about.text } as Params), about };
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
  return answer.value;
}
