import { Chart } from "../../ui/Chart";
import { counted, formatNumber, formatRate } from "../../ui/format";
import { type Column, Table } from "../../ui/Table";
import type { Distribution, Metrics } from "./workload";

interface Row extends Distribution {
  name: string;
}

const columns: Column<Row>[] = [
  { name: "Seconds", text: true, value: (row) => row.name },
  { name: "Mean", value: (row) => row.mean },
  { name: "Median", value: (row) => row.p50 },
  { name: "90%", meaning: "Nine in ten take no longer", value: (row) => row.p90 },
  { name: "95%", meaning: "95 in 100 take no longer", value: (row) => row.p95 },
  { name: "99%", meaning: "99 in 100 take no longer", value: (row) => row.p99 },
  { name: "Most", value: (row) => row.max },
];

/** Waiting time and makespan, under a heading that says how much work they cover. */
export function Times({ metrics: { waiting, response, onTime, late, successRate } }: { metrics: Metrics }) {
  if (!waiting || !response) return <p>No workflow completed, so there are no times.</p>;
  const rows = [
    { name: "Waiting", ...waiting },
    { name: "Makespan", ...response },
  ];
  return (
    <section class="stack">
      <h2>
        Times of the {counted(onTime + late, "completed workflow")}, at a success rate of {formatRate(successRate)}
      </h2>
      <Table label="Times" columns={columns} rows={rows} />
      <Histogram title="Waiting time" times={waiting} />
      <Histogram title="Makespan" times={response} />
    </section>
  );
}

function Histogram({ title, times: { histogram, binWidth } }: { title: string; times: Distribution }) {
  const bins = histogram
    .map((count, i) => ({ count, from: i * binWidth, to: (i + 1) * binWidth }))
    .filter(({ count }) => count > 0)
    .map((bin) => ({ ...bin, words: `${bin.count} from ${formatNumber(bin.from)} to ${formatNumber(bin.to, "s")}` }));
  return (
    <Chart
      label={`${title} of workflows: ${bins.map((bin) => bin.words).join("; ")}.`}
      x={{ title: `${title} (s)`, values: [0, histogram.length * binWidth] }}
      // An axis that reaches 4 has whole ticks.
      y={{ title: "Workflows", values: [0, 4, ...histogram] }}
      height={180}
    >
      {({ x, y }) =>
        bins.map(({ count, from, to, words }) => (
          <g key={from} class="bin">
            <title>{words}</title>
            <rect x={x(from) + 1} y={y(count)} width={Math.max(1, x(to) - x(from) - 2)} height={y(0) - y(count)} />
            <text x={x((from + to) / 2)} y={y(count) - 4} text-anchor="middle">
              {count}
            </text>
          </g>
        ))
      }
    </Chart>
  );
}
