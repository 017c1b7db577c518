import { useLayoutEffect, useRef } from "preact/hooks";
import { takeover } from "../../canvas/player";
import type { Result } from "../../document/run";
import { Button } from "../../ui/Button";
import { formatNumber } from "../../ui/format";
import { Icon } from "../../ui/Icon";
import { lessons, openLesson } from "./course";
import { act, browsing, leave } from "./exercise";
import { HandIn } from "./HandIn";
import { Paragraphs } from "./Paragraphs";
import { Question } from "./Question";
import { unsaved } from "./saved";
import type { Page, Sheet } from "./sheet";

const stateWords = { open: "open", right: "right", shown: "answer shown" };

function endTakeover() {
  takeover.value = null;
}

/** An exercise under way. */
export function ExerciseSheet({ sheet, page, about }: { sheet: Sheet; page: Page; about: Result }) {
  const lesson = lessons.value.findIndex(({ id }) => id === sheet.id);
  const top = useRef<HTMLDivElement>(null);
  const { picture } = sheet;
  useLayoutEffect(() => {
    takeover.value = picture
      ? { view: about.view, step: picture, caption: "The algorithm's work so far", leave: endTakeover }
      : null;
  }, [picture]);
  useLayoutEffect(() => endTakeover, []);
  useLayoutEffect(() => top.current?.parentElement?.scrollTo(0, 0), [sheet.id, page.index]);
  return (
    <>
      <div class="row" ref={top}>
        <Button look="quiet" icon="back" label="All lessons" onClick={() => (browsing.value = true)} />
        <h2 class="exercise-title grow">
          {lesson >= 0 && `${lesson + 1}. `}
          {sheet.title || "Exercise"}
        </h2>
        <span class="tag">
          Points: {formatNumber(sheet.points)} of {formatNumber(sheet.outOf)}
        </span>
      </div>
      {sheet.prompt.length > 0 && (
        <details key={`${sheet.id} ${page.index}`} class="introduction" open={page.index === 0}>
          <summary>Introduction</summary>
          <Paragraphs texts={sheet.prompt} />
        </details>
      )}
      {sheet.questions.length > 1 && (
        <nav class="row wrap" aria-label="Questions">
          <span class="muted">Question</span>
          {sheet.questions.map(({ state, reachable }, question) => (
            <button
              key={question}
              type="button"
              class="badge"
              data-state={state}
              aria-label={`Question ${question + 1}: ${stateWords[state]}`}
              aria-current={question === page.index ? "step" : undefined}
              disabled={!reachable}
              onClick={() => act({ do: "turn", question })}
            >
              {state === "right" ? <Icon name="check" /> : question + 1}
            </button>
          ))}
        </nav>
      )}
      <Question key={`${sheet.id} ${page.index}`} page={page}>
        <Onward sheet={sheet} page={page} lesson={lesson} />
      </Question>
      {unsaved.value && <p class="bad">This browser is not keeping your work. Use "Hand in" to save it as a file.</p>}
      <div class="row wrap sheet-foot">
        <HandIn sheet={sheet} />
        {lesson >= 0 && (
          <Button look="quiet" onClick={() => openLesson(lesson, true)}>
            Start again
          </Button>
        )}
        <Button look="quiet" title="Unlocks the scenario. Your answers are kept, and Undo comes back." onClick={leave}>
          Leave the exercise
        </Button>
      </div>
    </>
  );
}

/** Where to go from a settled question. */
function Onward({ sheet, page, lesson }: { sheet: Sheet; page: Page; lesson: number }) {
  const open = sheet.questions.flatMap(({ state, reachable }, i) => (state === "open" && reachable ? [i] : []));
  const question = open.find((i) => i > page.index) ?? open[0];
  if (question !== undefined) {
    return (
      <Button look="primary" onClick={() => act({ do: "turn", question })}>
        Next question
      </Button>
    );
  }
  if (lesson < 0) return <HandIn sheet={sheet} look="primary" face="Finish and hand in" />;
  return lesson + 1 < lessons.value.length ? (
    <Button look="primary" onClick={() => openLesson(lesson + 1)}>
      Next lesson
    </Button>
  ) : (
    <Button look="primary" onClick={() => (browsing.value = true)}>
      Back to the lessons
    </Button>
  );
}
