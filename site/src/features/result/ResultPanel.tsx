import { meanings } from "../../document/meanings";
import { result } from "../../document/run";
import type { Summary } from "../../document/types";
import { MANUAL } from "../../engine/catalogue";
import { counted, formatData, formatEnergy, formatPercent } from "../../ui/format";
import { showPanel } from "../../ui/open-panel";
import { type Column, Table } from "../../ui/Table";
import { WhyHere } from "../explain/WhyHere";
import { ScheduleTable, TaskTable } from "./TaskTable";
import "./result.css";

/** What lies behind the headline: notes, the late chain, and the breakdown by tier. */
export function ResultPanel() {
  if (!result.value) return <p class="muted">There is no result yet.</p>;
  const { summary, settings, opened } = result.value;
  const unfinished = settings.algorithm === MANUAL && summary.status === "dropped";
  return (
    <>
      <WhyHere />
      {summary.notes.map((note) => (
        <p key={note} class="result-note">
          {note}
        </p>
      ))}
      {summary.chain.length > 0 && (
        <section class="stack late-chain">
          <h2>Why it is late</h2>
          <p>Each of these tasks waits for the one before it, for its data or for its machine.</p>
          <TaskTable label="The late chain" tasks={summary.chain} />
        </section>
      )}
      {settings.notes && <Notes title="About this scenario" notes={[settings.notes]} />}
      {opened.notes?.length ? <Notes title="About this import" notes={opened.notes} /> : null}
      {!unfinished && <Notes title="How good is it?" notes={[summary.quality]} />}
      <section class="stack">
        <h2>Where the work ran</h2>
        <Table label="Tiers" columns={tierColumns} rows={summary.tiers} />
        <Totals summary={summary} />
      </section>
      {summary.workflows > 1 && (
        <button type="button" class="link" onClick={() => showPanel("Workload")}>
          See how each of the {counted(summary.workflows, "workflow")} fared
        </button>
      )}
      <ScheduleTable />
    </>
  );
}

function Notes({ title, notes }: { title: string; notes: string[] }) {
  return (
    <section class="stack scenario-notes">
      <h2>{title}</h2>
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
    </section>
  );
}

function Totals({ summary }: { summary: Summary }) {
  return (
    <dl class="totals">
      <dt>Size</dt>
      <dd>
        {counted(summary.tasks, "task")}, {counted(summary.edges, "edge")}
      </dd>
      <dt>Data moved</dt>
      <dd>{formatData(summary.dataMoved)}</dd>
      <dt>Energy</dt>
      <dd>{summary.energy > 0 || summary.instances === 0 ? formatEnergy(summary.energy) : "no watts given"}</dd>
    </dl>
  );
}

const tierColumns: Column<Summary["tiers"][number]>[] = [
  { name: "Tier", text: true, value: (row) => row.tier },
  { name: "Tasks", value: (row) => row.tasks },
  {
    name: "Busy while on",
    meaning: meanings.utilisation,
    value: (row) => row.utilisation,
    cell: (row) => formatPercent(row.utilisation),
  },
  { name: "Cost", value: (row) => row.cost },
];
