import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Gap } from "../../ui/Table";
import { useSize } from "../../ui/use-size";
import { Control, Heading, nameOf } from "./Control";
import { chosenRows } from "./state";
import type { Row } from "./types";
import type { Form } from "./use-form";
import "./grid.css";

/** Every row is this high (grid.css), so those out of sight need not be fetched. */
const ROW_HEIGHT = 32;
const PAGE_ROWS = 8;
/** Stands for the delete button where a field's name would. */
const DELETE = "(delete)";

/** An editable table of any length. Tab crosses the chosen row; the arrows and Enter change rows. */
export function Grid({ form, label }: { form: Form; label: string }) {
  const { sheet, wanted } = form;
  const box = useRef<HTMLDivElement>(null);
  const chosen = chosenRows[form.table];
  const { height } = useSize(box);

  useLayoutEffect(() => {
    form.rowsInSight.value = Math.max(form.rowsInSight.peek(), Math.floor(height / ROW_HEIGHT));
  }, [height]);
  useLayoutEffect(() => reveal(box.current, Math.min(chosen.peek(), sheet.total - 1)), [chosen.value, wanted.value]);
  useLayoutEffect(() => {
    if (!wanted.value || !form.current) return;
    const { row, field } = wanted.value;
    const index = Math.min(row, sheet.total - 1);
    reveal(box.current, index);
    const cells = [...(box.current?.querySelectorAll<HTMLElement>(`[data-row="${index}"] [data-field]`) ?? [])];
    const cell = cells.find(({ dataset }) => dataset.field === field) ?? cells[0];
    if (!cell) return;
    wanted.value = null;
    cell.focus();
    if (cell instanceof HTMLInputElement) cell.select();
  });

  function onKeyDown(event: KeyboardEvent) {
    const { field } = (event.target as HTMLElement).dataset;
    const row = field === undefined ? undefined : rowAfter(event, form.chosen?.index ?? 0, wanted.peek()?.row);
    if (field === undefined || row === undefined) return;
    event.preventDefault();
    wanted.value = { row: Math.max(0, Math.min(row, sheet.total - 1)), field };
  }

  function onPaste(event: ClipboardEvent) {
    const { field } = (event.target as HTMLElement).dataset;
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const isOneValue = event.target instanceof HTMLInputElement && !/[\t\n]/.test(text.trimEnd());
    if (field === undefined || text === "" || isOneValue) return;
    event.preventDefault();
    const at = { row: form.chosen?.index ?? 0, field };
    form.apply({ do: "paste", ...at, text }, at);
  }

  const first = sheet.rows[0]?.index ?? 0;
  const tabbable =
    sheet.rows.find((row) => row === form.chosen) ?? sheet.rows[form.topRow.peek() - first] ?? sheet.rows[0];
  return (
    <div
      ref={box}
      class="form-grid"
      data-table={form.table}
      onScroll={(event) => (form.topRow.value = Math.floor(event.currentTarget.scrollTop / ROW_HEIGHT))}
    >
      <table aria-label={label} aria-rowcount={sheet.total + 1} onKeyDown={onKeyDown} onPaste={onPaste}>
        <thead>
          <tr aria-rowindex={1}>
            {sheet.columns.map((field) => (
              <th
                key={field.name}
                scope="col"
                data-control={field.control}
                style={{ "--letters": field.label.length }}
                title={field.help}
              >
                <Heading field={field} />
              </th>
            ))}
            <th scope="col" data-control="delete">
              <span class="unseen">Delete</span>
            </th>
          </tr>
        </thead>
        <tbody>
          <Gap each={ROW_HEIGHT} rows={first} />
          {sheet.rows.map((row) => (
            <GridRow key={`${sheet.workflow} ${row.index}`} form={form} row={row} tabbable={row === tabbable} />
          ))}
          <Gap each={ROW_HEIGHT} rows={sheet.total - first - sheet.rows.length} />
        </tbody>
      </table>
    </div>
  );
}

function GridRow({ form, row, tabbable }: { form: Form; row: Row; tabbable: boolean }) {
  const faultsId = useId();
  const { columns, details } = form.sheet;
  const isChosen = row === form.chosen;
  // The form below shows the faults of the chosen row's other fields.
  const faults = form.faultsAt(row).filter(({ field }) => !isChosen || !details.some(({ name }) => name === field));
  const tabIndex = tabbable ? 0 : -1;

  async function remove() {
    const outcome = await form.apply({ do: "delete", row: row.index }, { row: row.index, field: "" });
    if (outcome && !outcome.refused) form.wanted.value = { row: row.index, field: DELETE };
  }
  const labelOf = (name: string) => [...columns, ...details].find((field) => field.name === name)?.label;
  return (
    <>
      <tr
        aria-rowindex={row.index + 2}
        data-row={row.index}
        aria-current={isChosen || undefined}
        onFocusIn={() => (chosenRows[form.table].value = row.index)}
      >
        {columns.map((field) => {
          const invalid = faults.some((fault) => fault.field === field.name);
          const attributes = {
            tabIndex,
            "data-field": field.name,
            "aria-label": nameOf(field, row),
            "aria-invalid": invalid || undefined,
            "aria-describedby": invalid ? faultsId : undefined,
          };
          return (
            <td key={field.name} data-control={field.control}>
              <Control {...{ form, row, field, attributes }} />
            </td>
          );
        })}
        <td data-control="delete">
          <Button
            look="quiet"
            icon="close"
            label={`Delete ${row.title}`}
            tabIndex={tabIndex}
            data-field={DELETE}
            disabled={form.sheet.locked}
            onClick={remove}
          />
        </td>
      </tr>
      {faults.length > 0 && (
        <tr>
          <td colSpan={columns.length + 1}>
            <div id={faultsId} class="form-fault" role="alert">
              {faults.map(({ field, message }, i) => (
                <p key={i}>
                  {labelOf(field) && <strong>{labelOf(field)} · </strong>}
                  {message}
                </p>
              ))}
            </div>
          </td>
        </tr>
      )}
    </>
  );
}

/** The row that a key leads to. Keys count from the row that is on its way, if there is one. */
function rowAfter(event: KeyboardEvent, chosen: number, from = chosen): number | undefined {
  const { key, target, shiftKey, ctrlKey, metaKey, altKey, isComposing } = event;
  if (altKey || isComposing) return undefined;
  if (ctrlKey || metaKey) return { Home: 0, End: Number.POSITIVE_INFINITY }[key];
  if (key === "Enter") return target instanceof HTMLButtonElement ? undefined : from + (shiftKey ? -1 : 1);
  if (target instanceof HTMLSelectElement) return undefined;
  return { ArrowDown: from + 1, ArrowUp: from - 1, PageDown: from + PAGE_ROWS, PageUp: from - PAGE_ROWS }[key];
}

function reveal(box: HTMLElement | null, row: number) {
  if (!box) return;
  const top = row * ROW_HEIGHT;
  // The heading takes one row's height.
  box.scrollTop = Math.min(top, Math.max(box.scrollTop, top + 2 * ROW_HEIGHT - box.clientHeight));
}
