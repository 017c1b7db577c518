// Completes field names and values, and shows their meaning under the pointer.

import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  pickedCompletion,
  startCompletion,
} from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import { type EditorView, hoverTooltip, type Tooltip } from "@codemirror/view";
import { isPunctuation, positionAt, unquoted } from "./position";
import { fieldsAt, type Suggestion, valuesAt } from "./suggestions";

export const completion: Extension = [autocompletion({ override: [complete], icons: false }), hoverTooltip(meaningAt)];

/** What a new field's value starts as. The cursor goes in the middle. */
const emptyValues: Record<string, string> = { string: '""', array: "[]", object: "{}" };

async function complete({ state, pos, explicit }: CompletionContext): Promise<CompletionResult | null> {
  const { path, isName, from, to, others } = positionAt(state.doc.toString(), pos);
  const token = state.sliceDoc(from, to);
  const isPastString = pos === to && token.length > 1 && token.endsWith('"');
  if (isPastString || (!explicit && pos === from)) return null;
  const start = pos > from && token.startsWith('"') ? from + 1 : from;
  const typed = state.sliceDoc(start, pos);
  const found = isName
    ? (await fieldsAt(path, typed)).filter(({ name }) => !others.includes(name))
    : await valuesAt(path, typed);
  const options = found.map((suggestion) => ({
    label: suggestion.name,
    detail: suggestion.required ? "required" : suggestion.detail,
    info: suggestion.meaning,
    boost: suggestion.required ? 1 : 0,
    apply: (view: EditorView, picked: Completion) => insert(view, suggestion, picked),
  }));
  return { from: start, options };
}

/** Replaces the word at the cursor, and supplies the quotes, colon and commas that it lacks. */
function insert(view: EditorView, { name, type = "" }: Suggestion, picked: Completion) {
  const { isName, from, to, before, after } = positionAt(view.state.doc.toString(), view.state.selection.main.head);
  const isNewField = isName && after !== ":";
  const word = !isName && type === "boolean" ? name : JSON.stringify(name);
  const value = isNewField ? (emptyValues[type] ?? "") : "";
  const head = isNewField ? `${word}: ` : word;
  const tail = isNewField && !isPunctuation(after) ? "," : "";
  const changes = [{ from, to, insert: head + value + tail }];
  if (isNewField && before !== "{" && before !== ",") {
    const end = view.state.sliceDoc(0, from).trimEnd().length;
    changes.unshift({ from: end, to: end, insert: "," });
  }
  view.dispatch({
    changes,
    selection: { anchor: from + changes.length - 1 + head.length + value.length / 2 },
    annotations: pickedCompletion.of(picked),
    userEvent: "input.complete",
    scrollIntoView: true,
  });
  if (isNewField) startCompletion(view);
}

async function meaningAt({ state }: EditorView, pos: number): Promise<Tooltip | null> {
  const { path, isName, from, to } = positionAt(state.doc.toString(), pos);
  const word = unquoted(state.sliceDoc(from, to));
  const known = await (isName ? fieldsAt : valuesAt)(path, word);
  const meaning = known.find(({ name }) => name === word)?.meaning;
  if (!meaning) return null;
  const dom = Object.assign(document.createElement("div"), { className: "editor-meaning", textContent: meaning });
  return { pos: from, end: to, above: true, create: () => ({ dom }) };
}
