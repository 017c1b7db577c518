import { meanings } from "../../document/meanings";
import { result } from "../../document/run";
import type { Summary } from "../../document/types";
import { noParams, useAnswer } from "../../document/use-answer";
import { counted, formatEnergy, formatNumber, formatPercent, formatRate } from "../../ui/format";
import { KeyFigures } from "../../ui/KeyFigures";
import { type Column, Table } from "../../ui/Table";
import { Times } from "./Times";
import { Workflows } from "./Workflows";
import { type Metrics, type TierLoad, workload } from "./workload";
import "./workload.css";

/** How the workflows fared, together and one by one. */
export function WorkloadPanel() {
  const answer = useAnswer(workload, noParams);
  if (!answer) return <p class="muted">{result.value ? "Measuring…" : "There is no result yet."}</p>;
  const { metrics, workflows } = answer.reply;
  return (
    <>
      {workflows.length === 1 && (
        <p class="muted">This scenario has one workflow. For many, open the example Rush hour, or generate a stream.</p>
      )}
      <Overview metrics={metrics} summary={answer.about.summary} />
      <Workflows workflows={workflows} />
      <Times metrics={metrics} />
      <section class="stack">
        <h2>Tiers</h2>
        <Table label="Load on each tier" columns={tierColumns} rows={metrics.tiers} />
      </section>
    </>
  );
}

function Overview({ metrics, summary }: { metrics: Metrics; summary: Summary }) {
  const { submitted, onTime, late, dropped, waiting, response, abortedRuns, lostSeconds } = metrics;
  const figures = [
    ["Success rate", formatRate(metrics.successRate), meanings.success],
    ["Mean waiting", waiting ? formatNumber(waiting.mean, "s") : "n/a", "From arrival until given machines"],
    ["Mean makespan", response ? formatNumber(response.mean, "s") : "n/a", "From a workflow's arrival to its finish"],
    ["Work on fog", formatPercent(metrics.fogShare), "The fog's share of all finished work"],
    ["Cost", formatNumber(summary.cost), meanings.cost],
    ["Energy", summary.energy > 0 ? formatEnergy(summary.energy) : "n/a", "Of all machines, idle ones included"],
  ];
  return (
    <section class="stack">
      <KeyFigures class="workload-figures" figures={figures} />
      <p class="muted small">
        Of {counted(submitted, "workflow")}: {onTime} on time, {late} late, {dropped} dropped.
        {dropped > 0 && " The times leave out dropped work, which flatters them."}
        {abortedRuns > 0 &&
          ` Failures cut short ${counted(abortedRuns, "run")}: ${formatNumber(lostSeconds, "s")} lost, and billed.`}
      </p>
    </section>
  );
}

function Share({ share }: { share: number }) {
  return (
    <span class="share" style={{ "--share": share }}>
      {formatPercent(share)}
    </span>
  );
}

const tierColumns: Column<TierLoad>[] = [
  { name: "Tier", text: true, value: (row) => row.tier },
  {
    name: "Utilisation",
    meaning: meanings.utilisation,
    value: (row) => row.utilisation,
    cell: (row) => <Share share={row.utilisation} />,
  },
  {
    name: "Share of work",
    meaning: "Its part of all finished work: run time by machine speed",
    value: (row) => row.workShare,
    cell: (row) => <Share share={row.workShare} />,
  },
];
