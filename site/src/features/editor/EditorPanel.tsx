import { useLayoutEffect, useRef } from "preact/hooks";
import { faults } from "../../document/run";
import { mountEditor } from "./editor";
import { describeFault, showFault } from "./faults";
import "./editor.css";

export function EditorPanel() {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (host.current ? mountEditor(host.current) : undefined), []);
  return (
    <div class="editor">
      <div class="editor-text" ref={host} />
      {faults.value.length > 0 && (
        <ul class="editor-faults" aria-label="Faults">
          {faults.value.map((fault, i) => (
            <li key={i}>
              <button type="button" onClick={() => showFault(fault)}>
                {describeFault(fault)}
              </button>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
