import { useComputed } from "@preact/signals";
import { command } from "../../canvas/player";
import type { TaskRef } from "../../canvas/protocol";
import { selectedTask } from "../../canvas/selection";
import { useAnswer } from "../../document/use-answer";
import type { Request } from "../../engine/client";
import { showPanel } from "../../ui/open-panel";
import { question, RECORDING } from "./decision";
import "./explain.css";

/** Step is -1 for a task that no decision placed. */
const why: Request<{ text: string; task: TaskRef }, { name: string; step: number; text: string } | null> = "why";

/** The reason for the selected task's place, in the algorithm's own sentence. */
export function WhyHere() {
  const reason = useAnswer(
    why,
    useComputed(() => selectedTask.value && { task: selectedTask.value }),
    { title: RECORDING, stopped: () => command({ type: "select", task: null }) },
  )?.reply;
  if (!reason) return null;
  const showDecision = () => {
    question.value = { step: reason.step };
    showPanel("Explain");
  };
  return (
    <section class="stack why-here" aria-live="polite">
      <h2>Why is {reason.name} here?</h2>
      <p>{reason.text}</p>
      {reason.step >= 0 && (
        <button type="button" class="link" onClick={showDecision}>
          Show this decision
        </button>
      )}
    </section>
  );
}
