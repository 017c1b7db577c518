// The controls that an answer is given with.

import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../ui/Button";
import { formatNumber } from "../../ui/format";
import { Icon } from "../../ui/Icon";
import { act } from "./exercise";
import type { Cell, Page } from "./sheet";

interface ChipsProps {
  label: string;
  chips: { name: string; marked: boolean }[];
  settled: boolean;
  choose(name: string): void;
}

function Chips({ label, chips, settled, choose }: ChipsProps) {
  return (
    <fieldset class="chips">
      <legend>{label}</legend>
      {chips.map(({ name, marked }) => (
        <button
          key={name}
          type="button"
          class="chip"
          aria-pressed={marked}
          disabled={settled}
          onClick={() => choose(name)}
        >
          {marked && <Icon name="check" />}
          {name}
        </button>
      ))}
    </fieldset>
  );
}

export function TaskChoice({ page }: { page: Page }) {
  return (
    <Chips
      label={`Click ${page.several ? "the tasks" : "the task"}, here or in the picture`}
      chips={page.tasks ?? []}
      settled={page.state !== "open"}
      choose={(task) => act({ do: "mark", task })}
    />
  );
}

export function InstanceChoice({ page }: { page: Page }) {
  return (
    <Chips
      label="Choose where"
      chips={page.instances?.map((name) => ({ name, marked: name === page.instance })) ?? []}
      settled={page.state !== "open"}
      choose={(text) => act({ do: "choose", text })}
    />
  );
}

export function Grid({ grid, settled }: { grid: NonNullable<Page["grid"]>; settled: boolean }) {
  return (
    <table class="blanks" aria-label="Your figures">
      <thead>
        <tr>
          <th scope="col">Task</th>
          {grid.columns.map(({ name, meaning, unit }) => (
            <th key={name} scope="col">
              <abbr title={meaning}>{name}</abbr> {unit && <span class="muted">({unit})</span>}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {grid.rows.map((row) => (
          <tr key={row.name}>
            <th scope="row">{row.name}</th>
            {row.cells.map((cell, i) => (
              <td key={grid.columns[i]?.name}>
                {cell.blank ? (
                  <Blank cell={cell} task={row.name} column={grid.columns[i]?.name ?? ""} settled={settled} />
                ) : (
                  <span class="given">{cell.text}</span>
                )}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Blank({ cell, task, column, settled }: { cell: Cell; task: string; column: string; settled: boolean }) {
  const input = useRef<HTMLInputElement>(null);
  // The engine's echo of earlier keys must not overwrite later ones.
  useLayoutEffect(() => {
    if (input.current && input.current !== document.activeElement) input.current.value = cell.text;
  }, [cell.text]);
  return (
    <span class="blank" data-right={cell.right}>
      <input
        ref={input}
        type="text"
        inputMode="decimal"
        autoComplete="off"
        aria-label={`${column} of ${task}`}
        aria-invalid={cell.right === false}
        readOnly={settled}
        onInput={({ currentTarget }) =>
          act({ do: "type", task, column, text: currentTarget.value }, `cell ${column} ${task}`)
        }
        onKeyDown={({ key }) => key === "Enter" && act({ do: "check" })}
      />
      {cell.right !== undefined && <Icon name={cell.right ? "check" : "close"} />}
      {cell.solution && <strong>{cell.solution}</strong>}
    </span>
  );
}

export function Shop({ shop }: { shop: NonNullable<Page["shop"]> }) {
  return (
    <div class="stack">
      {shop.offers.map(({ machine, detail, price, owned, bought }) => (
        <div key={machine} class="row offer">
          <span class="grow">
            <strong>{machine}</strong>, {formatNumber(price)} each
            <small>
              {detail}; you own {owned}
            </small>
          </span>
          <Button
            aria-label={`One ${machine} fewer`}
            disabled={bought === 0}
            onClick={() => act({ do: "buy", text: machine, count: -1 })}
          >
            −
          </Button>
          <output aria-label={`${machine} added`}>+{bought}</output>
          <Button aria-label={`One more ${machine}`} onClick={() => act({ do: "buy", text: machine, count: 1 })}>
            +
          </Button>
        </div>
      ))}
      <p class={shop.spent > shop.budget ? "bad" : undefined}>
        Spent: {formatNumber(shop.spent)} of {formatNumber(shop.budget)}
      </p>
    </div>
  );
}
