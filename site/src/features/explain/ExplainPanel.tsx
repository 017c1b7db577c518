import { effect } from "@preact/signals";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { onCanvas, takeover } from "../../canvas/player";
import { onPick } from "../../canvas/selection";
import { type Result, result } from "../../document/run";
import { useAnswer } from "../../document/use-answer";
import { algorithmName } from "../../engine/catalogue";
import { Button } from "../../ui/Button";
import { showPanel } from "../../ui/open-panel";
import { type Decision, explain, question, RECORDING } from "./decision";
import { Candidates, Glossary, TaskValues } from "./tables";
import "./explain.css";

// Another document or algorithm starts from its first decision; a smaller edit stays where it is.
let explained: Result | null = null;
effect(() => {
  const [before, now] = [explained, result.value];
  explained = now;
  if (now?.opened !== before?.opened || now?.settings.algorithm !== before?.settings.algorithm)
    question.value = { step: 0 };
});

/** Steps through the algorithm's decisions, while the canvas shows the schedule as it stood. */
export function ExplainPanel() {
  const answer = useAnswer(explain, question, { title: RECORDING, stopped: () => showPanel("Result") });
  const decision = answer?.reply.decision;

  useLayoutEffect(() => {
    takeover.value =
      answer && decision
        ? {
            view: answer.about.view,
            step: decision.picture,
            caption: `${algorithmName(answer.about.settings.algorithm)}, decision ${decision.step + 1} of ${decision.steps}`,
            leave: () => showPanel("Result"),
          }
        : null;
  }, [answer]);
  useLayoutEffect(() => () => (takeover.value = null), []);
  useEffect(() => onPick((task) => (question.value = { step: decision?.step ?? 0, task })), [decision]);
  useEffect(() => decision && onCanvas("decision", ({ direction }) => move(decision, direction)), [decision]);

  if (answer?.reply.unavailable) return <p>{answer.reply.unavailable}</p>;
  if (!decision) return <p class="muted">{result.value ? RECORDING : "There is no result to explain yet."}</p>;
  return (
    <>
      <Stepper decision={decision} />
      <p class="decision" aria-live="polite">
        {decision.text}
      </p>
      <TaskValues decision={decision} />
      <Candidates decision={decision} />
      <Glossary headings={[...decision.tasks.columns, ...decision.candidates.columns]} />
    </>
  );
}

/** The step last asked for. It runs ahead of the one shown when the user is quicker than the engine. */
function wantedStep(shown: Decision): number {
  return question.value.task ? shown.step : Math.min(question.value.step, shown.steps - 1);
}

function move(shown: Decision, by: number) {
  question.value = { step: Math.max(0, Math.min(shown.steps - 1, wantedStep(shown) + by)) };
}

function Stepper({ decision }: { decision: Decision }) {
  const { steps } = decision;
  const step = wantedStep(decision);
  const onKeyDown = (event: KeyboardEvent) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by) move(decision, by);
  };
  return (
    <div class="stepper">
      <Button
        icon="first"
        look="quiet"
        label="First decision"
        onKeyDown={onKeyDown}
        onClick={() => move(decision, -steps)}
      />
      <Button icon="back" label="Previous decision" onKeyDown={onKeyDown} onClick={() => move(decision, -1)} />
      <Button
        icon="forward"
        look="primary"
        label="Next decision"
        onKeyDown={onKeyDown}
        onClick={() => move(decision, 1)}
      />
      <Button
        icon="last"
        look="quiet"
        label="Last decision"
        onKeyDown={onKeyDown}
        onClick={() => move(decision, steps)}
      />
      <input
        type="range"
        class="grow"
        aria-label="Decision"
        min={1}
        max={steps}
        value={step + 1}
        onInput={(event) => (question.value = { step: event.currentTarget.valueAsNumber - 1 })}
      />
      <span class="step-count">
        {decision.step + 1} of {steps}
      </span>
    </div>
  );
}
