import { useId } from "preact/hooks";
import { Control, type ControlProps, Heading, nameOf } from "./Control";
import type { Form } from "./use-form";

/** The fields of the chosen row that have no column. */
export function Details({ form }: { form: Form }) {
  const row = form.chosen;
  return (
    row && (
      <div class="form-details" key={`${form.sheet.workflow} ${row.index}`}>
        {form.sheet.details.map((field) => (
          <Detail key={field.name} {...{ form, row, field }} />
        ))}
      </div>
    )
  );
}

function Detail({ form, row, field }: Omit<ControlProps, "attributes">) {
  const id = useId();
  const fault = form.faultsAt(row).find((each) => each.field === field.name);
  const attributes = {
    id,
    "data-field": field.name,
    "aria-label": nameOf(field, row),
    "aria-invalid": fault && true,
    "aria-describedby": `${id}-note`,
  };
  return (
    <div class="form-detail" data-control={field.control}>
      <label for={id} title={field.help}>
        <Heading field={field} />
      </label>
      <Control {...{ form, row, field, attributes }} />
      {fault ? (
        <p key="fault" id={`${id}-note`} class="form-fault" role="alert">
          {fault.message}
        </p>
      ) : (
        <p key="help" id={`${id}-note`} hidden>
          {field.help}
        </p>
      )}
    </div>
  );
}
