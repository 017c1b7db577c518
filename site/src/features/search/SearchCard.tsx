import { slowRun } from "../../document/run";
import { Button } from "../../ui/Button";
import { Chart, type Plot } from "../../ui/Chart";
import { formatNumber } from "../../ui/format";
import "./search.css";

/** A search so far (wasm/engine/session/search.go). */
interface Search {
  done: number;
  total: number;
  objective: "cost" | "makespan";
  curve: { done: number; value: number }[];
}

/** The best schedule's figure as a search improves it, for as long as that runs. */
export function SearchCard() {
  const slow = slowRun.value;
  const search = slow?.progress as Search | undefined;
  const [first, best] = [search?.curve[0], search?.curve.at(-1)];
  if (!slow || !search || !first || !best) return null;
  const { done, total, objective, curve } = search;
  const [name, unit] = objective === "cost" ? ["Cost", ""] : ["Makespan", "s"];
  return (
    <section class="search-card stack" aria-label="Search">
      <p>
        Best so far: <strong>{`${objective} ${formatNumber(best.value, unit)}`}</strong>
        {best !== first && <span class="muted">, from {formatNumber(first.value, unit)}</span>}
      </p>
      <Chart
        label={`${name} of the best schedule, against effort`}
        height={170}
        x={{ title: `Effort: ${done} of ${total}`, values: [0, Math.max(done, 10)] }}
        y={{ title: unit ? `${name} (${unit})` : name, values: curve.map(({ value }) => value) }}
      >
        {(plot) => (
          <>
            <path class="search-curve" d={steps(search, plot)} />
            <circle class="search-head" cx={plot.x(done)} cy={plot.y(best.value)} r={4} />
          </>
        )}
      </Chart>
      <div class="row">
        <progress class="grow" aria-label="Effort spent" max={total} value={done} />
        <Button look="primary" onClick={slow.stop}>
          Stop and keep this
        </Button>
      </div>
    </section>
  );
}

function steps({ curve, done }: Search, { x, y }: Plot): string {
  const moves = curve.map((at, i) => (i === 0 ? `M${x(at.done)} ${y(at.value)}` : `H${x(at.done)}V${y(at.value)}`));
  return `${moves.join("")}H${x(done)}`;
}
