import { pageAddress, writeLink } from "./links";
import { changeComing } from "./opening";
import { type Result, result, upToDate } from "./run";
import { noParams, useAnswer } from "./use-answer";

/** The link to the last good result. It is null while a newer one is on its way, lest the old be copied. */
export function useLink(): { link: string; about: Result } | null {
  const answer = useAnswer(writeLink, noParams);
  if (!answer || answer.about !== result.value || !upToDate.value || changeComing.value) return null;
  return { link: `${pageAddress()}#${answer.reply.fragment}`, about: answer.about };
}
