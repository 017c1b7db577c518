import { openStudy } from "./shelf";

/** Whether a link, or the part of one from "#", holds a study and not a scenario. */
export function isStudyLink(link: string): boolean {
  return /^\s*[^\s#]*#study:/.test(link);
}

/** Shows the study without running it, since it may be a long one. */
export function openStudyLink(link: string): Promise<void> {
  return openStudy({ link });
}
