// The forms read the document in a worker of their own, so that a long run does not hold them up.

import { untracked, useSignal, useSignalEffect } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { attempt } from "../../document/notices";
import { text } from "../../document/store";
import { Engine, type Request } from "../../engine/client";
import { latestOnly } from "../../engine/latest";

export const reader = new Engine();

/**
 * Asks about the document's text, and again whenever that or a signal in the question changes.
 * The old reply stays, with what was asked, until the new one comes.
 */
export function useReply<Params extends object, Reply>(
  request: Request<Params & { text: string }, Reply>,
  question: () => NoInfer<Params>,
) {
  const answer = useSignal<(Reply & { asked: Params & { text: string } }) | null>(null);
  const ask = useMemo(
    () =>
      latestOnly((params: Params & { text: string }) =>
        attempt("The form could not be filled in", async () => {
          answer.value = { ...(await reader.ask(request, params)), asked: params };
        }),
      ),
    [],
  );
  useSignalEffect(() => {
    const params = { ...question(), text: text.value };
    untracked(() => ask(params));
  });
  return answer;
}
