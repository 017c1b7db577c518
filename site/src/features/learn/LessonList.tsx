import { formatNumber } from "../../ui/format";
import { Icon } from "../../ui/Icon";
import { lessons, openLesson } from "./course";
import { savedWork } from "./saved";

export function LessonList() {
  const done = lessons.value.filter(({ id }) => savedWork(id).some((work) => work.done));
  return (
    <section class="stack">
      <h2>
        The course: {done.length} of {lessons.value.length} lessons done
      </h2>
      <ol class="lessons" aria-label="Lessons">
        {lessons.value.map((lesson, index) => {
          const [work, isDone] = [savedWork(lesson.id)[0], done.includes(lesson)];
          return (
            <li key={lesson.id}>
              <button type="button" onClick={() => openLesson(index)}>
                <span class="badge" data-state={isDone ? "right" : "open"}>
                  {isDone ? <Icon name="check" /> : index + 1}
                </span>
                <span class="grow">
                  <strong>{lesson.title}</strong> <small>{lesson.teaches}</small>
                </span>
                {work && (
                  <span class="tag">
                    {isDone ? "done" : "begun"}, {formatNumber(work.points)}/{formatNumber(work.outOf)}
                  </span>
                )}
              </button>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
