import { useComputed, useSignal } from "@preact/signals";
import { pickTask, selectedTask } from "../../canvas/selection";
import type { PlacedTask } from "../../document/types";
import { useAnswer } from "../../document/use-answer";
import type { Request } from "../../engine/client";
import { type Column, Table } from "../../ui/Table";

const placements: Request<{ text: string }, PlacedTask[]> = "placements";

const columns: Column<PlacedTask>[] = [
  {
    name: "Task",
    text: true,
    value: (row) => row.name,
    cell: ({ workflow, task, name }) => (
      <button type="button" class="link" onClick={() => pickTask({ workflow, task })}>
        {name}
      </button>
    ),
  },
  { name: "Runs on", text: true, value: (row) => row.instance },
  { name: "Start", unit: "s", value: (row) => row.start },
  { name: "Finish", unit: "s", value: (row) => row.finish },
];

/** Placements. Choosing a task's name selects it in the picture. */
export function TaskTable({ label, tasks, sortable }: { label: string; tasks: PlacedTask[]; sortable?: boolean }) {
  const selected = selectedTask.value;
  const highlighted = (row: PlacedTask) => row.workflow === selected?.workflow && row.task === selected.task;
  return <Table {...{ label, columns, sortable, highlighted }} rows={tasks} />;
}

/** The whole schedule in words, fetched only while it is open. */
export function ScheduleTable() {
  const isOpen = useSignal(false);
  const tasks = useAnswer(
    placements,
    useComputed(() => (isOpen.value ? {} : null)),
  );
  return (
    <details class="schedule" onToggle={(event) => (isOpen.value = event.currentTarget.open)}>
      <summary>The schedule as a table</summary>
      {tasks && <TaskTable label="Schedule" tasks={tasks.reply} sortable />}
    </details>
  );
}
