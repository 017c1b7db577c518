import { useMemo } from "preact/hooks";
import { attempt } from "../../document/notices";
import { openInTurn } from "../../document/opening";
import { open } from "../../document/store";
import type { Request } from "../../engine/client";
import { Dialog } from "../../ui/Dialog";
import { type Column, Table } from "../../ui/Table";
import { type Runs, studyEngine } from "./experiment";
import { shown } from "./shelf";
import type { Row, RunRecord } from "./types";
import type { Reported } from "./use-report";

const scenarioOf: Request<{ text: string; cell: number; seed: number }, { text: string }> = "study-scenario";

export function ResultsTable({ report, onCell }: { report: Reported; onCell(cell: number): void }) {
  const { deadlineTitle, metrics } = report.runs.outline;
  const deadline: Column<Row> = { name: deadlineTitle, value: (row) => Number(row.deadline) };
  const columns: Column<Row>[] = [
    { name: "Workload", text: true, value: (row) => row.workload },
    { name: "Platform", text: true, value: (row) => row.platform },
    ...(deadlineTitle ? [deadline] : []),
    { name: "Algorithm", text: true, value: (row) => row.algorithm },
    ...metrics.map(({ name, unit, meaning }, i) => ({
      name,
      unit,
      meaning,
      value: ({ estimates }: Row) => (estimates[i]?.n ? estimates[i].mean : null),
      cell: (row: Row) => row.texts[i],
    })),
    {
      name: "Runs",
      value: (row) => row.runs,
      cell: (row) => (
        <button type="button" class="link" onClick={() => onCell(row.cell)}>
          Show {row.runs}
        </button>
      ),
    },
  ];
  return (
    <>
      <p class="muted">Each figure is a mean over seeds, ± its 95% confidence interval.</p>
      <Table label="Results" columns={columns} rows={report.rows} sortable />
    </>
  );
}

/** The runs behind one row, each of which can be played. */
export function CellDialog({ row, runs, onClosed }: { row: Row; runs: Runs; onClosed(): void }) {
  const { deadlineTitle, metrics } = runs.outline;
  const records = useMemo(
    () => runs.records.filter(({ cell }) => cell === row.cell).sort((a, b) => a.seed - b.seed),
    [row],
  );
  const play = ({ cell, seed }: RunRecord) => {
    shown.value = null;
    attempt("The run could not be opened", () =>
      openInTurn(() => studyEngine.ask(scenarioOf, { text: runs.text, cell, seed }), open),
    );
  };
  const columns: Column<RunRecord>[] = [
    {
      name: "Run",
      text: true,
      value: (record) => record.seed,
      cell: (record) => (
        <button type="button" class="link" title={record.lacks} onClick={() => play(record)}>
          Play seed {record.seed}
        </button>
      ),
    },
    ...metrics.map(({ id, name, unit }) => ({ name, unit, value: ({ values }: RunRecord) => values?.[id] ?? null })),
  ];
  return (
    <div class="study-runs">
      <Dialog title={`${row.algorithm} on ${row.workload}`} onClosed={onClosed}>
        {() => (
          <div class="stack">
            <p class="muted">
              Platform: {row.platform}. {deadlineTitle && `${deadlineTitle}: ${row.deadline}.`} Playing a run keeps the
              study, and Undo brings back the scenario that was open.
            </p>
            <Table label="Runs" columns={columns} rows={records} sortable />
          </div>
        )}
      </Dialog>
    </div>
  );
}
