import { useLayoutEffect, useRef } from "preact/hooks";
import { selectedTask } from "../../canvas/selection";
import { Button } from "../../ui/Button";
import { formatNumber } from "../../ui/format";
import { NumberField } from "../../ui/NumberField";
import { type BoardState, type Lane, move } from "./moves";

/** A fixed order, so that the choices stay put when a spare instance comes into use. */
const byMachine = (a: Lane, b: Lane) => a.machine.localeCompare(b.machine) || a.instance - b.instance;

/** The moves of the selected task. Those that are impossible stay enabled, and say why. */
export function SelectedTask({ board }: { board: BoardState }) {
  const [task, { selected, lanes = [], spares = [] }] = [selectedTask.value, board];
  const box = useRef<HTMLElement>(null);
  // A task chosen from the lists brings its moves into sight. One chosen in the picture leaves the panel still.
  useLayoutEffect(() => {
    if (box.current?.parentElement?.contains(document.activeElement)) box.current.scrollIntoView({ block: "nearest" });
  }, [selected?.name]);
  if (!task || !selected) return null;
  const hasEmpty = ({ machine }: Lane) => lanes.some((lane) => lane.machine === machine && lane.tasks.length === 0);
  const offered = [...lanes, ...spares.filter((spare) => !hasEmpty(spare))].sort(byMachine);
  return (
    <section ref={box} class="stack selected-task" aria-label="Selected task">
      <p aria-live="polite">
        <strong>{selected.name}:</strong> {selected.status}
      </p>
      <fieldset class="chips">
        <legend>Run it on</legend>
        {offered.map(({ machine, instance, name, tariff, takes }) => (
          <button
            key={name}
            type="button"
            class={takes === null ? "chip stalled" : "chip"}
            title={tariff}
            onClick={() => move({ do: "place", task, machine, instance })}
          >
            {name} <small>{takes === null ? "cannot" : formatNumber(takes, "s")}</small>
          </button>
        ))}
      </fieldset>
      {selected.onBoard && (
        <div class="row wrap">
          <Button icon="back" label="Earlier in its row" onClick={() => move({ do: "earlier", task })} />
          <Button icon="forward" label="Later in its row" onClick={() => move({ do: "later", task })} />
          <label class="row" for="not-before">
            Not before
            <NumberField
              key={selected.name}
              id="not-before"
              min={0}
              placeholder="0"
              value={selected.notBefore || null}
              onValue={(until) => move({ do: "hold", task, until: until ?? 0 }, `hold ${selected.name}`)}
            />
            s
          </label>
          <Button onClick={() => move({ do: "take-off", task })}>Take off</Button>
        </div>
      )}
    </section>
  );
}
