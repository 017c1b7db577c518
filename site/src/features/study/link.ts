import { carryOverReload } from "../../ui/leaving";
import { loadShelf, openStudy, openText, shown } from "./shelf";

/** Whether a link, or the part of one from "#", holds a study and not a scenario. */
export function isStudyLink(link: string): boolean {
  return /^\s*[^\s#]*#study:/.test(link);
}

/** Shows the study without running it, since it may be a long one. */
export function openStudyLink(link: string): Promise<void> {
  return openStudy({ link });
}

/** Brings back the study that was on show before a reload, which is newer than any link to it. False if none was. */
export function reopenStudy(): boolean {
  const written = carryOverReload("fogpath.study", () => shown.peek()?.newestText ?? "");
  if (written) loadShelf().then(() => openText(written));
  return written !== "";
}
