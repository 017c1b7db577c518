import { signal, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Locks } from "../../document/locks";
import { notice } from "../../document/notices";
import { change, editsApplied, type Opened, opened, text } from "../../document/store";
import { noParams, useAnswer } from "../../document/use-answer";
import { algorithmName } from "../../engine/catalogue";
import { Cancelled, engine, type Job, type Request } from "../../engine/client";
import { Button } from "../../ui/Button";
import { Check, toggled } from "../../ui/Check";
import { Dialog } from "../../ui/Dialog";
import { askBeforeLeaving } from "../../ui/leaving";
import { NumberField } from "../../ui/NumberField";
import { type Draft, kindNames, newQuestion, type Topics } from "./draft";
import { QuestionForm, TextArea } from "./QuestionForm";

const listTopics: Request<{ text: string }, Topics> = "exercise-topics";
const setExercise: Request<Draft & { text: string }, { text: string; notes?: string[] }> = "exercise-set";

const lockNames: Record<keyof Locks, string> = {
  workflows: "Tasks and edges",
  deadlines: "Deadline",
  platform: "Hardware",
  algorithm: "Algorithm",
};
const allLocks = Object.keys(lockNames) as (keyof Locks)[];

const READING = "Finding what can be asked…";

export const authoring = signal(false);
/** What was typed outlives the dialog, so the teacher can change the scenario and come back to it. */
const kept = signal<{ draft: Draft; of: Opened | null; unmade?: boolean } | null>(null);

askBeforeLeaving(() => Boolean(kept.peek()?.unmade) && kept.peek()?.of === opened.peek());

/** The form that turns the scenario into an exercise. */
export function AuthorDialog() {
  const topics = useAnswer(listTopics, noParams, { title: READING })?.reply;
  useLayoutEffect(() => {
    if (!topics || kept.peek()?.of === opened.peek()) return;
    const { title, exercise, hasSchedule } = topics;
    const draft = { title, keepSchedule: hasSchedule && exercise !== null, exercise: exercise ?? { questions: [] } };
    kept.value = { draft, of: opened.peek() };
  }, [topics]);
  const draft = kept.value?.of === opened.value && kept.value.draft;
  return (
    <Dialog title="Make an exercise" onClosed={() => (authoring.value = false)}>
      {(close) =>
        topics && draft ? (
          <Form topics={topics} draft={draft} close={close} />
        ) : (
          <Working title={READING} stop={close} />
        )
      }
    </Dialog>
  );
}

/** The dialog covers the page's notices, so it shows its own progress. */
function Working({ title, stop }: { title: string; stop(): void }) {
  return (
    <div class="row">
      <progress aria-label={title} />
      <span class="grow">{title}</span>
      <Button onClick={stop}>Stop</Button>
    </div>
  );
}

function Form({ topics, draft, close }: { topics: Topics; draft: Draft; close(): void }) {
  const failure = useSignal("");
  const making = useSignal<Job<unknown> | null>(null);
  useLayoutEffect(() => () => making.peek()?.cancel(), []);
  const { exercise } = draft;
  const { questions, locked = allLocks } = exercise;
  const set = (part: Partial<Draft>) =>
    (kept.value = { draft: { ...draft, ...part }, of: opened.peek(), unmade: true });
  const setPart = (part: Partial<Draft["exercise"]>) => set({ exercise: { ...exercise, ...part } });
  const submit = async (event: Event) => {
    event.preventDefault();
    try {
      await editsApplied();
      const tidy = questions.map((q) => ({ ...q, hints: q.hints?.filter((hint) => hint.trim() !== "") }));
      const job = engine.start(setExercise, {
        ...draft,
        exercise: { ...exercise, questions: tidy },
        text: text.peek(),
      });
      making.value = job;
      const made = await job.reply;
      change(made.text);
      kept.value = { draft, of: opened.peek() };
      notice.value = made.notes
        ? { kind: "error", title: "The exercise is made, but may have no answer", lines: made.notes }
        : { kind: "info", title: "The exercise is made. Share its link from the Learn tab." };
      close();
    } catch (error) {
      failure.value = error instanceof Cancelled ? "" : (error as Error).message;
    } finally {
      making.value = null;
    }
  };
  return (
    <form class="stack author" onSubmit={submit}>
      <label class="field">
        <span>Title</span>
        <input
          type="text"
          required
          value={draft.title}
          onInput={(event) => set({ title: event.currentTarget.value })}
        />
      </label>
      <TextArea label="Introduction" value={exercise.prompt} onValue={(prompt) => setPart({ prompt })} />
      {questions.map((question, i) => (
        <QuestionForm
          key={`${i} ${question.kind} ${questions.length}`}
          number={i + 1}
          question={question}
          topics={topics}
          onChange={(changed) =>
            setPart({ questions: changed ? questions.with(i, changed) : questions.toSpliced(i, 1) })
          }
        />
      ))}
      <fieldset class="chips">
        <legend>Add a question about {algorithmName(topics.algorithm.id)}</legend>
        {topics.kinds.map((kind) => (
          <Button key={kind} onClick={() => setPart({ questions: [...questions, newQuestion(kind, topics)] })}>
            {kindNames[kind]}
          </Button>
        ))}
      </fieldset>
      <fieldset class="chips">
        <legend>Students cannot change</legend>
        {allLocks.map((part) => (
          <Check
            key={part}
            label={lockNames[part]}
            checked={locked.includes(part)}
            onValue={(on) => setPart({ locked: toggled(locked, part, on) })}
          />
        ))}
      </fieldset>
      <label class="row" for="vary">
        Give each student their own figures, varied by up to
        <NumberField
          id="vary"
          min={0}
          max={90}
          step={1}
          placeholder="0"
          value={exercise.vary ? Math.round(exercise.vary * 100) : null}
          onValue={(percent) => setPart({ vary: (percent ?? 0) / 100 })}
        />
        %
      </label>
      {topics.hasSchedule && (
        <Check
          label="Students start from my hand-made schedule"
          checked={draft.keepSchedule}
          onValue={(keepSchedule) => set({ keepSchedule })}
        />
      )}
      <p class="muted small">
        A page that runs in the student's browser cannot keep answers secret. It only keeps them from being seen by
        accident.
      </p>
      <p class="bad failure" role="alert">
        {failure}
      </p>
      {making.value ? (
        <Working title="Working out the answers…" stop={making.value.cancel} />
      ) : (
        <Button type="submit" look="primary" disabled={questions.length === 0}>
          Make the exercise
        </Button>
      )}
    </form>
  );
}
