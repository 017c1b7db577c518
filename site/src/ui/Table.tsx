import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { formatNumber } from "./format";
import "./table.css";
import { useSize } from "./use-size";

export interface Column<Row> {
  name: string;
  /** Shown on hover. */
  meaning?: string;
  unit?: string;
  /** What the column sorts by, and shows unless it has a cell. Null is blank and sorts last. */
  value(row: Row): number | string | null;
  cell?(row: Row): ComponentChildren;
  /** Text is set left; the default, numbers, right. */
  text?: boolean;
}

interface Props<Row> {
  label: string;
  /** The first column heads the rows. */
  columns: Column<Row>[];
  rows: Row[];
  sortable?: boolean;
  highlighted?(row: Row): boolean;
  /** A row to keep in sight. */
  reveal?: Row;
}

/** Every row is this high (table.css), so those out of sight need not be in the DOM. */
const ROW_HEIGHT = 28;
const SPARE_ROWS = 40;

/** A table of any length. It scrolls within whatever height its container allows. */
export function Table<Row>({ label, columns, rows, sortable, highlighted, reveal }: Props<Row>) {
  const box = useRef<HTMLElement>(null);
  const { height } = useSize(box);
  const [topRow, setTopRow] = useState(0);
  const [order, setOrder] = useState({ name: "", sign: 1 });
  const sortColumn = columns.find((column) => column.name === order.name);
  const sorted = useMemo(() => (sortColumn ? sortRows(rows, sortColumn, order.sign) : rows), [rows, order]);

  useLayoutEffect(() => {
    const index = reveal === undefined ? -1 : sorted.indexOf(reveal);
    if (index < 0 || !box.current) return;
    const [top, { scrollTop, clientHeight }] = [index * ROW_HEIGHT, box.current];
    if (top < scrollTop || top > scrollTop + clientHeight - 3 * ROW_HEIGHT)
      box.current.scrollTop = top - clientHeight / 3;
  }, [reveal]);

  const first = Math.max(0, Math.min(topRow, sorted.length) - SPARE_ROWS);
  const last = Math.min(sorted.length, topRow + Math.ceil(height / ROW_HEIGHT) + SPARE_ROWS);
  const sortBy = (name: string) => setOrder({ name, sign: name === order.name ? -order.sign : 1 });
  return (
    <section
      ref={box}
      class="table"
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      onScroll={(event) => setTopRow(Math.floor(event.currentTarget.scrollTop / ROW_HEIGHT))}
    >
      <table aria-label={label} aria-rowcount={sorted.length + 1}>
        <thead>
          <tr aria-rowindex={1}>
            {columns.map((column) => (
              <Heading
                key={column.name}
                column={column}
                sign={column === sortColumn ? order.sign : 0}
                onSort={sortable ? () => sortBy(column.name) : undefined}
              />
            ))}
          </tr>
        </thead>
        <tbody>
          <Gap rows={first} />
          {sorted.slice(first, last).map((row, i) => (
            <tr key={first + i} aria-rowindex={first + i + 2} class={highlighted?.(row) ? "highlighted" : undefined}>
              {columns.map((column, c) => (
                <Cell key={column.name} column={column} row={row} heads={c === 0} />
              ))}
            </tr>
          ))}
          <Gap rows={sorted.length - last} />
        </tbody>
      </table>
    </section>
  );
}

function Heading<Row>({ column, sign, onSort }: { column: Column<Row>; sign: number; onSort?(): void }) {
  const name = (
    <>
      {column.meaning ? <abbr title={column.meaning}>{column.name}</abbr> : column.name}
      {column.unit && <span class="unit"> {column.unit}</span>}
    </>
  );
  const direction = sign > 0 ? "ascending" : "descending";
  return (
    <th scope="col" class={column.text ? "text" : undefined} aria-sort={sign === 0 ? undefined : direction}>
      {onSort ? (
        <button type="button" onClick={onSort}>
          {name}
        </button>
      ) : (
        name
      )}
    </th>
  );
}

function Cell<Row>({ column, row, heads }: { column: Column<Row>; row: Row; heads: boolean }) {
  const value = column.value(row);
  const content = column.cell?.(row) ?? (typeof value === "number" ? formatNumber(value) : value);
  const shared = { class: column.text ? "text" : undefined, title: typeof value === "string" ? value : undefined };
  return heads ? (
    <th scope="row" {...shared}>
      {content}
    </th>
  ) : (
    <td {...shared}>{content}</td>
  );
}

/** Stands in for rows that are out of sight. */
export function Gap({ rows, each = ROW_HEIGHT }: { rows: number; each?: number }) {
  return rows > 0 ? <tr class="gap" style={{ height: `${rows * each}px` }} /> : null;
}

const names = new Intl.Collator("en", { numeric: true });

function sortRows<Row>(rows: Row[], column: Column<Row>, sign: number): Row[] {
  return rows.toSorted((rowA, rowB) => {
    const [a, b] = [column.value(rowA), column.value(rowB)];
    if (a === null || b === null) return Number(a === null) - Number(b === null);
    return sign * (typeof a === "number" && typeof b === "number" ? a - b : names.compare(String(a), String(b)));
  });
}
