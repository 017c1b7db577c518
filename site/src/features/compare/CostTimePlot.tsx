import { Chart, type Plot, PointLabels } from "../../ui/Chart";
import { formatNumber, formatRate } from "../../ui/format";
import { type Row, successRate } from "./comparison";
import { picked } from "./watch";

/** Cost against makespan. Lower and further left is better. */
export function CostTimePlot({ rows, deadline }: { rows: Row[]; deadline: number | null }) {
  const makespans = rows.map((row) => row.makespan);
  const front = rows.filter((row) => row.nonDominated).sort((a, b) => a.makespan - b.makespan);
  return (
    <figure class="cost-time">
      <Chart
        label={`Cost against makespan. Non-dominated: ${front.map((row) => row.name).join(", ")}.`}
        x={{ title: "Makespan (s)", values: deadline === null ? makespans : [...makespans, deadline] }}
        y={{ title: "Cost", values: rows.map((row) => row.cost) }}
        height={250}
      >
        {(plot) => (
          <>
            {deadline !== null && <DeadlineLine plot={plot} deadline={deadline} />}
            <path
              class="front"
              d={front
                .map((row, i) => `${i ? "H" : "M"}${plot.x(row.makespan)}${i ? "V" : " "}${plot.y(row.cost)}`)
                .join("")}
            />
            {rows.map((row) => (
              <Mark key={row.algorithm} row={row} plot={plot} />
            ))}
            <PointLabels plot={plot} labels={labels([...front, ...rows.filter((row) => !row.nonDominated)], plot)} />
          </>
        )}
      </Chart>
      <figcaption>
        <span title="Nothing else is both quicker and cheaper">
          <span class="non-dominated">◆</span> non-dominated
        </span>
        <span>● others</span>
        {rows.some(fallsShort) && <span>(%) success rate, where below 100%</span>}
      </figcaption>
    </figure>
  );
}

/** One of many workflows is late or dropped, which flatters time and cost. */
function fallsShort({ onTime, late, dropped }: Row): boolean {
  return late + dropped > 0 && onTime + late + dropped > 1;
}

function DeadlineLine({ plot, deadline }: { plot: Plot; deadline: number }) {
  const x = plot.x(deadline);
  return (
    <g class="deadline-line">
      <rect x={x} y={plot.top} width={plot.right - x} height={plot.bottom - plot.top} />
      <line x1={x} x2={x} y1={plot.top - 4} y2={plot.bottom} />
      <text x={Math.max(100, Math.min(x, plot.right - 40))} y={plot.top - 8} text-anchor="middle">
        deadline {formatNumber(deadline, "s")}
      </text>
    </g>
  );
}

function Mark({ row, plot }: { row: Row; plot: Plot }) {
  return (
    <g transform={`translate(${plot.x(row.makespan)} ${plot.y(row.cost)})`}>
      <title>{`${row.name}: ${formatNumber(row.makespan, "s")}, cost ${formatNumber(row.cost)}`}</title>
      {picked.value.includes(row.algorithm) && <circle class="watched" r={10} />}
      {row.nonDominated ? <path class="non-dominated" d="M0-7L7 0L0 7L-7 0z" /> : <circle class="dominated" r={4} />}
    </g>
  );
}

/** Results that fall on one spot share a label. */
function labels(rows: Row[], plot: Plot) {
  const spots: { name: string; others: number; x: number; y: number }[] = [];
  for (const row of rows) {
    const [x, y] = [plot.x(row.makespan), plot.y(row.cost)];
    const name = fallsShort(row) ? `${row.name} (${formatRate(successRate(row))})` : row.name;
    const spot = spots.find((spot) => Math.hypot(spot.x - x, spot.y - y) < 4);
    if (spot) spot.others++;
    else spots.push({ name, others: 0, x, y });
  }
  return spots.map(({ name, others, x, y }) => ({ text: others > 0 ? `${name} +${others}` : name, x, y }));
}
