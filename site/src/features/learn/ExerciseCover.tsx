import { useSignal } from "@preact/signals";
import { Button } from "../../ui/Button";
import { counted, formatNumber } from "../../ui/format";
import { authoring } from "./AuthorDialog";
import { browsing, leave, start } from "./exercise";
import { Marks } from "./Marks";
import { Paragraphs } from "./Paragraphs";
import { ScenarioLink } from "./ScenarioLink";
import { continueWork, savedWork } from "./saved";
import type { Sheet } from "./sheet";

/** An exercise that nobody has started: a student's way in, and the teacher's copy. */
export function ExerciseCover({ sheet }: { sheet: Sheet }) {
  const name = useSignal("");
  const earlier = savedWork(sheet.id).filter(
    (work, i, all) => work.student !== "" && all.findIndex(({ student }) => student === work.student) === i,
  );
  const begin = (event: Event) => {
    event.preventDefault();
    const own = earlier.find((work) => work.student === name.value.trim());
    if (own) continueWork(own);
    else start(name.value);
  };
  return (
    <>
      <h2 class="exercise-title">{sheet.title || "Exercise"}</h2>
      <Paragraphs texts={sheet.prompt} />
      <form class="stack" onSubmit={begin}>
        <label class="field">
          <span>Your name or number</span>
          <input type="text" required value={name} onInput={(event) => (name.value = event.currentTarget.value)} />
        </label>
        <p class="muted">
          {counted(sheet.questions.length, "question")}.{" "}
          {sheet.personal && "You get figures of your own, made from your name, so it cannot change later."}
        </p>
        <Button type="submit" look="primary">
          Start
        </Button>
      </form>
      {earlier.map((work) => (
        <Button key={work.student} onClick={() => continueWork(work)}>
          Continue as {work.student} ({formatNumber(work.points)}/{formatNumber(work.outOf)})
        </Button>
      ))}
      <section class="stack teacher">
        <h2>For the teacher</h2>
        <ScenarioLink label="Exercise link" />
        <Marks sheet={sheet} />
        <div class="row wrap">
          <Button onClick={() => (authoring.value = true)}>Edit the exercise</Button>
          <Button onClick={leave}>Leave the exercise</Button>
          <Button look="quiet" onClick={() => (browsing.value = true)}>
            All lessons
          </Button>
        </div>
      </section>
    </>
  );
}
