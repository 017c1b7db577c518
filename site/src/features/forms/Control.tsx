import { Picker } from "./Picker";
import { Typed } from "./Typed";
import type { Choice, Field, Row } from "./types";
import type { Form } from "./use-form";

export interface ControlAttributes {
  id?: string;
  class?: string;
  tabIndex?: number;
  disabled?: boolean;
  "aria-label"?: string;
  "aria-invalid"?: boolean;
  "aria-describedby"?: string;
  "data-field"?: string;
}

export interface ControlProps {
  form: Form;
  row: Row;
  field: Field;
  attributes: ControlAttributes;
}

/** The control for one field of one row. */
export function Control(props: ControlProps) {
  const { form, row, field, attributes } = props;
  const value = row.values[field.name] ?? "";
  const at = { row: row.index, field: field.name };
  const set = (to: string) => form.apply({ do: "set", row: row.index, values: { [field.name]: to } }, at);

  if (field.control === "word") {
    return (
      <select
        {...attributes}
        disabled={field.locked}
        value={value || field.empty}
        onChange={(event) => set(event.currentTarget.value)}
      >
        {field.choices?.map((choice) => (
          <option key={choice}>{choice}</option>
        ))}
      </select>
    );
  }
  if (!field.among) return <Typed {...props} />;

  const several = field.control === "several";
  const tick = ({ name, chosen }: Choice) => form.apply({ do: chosen ? "untick" : "tick", ...at, text: name }, at);
  return (
    <Picker
      attributes={{
        ...attributes,
        disabled: field.locked,
        "aria-label": `${attributes["aria-label"]}: ${value || field.empty || "not set"}`,
      }}
      title={field.label}
      face={value || <span class="muted">{field.empty}</span>}
      search={{ among: field.among, table: form.table, workflow: form.sheet.workflow, ...at }}
      several={several}
      none={several ? undefined : field.empty}
      choose={async (choice) => (await (several ? tick(choice) : set(choice.name)))?.refused?.message}
    />
  );
}

/** What a control is called in full. */
export function nameOf(field: Field, row: Row): string {
  return row.title ? `${field.label} of ${row.title}` : field.label;
}

export function Heading({ field }: { field: Field }) {
  return (
    <>
      {field.label}
      {field.unit && <span class="unit"> {field.unit}</span>}
    </>
  );
}
