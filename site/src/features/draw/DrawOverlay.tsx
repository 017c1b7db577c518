import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { focusCanvas, onCanvas } from "../../canvas/player";
import type { Box } from "../../canvas/protocol";
import { applyStroke } from "./strokes";
import "./draw.css";

interface Renaming {
  workflow: string;
  task: string;
  box: Box;
}

const renaming = signal<Renaming | null>(null);
const said = signal("");

onCanvas("rename", (message) => {
  renaming.value = message;
});
onCanvas("said", ({ text }) => {
  said.value = text;
});

/** The parts of drawing that need the DOM: a name's input, and words for screen readers. */
export function DrawOverlay() {
  const request = renaming.value;
  return (
    <>
      {request && <NameInput key={request} request={request} />}
      <p class="unseen" aria-live="polite">
        {said}
      </p>
    </>
  );
}

function NameInput({ request }: { request: Renaming }) {
  const { workflow, task, box } = request;
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    input.current?.focus({ preventScroll: true });
    input.current?.select();
  }, []);

  function finish(name: string) {
    if (renaming.peek() !== request) return;
    renaming.value = null;
    if (name !== "" && name !== task) applyStroke({ action: "rename", workflow, task, to: name, pins: [] });
  }

  return (
    <input
      ref={input}
      type="text"
      class="task-name"
      aria-label={`New name for ${task}`}
      defaultValue={task}
      autocapitalize="off"
      autocomplete="off"
      enterkeyhint="done"
      spellcheck={false}
      style={{
        "--x": `${box.x + box.width / 2}px`,
        "--y": `${box.y + box.height / 2}px`,
        "--width": `${Math.max(box.width + 8, 150)}px`,
        height: `${Math.max(box.height + 8, 32)}px`,
      }}
      onBlur={({ currentTarget }) => finish(currentTarget.value.trim())}
      onKeyDown={(event) => {
        // Undo belongs to the text being typed, not to the document.
        event.stopPropagation();
        if (event.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
        event.preventDefault();
        finish(event.key === "Enter" ? event.currentTarget.value.trim() : "");
        focusCanvas();
      }}
    />
  );
}
