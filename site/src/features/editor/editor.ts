// CodeMirror as a view of the document. It has no history of its own: undo is the store's.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap } from "@codemirror/commands";
import { json } from "@codemirror/lang-json";
import {
  bracketMatching,
  foldGutter,
  foldKeymap,
  HighlightStyle,
  indentOnInput,
  syntaxHighlighting,
} from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { Annotation, type Extension, type Text } from "@codemirror/state";
import { drawSelection, EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { effect, untracked } from "@preact/signals";
import { faults, upToDate } from "../../document/run";
import { change, text } from "../../document/store";
import type { Fault } from "../../document/types";
import { completion } from "./completion";
import { faultToShow } from "./faults";
import { followSelection, selectedLine } from "./selected-task";

const fromStore = Annotation.define<boolean>();

const extensions: Extension = [
  lineNumbers(),
  foldGutter(),
  drawSelection(),
  highlightActiveLine(),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  json(),
  completion,
  selectedLine,
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.propertyName, color: "var(--ink)" },
      { tag: tags.string, color: "var(--good)" },
      { tag: [tags.number, tags.bool, tags.null], color: "var(--data)", fontWeight: "600" },
    ]),
  ),
  keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...searchKeymap, ...foldKeymap]),
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({ "aria-label": "Scenario JSON", tabindex: "0" }),
  // A dropped file is an import, and is not to be inserted as text.
  EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
  EditorView.updateListener.of(({ docChanged, transactions, state }) => {
    if (docChanged && !transactions.some((t) => t.annotation(fromStore))) change(state.doc.toString(), "typing");
  }),
];

/** Puts the editor in an element, and returns the function that takes it out again. */
export function mountEditor(parent: HTMLElement): () => void {
  const view = new EditorView({ parent, doc: text.peek(), extensions });
  const watchers = [
    effect(() => showText(view, text.value)),
    followSelection(view),
    effect(() => {
      if (!upToDate.value) return;
      const marks = faults.value.filter((fault) => fault.line).map((fault) => diagnostic(view.state.doc, fault));
      untracked(() => view.dispatch(setDiagnostics(view.state, marks)));
    }),
    effect(() => {
      if (!faultToShow.value) return;
      const { from, to } = diagnostic(view.state.doc, faultToShow.value);
      view.dispatch({
        selection: { anchor: from, head: to },
        effects: EditorView.scrollIntoView(from, { y: "center" }),
      });
      view.focus();
      faultToShow.value = null;
    }),
  ];
  return () => {
    for (const stop of watchers) stop();
    view.destroy();
  };
}

/** Replaces only the part that differs, so that the cursor, the folds and the scroll stay. */
function showText(view: EditorView, newText: string) {
  const old = view.state.doc.toString();
  if (old === newText) return;
  const wanted = view.state.toText(newText).toString();
  const shorter = Math.min(old.length, wanted.length);
  let [head, tail] = [0, 0];
  while (head < shorter && old[head] === wanted[head]) head++;
  while (tail < shorter - head && old[old.length - 1 - tail] === wanted[wanted.length - 1 - tail]) tail++;
  const changes = { from: head, to: old.length - tail, insert: wanted.slice(head, wanted.length - tail) };
  view.dispatch({ changes, annotations: fromStore.of(true) });
}

function diagnostic(doc: Text, { line = 1, column = 1, endLine = line, endColumn = column, message }: Fault) {
  return { from: offset(doc, line, column), to: offset(doc, endLine, endColumn), severity: "error" as const, message };
}

/** The engine counts columns in characters, and CodeMirror in UTF-16 units. */
function offset(doc: Text, lineNumber: number, column: number): number {
  const line = doc.line(Math.min(lineNumber, doc.lines));
  let units = 0;
  for (let n = 1; n < column && units < line.length; n++) units += (line.text.codePointAt(units) ?? 0) > 0xffff ? 2 : 1;
  return line.from + units;
}
