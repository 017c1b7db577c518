import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { text } from "../../document/store";
import type { ControlProps } from "./Control";

/** A refusal waits for a pause, since "0." and an empty field are on the way to good values. */
const PAUSE_MS = 500;

/**
 * A field that is applied as it is typed in. What is typed stays as it is while the field has the
 * focus, unless the document changes some other way. Leaving it refused, or Escape, puts back what it held.
 */
export function Typed({ form, row, field, attributes }: ControlProps) {
  const value = row.values[field.name] ?? "";
  const draft = useSignal<string | null>(null);
  const typing = useRef({ focused: false, waiting: 0, original: "", refusal: "", applied: false, left: "" }).current;
  const at = { row: row.index, field: field.name };

  async function send(typed: string) {
    draft.value = typed;
    typing.waiting++;
    const group = [form.table, form.sheet.workflow, row.index, field.name].join();
    const outcome = await form.apply({ do: "set", row: row.index, values: { [field.name]: typed } }, null, group);
    typing.waiting--;
    typing.left = text.peek();
    if (outcome) typing.refusal = outcome.refused?.message ?? "";
    if (outcome && !outcome.refused) typing.applied = true;
    if (!typing.focused) await leave();
    else if (typing.refusal)
      setTimeout(() => draft.peek() === typed && typing.refusal && form.refuse(at, typing.refusal), PAUSE_MS);
  }

  async function leave() {
    const { refusal, waiting, applied, original } = typing;
    if (!refusal || waiting > 0) return;
    typing.refusal = "";
    draft.value = null;
    // The keys before the refused one were applied, and are of no use alone.
    if (applied) await send(original);
    form.refuse(at, refusal);
  }

  useLayoutEffect(() => {
    if (draft.peek() === null || typing.waiting > 0 || !form.current) return;
    if (typing.focused && typing.left === text.peek()) return;
    draft.value = null;
    typing.refusal = "";
  });

  const shared = {
    ...attributes,
    readOnly: field.locked,
    value: draft.value ?? value,
    placeholder: row.empty[field.name] ?? field.empty,
    onInput({ currentTarget }: { currentTarget: { value: string } }) {
      if (draft.peek() === null) Object.assign(typing, { original: value, applied: false });
      send(currentTarget.value);
    },
    onFocus() {
      typing.focused = true;
    },
    onBlur() {
      typing.focused = false;
      if (typing.refusal) leave();
      else if (typing.waiting === 0 && form.current) draft.value = null;
    },
    onKeyDown({ key }: KeyboardEvent) {
      if (key === "Escape" && draft.peek() !== null) send(typing.original);
    },
  };
  if (field.control === "lines") return <textarea {...shared} rows={5} />;
  // A count can be a word, and a position can have a sign.
  const inputMode = field.control === "number" && !["count", "x", "y"].includes(field.name) ? "decimal" : "text";
  return (
    <input {...shared} type="text" inputMode={inputMode} autocomplete="off" autocapitalize="off" spellcheck={false} />
  );
}
