import { signal, useComputed } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { useAnswer } from "../../document/use-answer";
import { MANUAL } from "../../engine/catalogue";
import { Engine, type Request } from "../../engine/client";
import { type Column, Table } from "../../ui/Table";
import { readBoard, type Standing } from "./moves";

const listStandings: Request<{ text: string }, Standing[], Standing[]> = "standings";

/** The algorithms run on a worker of their own, and only when the problem changes: a move does not. */
const rivalEngine = new Engine();
const rivals = signal<{ problem?: string; standings: Standing[]; done?: boolean }>({ standings: [] });

const columns: Column<Standing>[] = [
  { name: "Schedule", text: true, value: (row) => (row.algorithm === MANUAL ? "Yours" : row.name) },
  { name: "Makespan", unit: "s", value: (row) => row.makespan },
  { name: "Cost", value: (row) => row.cost },
  { name: "Note", text: true, value: (row) => (row.missed > 0 ? "late" : row.optimal ? "optimal" : null) },
];

/** The hand-made schedule among the algorithms'. */
export function Score() {
  const answer = useAnswer(
    readBoard,
    useComputed(() => ({ rivals: rivals.value.standings })),
  );
  const { problem, score } = answer?.reply ?? {};
  useEffect(() => {
    if (!answer || !problem || (rivals.peek().problem === problem && rivals.peek().done)) return;
    const show = (standings: Standing[], done = false) => (rivals.value = { problem, standings, done });
    show([]);
    const job = rivalEngine.start(listStandings, { text: answer.about.text }, show);
    // If it fails, the standings so far stay, and the next opening of the tab tries again.
    job.reply.then(
      (standings) => show(standings, true),
      () => {},
    );
    return job.cancel;
  }, [problem]);
  if (!score) return null;
  const current = rivals.value.problem === problem;
  return (
    <section class="stack">
      <h2>Against the algorithms</h2>
      <p aria-live="polite" class="verdict">
        {current && rivals.value.done ? score.verdict || "Place every task to be ranked." : "Running the algorithms…"}
      </p>
      {current && (
        <Table
          label="Score"
          columns={columns}
          rows={score.standings}
          highlighted={(row) => row.algorithm === MANUAL}
          reveal={score.standings.find((row) => row.algorithm === MANUAL)}
        />
      )}
      <p class="muted small">{score.measure}</p>
    </section>
  );
}
