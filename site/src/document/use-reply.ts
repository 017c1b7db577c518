// The forms read the document in a worker of their own, so that a long run does not hold them up.

import { untracked, useSignal, useSignalEffect } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { Engine, type Request } from "../engine/client";
import { latestOnly } from "../engine/latest";
import { attempt } from "./notices";
import { text } from "./store";

export const reader = new Engine();

/**
 * Asks about the document's text, and again whenever that or a signal in the question changes.
 * The old reply stays, with what was asked, until the new one comes.
 */
export function useReply<Params extends { text: string }, Reply>(
  request: Request<Params, Reply>,
  question: () => NoInfer<Omit<Params, "text">>,
) {
  const answer = useSignal<(Reply & { asked: Params }) | null>(null);
  const ask = useMemo(
    () =>
      latestOnly((params: Params) =>
        attempt("The form could not be filled in", async () => {
          answer.value = { ...(await reader.ask(request, params)), asked: params };
        }),
      ),
    [],
  );
  useSignalEffect(() => {
    const params = { ...question(), text: text.value } as Params;
    untracked(() => ask(params));
  });
  return answer;
}
