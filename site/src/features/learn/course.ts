import { signal } from "@preact/signals";
import { attempt } from "../../document/notices";
import { openInTurn } from "../../document/opening";
import { open } from "../../document/store";
import { engine, type Request } from "../../engine/client";
import { continueWork, savedWork } from "./saved";

interface Lesson {
  id: string;
  title: string;
  teaches: string;
}

const listCourse: Request<object, Lesson[]> = "course";
const startLesson: Request<{ index: number }, { text: string }> = "course-start";

export const lessons = signal<Lesson[]>([]);

export function loadCourse() {
  if (lessons.peek().length > 0) return;
  attempt("The course could not be listed", async () => {
    lessons.value = await engine.ask(listCourse, {});
  });
}

/** Opens a lesson where it was left, unless it is to be begun afresh. */
export function openLesson(index: number, afresh = false): Promise<void> {
  return attempt("The lesson could not be opened", async () => {
    const work = afresh ? undefined : savedWork(lessons.peek()[index]?.id ?? "")[0];
    if (work) await continueWork(work);
    else await openInTurn(() => engine.ask(startLesson, { index }), open);
  });
}
