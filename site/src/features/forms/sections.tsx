// The tabs of the Edit panel.

import { useSignal } from "@preact/signals";
import type { ComponentType } from "preact";
import { command } from "../../canvas/player";
import { Button } from "../../ui/Button";
import { ProfileBar } from "../hardware/ProfileBar";
import { Picker } from "./Picker";
import { chosenRows, type sectionNames, workflow } from "./state";
import { SingleForm, TableForm } from "./TableForm";
import type { Form } from "./use-form";

export const sections: Record<(typeof sectionNames)[number], ComponentType> = {
  Tasks,
  Edges,
  Times,
  Hardware,
  Workflows,
};

function Tasks() {
  const adds = ({ chosen }: Form) => ({
    ...(chosen && { [`Add task after ${chosen.title}`]: { from: chosen.index } }),
    "Add task": {},
  });
  return <TableForm table="tasks" title="Tasks" above={workflowPicker} adds={adds} detailsOpen />;
}

function Edges() {
  return (
    <TableForm
      table="edges"
      title="Edges"
      lead="An edge makes one task wait for another, and for its data."
      empty="No task waits for another yet."
      above={workflowPicker}
      adds={() => ({ "Add edge": {} })}
    />
  );
}

const matrices = {
  times: {
    title: "Run times",
    lead: "Seconds on each machine. Grey ones follow from work and speed. Paste from a spreadsheet, with or without headings.",
  },
  costs: {
    title: "Costs",
    lead: "The price of each task on each machine that is billed as a service. An empty cell pays the machine's own price.",
  },
};

function Times() {
  const table = useSignal<keyof typeof matrices>("times");
  const other = table.value === "times" ? "costs" : "times";
  const above = (form: Form) => (
    <>
      {workflowPicker(form)}
      <MachinePages form={form} />
    </>
  );
  return (
    <>
      <TableForm
        key={table.value}
        table={table.value}
        {...matrices[table.value]}
        above={above}
        adds={() => ({ "Add task": {} })}
      />
      <button type="button" class="link" onClick={() => (table.value = other)}>
        {other === "costs" ? "Show the costs on services" : "Show the run times"}
      </button>
    </>
  );
}

function MachinePages({ form: { sheet, firstMachine } }: { form: Form }) {
  const { machines, machinesAtATime: step, firstMachine: first } = sheet;
  if (machines <= step) return null;
  const turn = (by: number) => () => (firstMachine.value = Math.max(0, Math.min(first + by, machines - 1)));
  return (
    <span class="form-pages">
      <Button look="quiet" icon="back" label="Earlier machines" onClick={turn(-step)} />
      {first + 1}–{Math.min(machines, first + step)} of {machines}
      <Button look="quiet" icon="forward" label="Later machines" onClick={turn(step)} />
    </span>
  );
}

function Hardware() {
  const site = (tier: string) => ({ values: { tier } });
  return (
    <>
      <ProfileBar />
      <TableForm
        table="sites"
        title="Sites"
        empty="All the machines stand in one cloud site."
        adds={() => ({
          "Add device site": site("device"),
          "Add fog site": site("fog"),
          "Add cloud site": site("cloud"),
        })}
      />
      <TableForm
        table="machines"
        title="Machines"
        empty="There are no machines yet."
        adds={({ chosen }) => ({ "Add machine": { values: { site: chosen?.values.site ?? "" } } })}
      />
      <TableForm
        table="links"
        title="Links"
        empty="The default network serves every transfer."
        adds={() => ({ "Add link": {} })}
      />
      <SingleForm table="platform" title="Default network" />
      <TableForm
        table="events"
        title="Events"
        empty="No machine joins, leaves or fails."
        adds={() => ({ "Add event": {} })}
      />
    </>
  );
}

function Workflows() {
  return (
    <>
      <TableForm table="workflows" title="Workflows" adds={() => ({ "Add workflow": {} })} detailsOpen />
      <SingleForm table="scenario" title="Scenario" />
    </>
  );
}

function workflowPicker({ sheet }: Form) {
  return (
    sheet.workflows > 1 && (
      <Picker
        attributes={{ class: "form-tool", "aria-label": `Workflow: ${sheet.workflowName}` }}
        title="Workflow"
        face={`Workflow: ${sheet.workflowName}`}
        search={{ among: ["each-workflow"] }}
        choose={({ index }) => {
          workflow.value = index;
          command({ type: "choose", workflow: index });
          chosenRows.tasks.value = chosenRows.edges.value = 0;
          return undefined;
        }}
      />
    )
  );
}
