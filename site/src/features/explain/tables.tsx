import { useMemo } from "preact/hooks";
import { pickTask } from "../../canvas/selection";
import { type Column, Table } from "../../ui/Table";
import type { Decision, Heading, Row } from "./decision";

function numberColumns(headings: Heading[]): Column<Row>[] {
  return headings.map((heading, c) => ({
    ...heading,
    value: (row) => row.cells[c] ?? null,
    cell: (row) => (row.changed?.includes(c) ? <mark>{row.cells[c]}</mark> : undefined),
  }));
}

const isCurrent = (row: Row) => row.current === true;

/** The table that the paper would print, with this step's changes marked. */
export function TaskValues({ decision: { workflow, tasks, instances } }: { decision: Decision }) {
  const rows = useMemo(() => tasks.rows.map((row, task) => ({ ...row, task })), [tasks]);
  const columns: Column<Row & { task: number }>[] = [
    {
      name: "Task",
      text: true,
      value: (row) => row.name,
      cell: ({ task, name }) => (
        <button
          type="button"
          class="link"
          title={`Why is ${name} where it is?`}
          onClick={() => pickTask({ workflow, task })}
        >
          {name}
        </button>
      ),
    },
    ...numberColumns(tasks.columns),
    { name: "Runs on", text: true, value: (row) => instances[row.task] ?? null },
  ];
  return (
    <section class="stack task-values">
      <h2>
        Tasks
        {tasks.columns.length > 0 && (
          <span>
            <mark>boxed</mark> changed in this step
          </span>
        )}
      </h2>
      <Table label="Task values" columns={columns} rows={rows} highlighted={isCurrent} reveal={rows.find(isCurrent)} />
    </section>
  );
}

export function Candidates({ decision: { candidates, considered } }: { decision: Decision }) {
  const { rows } = candidates;
  if (rows.length === 0) return null;
  const columns: Column<Row>[] = [
    {
      name: "Instance",
      text: true,
      value: (row) => row.name,
      cell: ({ name, current, verdict }) => (
        <>
          {name} <small class={current ? "chosen" : "muted"}>{verdict}</small>
        </>
      ),
    },
    ...numberColumns(candidates.columns),
  ];
  return (
    <section class="stack candidates">
      <h2>
        Candidates
        {considered > rows.length && (
          <span>
            the closest {rows.length} of {considered}
          </span>
        )}
      </h2>
      <Table label="Candidates" columns={columns} rows={rows} highlighted={isCurrent} />
    </section>
  );
}

/** The meanings that hovering shows, for keyboards and touch screens. */
export function Glossary({ headings }: { headings: Heading[] }) {
  if (headings.length === 0) return null;
  const meanings = new Map(headings.map(({ name, meaning }) => [name, meaning]));
  return (
    <details class="glossary">
      <summary>What the columns mean</summary>
      <dl>
        {[...meanings].map(([name, meaning]) => (
          <div key={name}>
            <dt>{name}</dt> <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
