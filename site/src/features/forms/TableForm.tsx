import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../ui/Button";
import { formatNumber } from "../../ui/format";
import { showPanel } from "../../ui/open-panel";
import type { Op } from "./apply";
import { Details } from "./Details";
import { Grid } from "./Grid";
import { Picker } from "./Picker";
import { chosenRows, fieldInFocus } from "./state";
import type { TableName } from "./types";
import { type Form, useForm } from "./use-form";

interface Props {
  table: TableName;
  title: string;
  /** A line that says what the table is for. */
  lead?: string;
  /** What stands in for a table without rows. */
  empty?: string;
  /** Shown above the table. */
  above?(form: Form): ComponentChildren;
  /** The buttons that add rows, by their labels. */
  adds(form: Form): Record<string, Omit<Op, "do">>;
  detailsOpen?: boolean;
}

/** A longer table has a way to go to a row by name. */
const LONG = 12;

/** A table, the buttons that add to it, and the rest of its chosen row. */
export function TableForm({ table, title, lead, empty, above, adds, detailsOpen }: Props) {
  const form = useForm(table);
  const buttons = useRef<HTMLDivElement>(null);
  const emptied = typeof form !== "string" && form.current && form.sheet.total === 0 && form.wanted.value !== null;
  useLayoutEffect(() => {
    if (!emptied) return;
    form.wanted.value = null;
    buttons.current?.querySelector("button")?.focus();
  });
  if (typeof form === "string") return <Unavailable reason={form} />;

  const { sheet, chosen } = form;
  const goTo = (row: number) => {
    chosenRows[table].value = row;
    form.wanted.value = { row, field: "" };
    return undefined;
  };
  const add = async (op: Omit<Op, "do">) => {
    const outcome = await form.apply({ do: "add", ...op }, { field: "" });
    if (outcome && !outcome.refused) goTo(outcome.row);
  };
  return (
    <section class="form-section" aria-label={title} onFocusIn={(event) => explain(form, event)}>
      <div class="form-head">
        <h2>
          {title} <span class="form-count">{formatNumber(sheet.total)}</span>
        </h2>
        {above?.(form)}
        {sheet.total > LONG && (
          <Picker
            attributes={{ class: "form-tool", "aria-label": `Go to one of the ${title.toLowerCase()}` }}
            title="Go to"
            face="Go to"
            search={{ among: [table], workflow: sheet.workflow }}
            choose={({ index }) => goTo(index)}
          />
        )}
      </div>
      {lead && <p class="form-note">{lead}</p>}
      {sheet.generated && (
        <p class="form-note">
          This workflow is generated: see Workflows for its size and seed. A change here writes it out.
        </p>
      )}
      {sheet.total > 0 ? <Grid form={form} label={title} /> : <p class="form-note">{empty}</p>}
      <div class="form-adds" ref={buttons}>
        {Object.entries(adds(form)).map(([label, op], i) => (
          <Button key={i} disabled={sheet.locked} onClick={() => add(op)}>
            <span aria-hidden="true">+ </span>
            {label}
          </Button>
        ))}
      </div>
      {form.faultsAt(undefined).map(({ message }) => (
        <p key={message} class="form-fault" role="alert">
          {message}
        </p>
      ))}
      {chosen && sheet.details.length > 0 && <MoreAbout form={form} title={chosen.title} initiallyOpen={detailsOpen} />}
    </section>
  );
}

function MoreAbout({ form, title, initiallyOpen }: { form: Form; title: string; initiallyOpen?: boolean }) {
  const isOpen = useSignal(Boolean(initiallyOpen));
  const faults = form.faultsAt(form.chosen ?? undefined);
  const hasFault = faults.some(({ field }) => form.sheet.details.some(({ name }) => name === field));
  return (
    <details open={isOpen.value || hasFault} onToggle={(event) => (isOpen.value = event.currentTarget.open)}>
      <summary>More about {title}</summary>
      <Details form={form} />
    </details>
  );
}

/** The fields of a table that has one row. */
export function SingleForm({ table, title }: Pick<Props, "table" | "title">) {
  const form = useForm(table);
  return typeof form === "string" ? null : (
    <section class="form-section" aria-label={title} onFocusIn={(event) => explain(form, event)}>
      <h2>{title}</h2>
      <Details form={form} />
    </section>
  );
}

function explain({ sheet }: Form, { target }: FocusEvent) {
  const name = (target as HTMLElement).dataset.field;
  fieldInFocus.value = [...sheet.columns, ...sheet.details].find((field) => field.name === name) ?? fieldInFocus.peek();
}

function Unavailable({ reason }: { reason: string }) {
  return reason === "" ? null : (
    <p class="form-fault form-unavailable">
      There is nothing to show here: {reason}.{" "}
      <button type="button" class="link" onClick={() => showPanel("JSON")}>
        Show the JSON
      </button>
    </p>
  );
}
