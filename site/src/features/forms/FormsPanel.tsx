import { batch, computed, effect, untracked, useSignalEffect } from "@preact/signals";
import { useEffect, useId, useLayoutEffect, useRef } from "preact/hooks";
import { player } from "../../canvas/player";
import { pickTask, selectedTask } from "../../canvas/selection";
import { locks } from "../../document/locks";
import { result } from "../../document/run";
import { reader } from "../../document/use-reply";
import { Button } from "../../ui/Button";
import { focusNextTab } from "../../ui/tabs";
import { startBlank } from "./blank";
import { sections } from "./sections";
import { chosenRows, fieldInFocus, section, sectionNames, workflow } from "./state";
import "./forms.css";

const followedWorkflow = computed(() => player.value.chosen);

export function FormsPanel() {
  const id = useId();
  const panel = useRef<HTMLDivElement>(null);
  const Section = sections[section.value];
  const isLocked = section.value === "Hardware" ? locks.value.platform : locks.value.workflows;
  const isInTasks = () =>
    Boolean(document.activeElement?.closest("[data-table=tasks], [data-table=times], [data-table=costs]"));
  const pickChosen = () => isInTasks() && pickTask({ workflow: workflow.peek(), task: chosenRows.tasks.peek() });

  useEffect(() => () => reader.close(), []);
  useLayoutEffect(() => {
    fieldInFocus.value = null;
  }, [Section]);
  // While the focus is in the forms, the picture's selection is only an echo of theirs, and may be late.
  useLayoutEffect(
    () =>
      effect(() => {
        const task = selectedTask.value;
        const followed = task?.workflow ?? followedWorkflow.value;
        if (followed < 0 || panel.current?.contains(document.activeElement)) return;
        batch(() => {
          workflow.value = followed;
          if (task) chosenRows.tasks.value = task.task;
        });
      }),
    [],
  );
  // A new task can be selected only once the picture has it.
  useSignalEffect(() => {
    if (result.value) untracked(pickChosen);
  });

  return (
    <div class="forms" ref={panel} onFocusIn={pickChosen} onPaste={keepPastedText}>
      <div class="row forms-start">
        <p class="grow muted">
          {isLocked
            ? "The exercise locks this part. To change it, leave the exercise in the Learn tab."
            : "Every change is scheduled at once."}
        </p>
        <Button icon="edit" onClick={startBlank}>
          Start from blank
        </Button>
      </div>
      <div
        class="forms-tabs"
        role="tablist"
        aria-label="What to edit"
        onKeyDown={(event) => focusNextTab(event)?.click()}
      >
        {sectionNames.map((name) => (
          <button
            key={name}
            type="button"
            role="tab"
            aria-selected={name === section.value}
            aria-controls={id}
            tabIndex={name === section.value ? 0 : -1}
            onClick={() => (section.value = name)}
          >
            {name}
          </button>
        ))}
      </div>
      <div id={id} key={section.value} class="forms-section" role="tabpanel" aria-label={section.value}>
        <Section />
      </div>
      <Hint />
    </div>
  );
}

/** A spreadsheet copies a picture of the cells too, which the page would take for a file to import. */
function keepPastedText(event: ClipboardEvent) {
  if (event.clipboardData?.getData("text/plain") && (event.target as HTMLElement).dataset.field)
    event.stopPropagation();
}

function Hint() {
  const field = fieldInFocus.value;
  return (
    <p class="form-hint">
      {field && <strong>{field.label}. </strong>}
      {field?.help}
    </p>
  );
}
