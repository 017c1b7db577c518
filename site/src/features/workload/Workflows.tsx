import { useComputed } from "@preact/signals";
import { command } from "../../canvas/player";
import { aside } from "../../document/aside";
import { attempt } from "../../document/notices";
import { result } from "../../document/run";
import { useAnswer } from "../../document/use-answer";
import { engine } from "../../engine/client";
import { formatNumber } from "../../ui/format";
import { showPanel } from "../../ui/open-panel";
import { type Column, Table } from "../../ui/Table";
import { question, RECORDING } from "../explain/decision";
import { type Fate, firstDecision, follow, followed, journey } from "./workload";

/** Every workflow and its fate. Choosing one tells its journey, and the picture follows it. */
export function Workflows({ workflows }: { workflows: Fate[] }) {
  const chosen = workflows[followed.value];
  return (
    <section class="stack workflows dense">
      <h2>Workflows</h2>
      <Table
        label="Workflows"
        columns={columns}
        rows={workflows}
        sortable
        highlighted={(row) => row === chosen}
        reveal={chosen}
      />
      {chosen ? (
        <Journey of={chosen} />
      ) : (
        <p class="muted small">Choose one to follow it in the picture. ↑ and ↓ then go through the list.</p>
      )}
    </section>
  );
}

function Journey({ of }: { of: Fate }) {
  const told = useAnswer(
    journey,
    useComputed(() => ({ workflow: followed.value })),
  )?.reply;
  const goTo = (time: number) => {
    command({ type: "pause" });
    command({ type: "seek", time });
  };
  return (
    <section class="stack journey" aria-live="polite">
      <div class="row">
        <h3 class="grow">The journey of {of.id}</h3>
        <button type="button" class="link" onClick={() => explain(of.index)}>
          Explain its decisions
        </button>
      </div>
      <ol>
        {told?.workflow === of.index &&
          told.events.map(({ time, text }, i) => (
            <li key={i}>
              <button type="button" class="link" title="Go to this moment" onClick={() => goTo(time)}>
                {formatNumber(time, "s")}
              </button>
              <span>{text}</span>
            </li>
          ))}
      </ol>
    </section>
  );
}

function explain(workflow: number) {
  return attempt("The engine could not answer", async () => {
    const job = engine.start(firstDecision, { text: result.value?.text ?? "", workflow });
    question.value = { step: await aside(job, { title: RECORDING }) };
    showPanel("Explain");
  });
}

/** The arrows choose the row above or below, in whatever order the table is. */
function chooseNeighbour(event: KeyboardEvent) {
  const row = (event.currentTarget as HTMLElement).closest("tr");
  const neighbour = { ArrowUp: row?.previousElementSibling, ArrowDown: row?.nextElementSibling }[event.key];
  const button = neighbour?.querySelector("button");
  if (!button) return;
  event.preventDefault();
  event.stopPropagation();
  button.focus();
  button.click();
}

function Name({ row }: { row: Fate }) {
  return (
    <button
      type="button"
      class="link"
      aria-current={row.index === followed.value}
      // Once one is chosen, Tab goes on to its journey.
      tabIndex={followed.value < 0 || row.index === followed.value ? 0 : -1}
      onClick={() => follow(row.index)}
      onKeyDown={chooseNeighbour}
    >
      <span class="workflow-number">{row.index + 1}</span> {row.id}
    </button>
  );
}

const columns: Column<Fate>[] = [
  { name: "Workflow", text: true, value: (row) => row.index, cell: (row) => <Name row={row} /> },
  {
    name: "Fate",
    text: true,
    value: (row) => `${row.status.replace("-", " ")}, ${row.place}`,
    cell: ({ status, place }) => (
      <>
        <span class={status === "on-time" ? undefined : "bad"}>{status.replace("-", " ")}</span>{" "}
        <span class="muted">{status === "dropped" ? place : `at ${place}`}</span>
      </>
    ),
  },
  { name: "Waited", unit: "s", meaning: "From its arrival until it was given machines", value: (row) => row.waiting },
  { name: "Took", unit: "s", meaning: "Its makespan: its finish less its arrival", value: (row) => row.response },
  {
    name: "Slack",
    unit: "s",
    meaning: "Time to spare before its deadline; negative when late",
    value: (row) => row.slack,
  },
  { name: "Arrived", unit: "s", value: (row) => row.arrival },
  { name: "Cost", value: (row) => row.cost },
];
