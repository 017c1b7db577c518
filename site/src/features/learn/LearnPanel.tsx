import { useLayoutEffect } from "preact/hooks";
import { result } from "../../document/run";
import { Button } from "../../ui/Button";
import { AuthorDialog, authoring } from "./AuthorDialog";
import { loadCourse } from "./course";
import { ExerciseCover } from "./ExerciseCover";
import { ExerciseSheet } from "./ExerciseSheet";
import { browsing, exercise } from "./exercise";
import { LessonList } from "./LessonList";
import "./learn.css";

/** The course, or the document's exercise. */
export function LearnPanel() {
  useLayoutEffect(loadCourse, []);
  return (
    <>
      <Content />
      {authoring.value && <AuthorDialog />}
    </>
  );
}

function Content() {
  const current = exercise.value;
  if (current && !browsing.value) {
    const { sheet, about } = current;
    return sheet.page ? (
      <ExerciseSheet sheet={sheet} page={sheet.page} about={about} />
    ) : (
      <ExerciseCover sheet={sheet} />
    );
  }
  return (
    <>
      {current && (
        <Button icon="back" onClick={() => (browsing.value = false)}>
          Back to the open exercise
        </Button>
      )}
      <LessonList />
      {!current && (
        <section class="stack">
          <h2>For teachers</h2>
          <p class="muted">
            Set questions on the scenario in the picture, share one link, and have the answers marked.
          </p>
          <Button disabled={!result.value} onClick={() => (authoring.value = true)}>
            Make an exercise
          </Button>
        </section>
      )}
    </>
  );
}
