import { useEffect } from "preact/hooks";
import { meanings } from "../../document/meanings";
import { result } from "../../document/run";
import { changeSettings } from "../../document/settings";
import { Button } from "../../ui/Button";
import { counted, formatPercent, formatRate } from "../../ui/format";
import { type Column, Table } from "../../ui/Table";
import { CostTimePlot } from "./CostTimePlot";
import {
  type Comparison,
  comparison,
  completesAny,
  progress,
  type Row,
  startComparison,
  stopComparison,
  successRate,
} from "./comparison";
import { picked, togglePick } from "./watch";
import "./compare.css";

/** Lets a drag or a burst of typing end before everything is run again. */
const SETTLE_MS = 250;

/** Every algorithm on the present scenario. Opening the panel runs them, and an edit runs them again. */
export function ComparePanel() {
  const about = result.value;
  useEffect(() => {
    const timer = setTimeout(() => about && startComparison(about), comparison.peek() ? SETTLE_MS : 0);
    return () => clearTimeout(timer);
  }, [about]);
  useEffect(() => stopComparison, []);
  if (!about) return <p class="muted">There is no result to compare with yet.</p>;
  const table = comparison.value;
  const rows = table?.rows.filter((row) => !row.lacks) ?? [];
  const skipped = table?.rows.filter((row) => row.lacks) ?? [];
  return (
    <>
      <Progress table={table} ran={rows.length} again={() => startComparison(about)} />
      <CostTimePlot rows={rows.filter(completesAny)} deadline={table?.deadline ?? null} />
      <div class="comparison dense">
        <Table
          label="Comparison"
          columns={about.summary.workflows > 1 ? ofMany : ofOne}
          rows={rows}
          sortable
          highlighted={(row) => row.algorithm === about.settings.algorithm}
        />
      </div>
      {skipped.length > 0 && (
        <details class="skipped">
          <summary>{counted(skipped.length, "algorithm")} could not run</summary>
          <ul>
            {skipped.map(({ name, lacks }) => (
              <li key={name}>
                <strong>{name}:</strong> {lacks}
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}

function Progress({ table, ran, again }: { table: Comparison | null; ran: number; again(): void }) {
  const { state, failure } = progress.value;
  const compared = `${counted(ran, "algorithm")} compared.`;
  const words = {
    running: "Comparing…",
    done: `${compared} Tick two to watch them on one clock.`,
    stopped: `Stopped with ${compared}`,
  };
  return (
    <div class="row compare-progress">
      <p class={failure ? "grow bad" : "grow"} role="status">
        {failure ?? words[state]}
      </p>
      {state === "running" && (
        <>
          <progress aria-label="Algorithms done" max={table?.total ?? 1} value={table?.rows.length ?? 0} />
          <Button onClick={stopComparison}>Stop</Button>
        </>
      )}
      {state === "stopped" && <Button onClick={again}>Run again</Button>}
    </div>
  );
}

function Name({ row }: { row: Row }) {
  return (
    <span class="row">
      <input
        type="checkbox"
        aria-label={`Watch ${row.name}`}
        checked={picked.value.includes(row.algorithm)}
        onChange={() => togglePick(row.algorithm)}
      />
      <button
        type="button"
        class="link"
        title={`Use ${row.name}`}
        onClick={() => changeSettings({ algorithm: row.algorithm })}
      >
        {row.name}
      </button>
      {row.nonDominated && (
        <span
          class="non-dominated"
          role="img"
          aria-label="non-dominated"
          title="Non-dominated: nothing else is both quicker and cheaper"
        >
          ◆
        </span>
      )}
    </span>
  );
}

function Deadline({ row: { status, headline } }: { row: Row }) {
  const { deadline, mixedDeadlines } = result.value?.settings ?? {};
  if (deadline === null && !mixedDeadlines && status === "on-time") return <span class="muted">none</span>;
  return (
    <span class={status === "on-time" ? undefined : "bad"} title={headline}>
      {{ "on-time": "met", late: "missed", dropped: "dropped" }[status]}
    </span>
  );
}

const name: Column<Row> = {
  name: "Algorithm",
  text: true,
  value: (row) => row.name,
  cell: (row) => <Name row={row} />,
};
const makespan: Column<Row> = {
  name: "Makespan",
  unit: "s",
  meaning: meanings.makespan,
  value: (row) => (completesAny(row) ? row.makespan : null),
};
const cost: Column<Row> = {
  name: "Cost",
  meaning: meanings.cost,
  value: (row) => (completesAny(row) ? row.cost : null),
};
const quality: Column<Row> = {
  name: "From best",
  meaning: "How far it can be from the best possible, by its own aim",
  text: true,
  value: (row) => row.quality?.short || null,
  cell: ({ quality }) => <span title={quality?.text}>{quality?.short || "–"}</span>,
};
const usage: Column<Row>[] = [
  { name: "Inst.", meaning: "Instances: machines that run at least one task", value: (row) => row.instancesUsed },
  {
    name: "Busy",
    meaning: meanings.utilisation,
    value: (row) => row.utilisation,
    cell: (row) => formatPercent(row.utilisation),
  },
  { name: "Energy", unit: "J", value: (row) => row.energy },
  {
    name: "Solve",
    unit: "ms",
    meaning: "The algorithm's own time in this browser, whose clock is coarse below a millisecond",
    value: (row) => row.seconds,
    cell: (row) => (row.seconds < 0.0001 ? "<0.1" : (row.seconds * 1000).toFixed(1)),
  },
];

const ofOne: Column<Row>[] = [
  name,
  makespan,
  cost,
  { name: "Deadline", value: (row) => row.late + row.dropped, cell: (row) => <Deadline row={row} /> },
  quality,
  ...usage,
];

/** The success rate comes before the times, since dropping work flatters them. */
const ofMany: Column<Row>[] = [
  name,
  {
    name: "Success",
    meaning: meanings.success,
    value: successRate,
    cell: (row) => (
      <span class={row.status === "on-time" ? undefined : "bad"} title={row.headline}>
        {formatRate(successRate(row))}
      </span>
    ),
  },
  {
    name: "Waited",
    unit: "s",
    meaning: "Mean time from arrival until given machines, over the workflows that completed",
    value: (row) => row.meanWaiting ?? null,
  },
  {
    name: "Took",
    unit: "s",
    meaning: "Mean time from arrival to finish, over the workflows that completed",
    value: (row) => row.meanResponse ?? null,
  },
  makespan,
  cost,
  quality,
  ...usage,
];
