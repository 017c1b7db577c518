// The two lists of a study's form whose entries have fields of their own.

import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { type AlgorithmOption, catalogue, type OptionValue } from "../../engine/catalogue";
import { Button } from "../../ui/Button";
import { NumberField } from "../../ui/NumberField";
import { Popover } from "../../ui/Popover";
import { OptionControl, type OptionProps } from "../algorithm/OptionControl";
import type { Choice, Workload } from "./types";

interface ListProps<Item> {
  noun: string;
  items: Item[];
  set(items: Item[]): void;
  another(): Item;
  children(item: Item, replace: (item: Item) => void, name: string): ComponentChildren;
}

function List<Item>({ noun, items, set, another, children }: ListProps<Item>) {
  return (
    <fieldset>
      <legend>{noun}s</legend>
      {items.map((item, i) => (
        <div key={`${i} of ${items.length}`} class="row">
          {children(item, (changed) => set(items.with(i, changed)), `${noun} ${i + 1}`)}
          <Button
            look="quiet"
            icon="close"
            label={`Remove ${noun.toLowerCase()} ${i + 1}`}
            onClick={() => set(items.toSpliced(i, 1))}
          />
        </div>
      ))}
      <Button class="study-add" onClick={() => set([...items, another()])}>
        Add {noun.toLowerCase()}
      </Button>
    </fieldset>
  );
}

export function WorkloadRows({ workloads, set }: { workloads: Workload[]; set(workloads: Workload[]): void }) {
  const { families } = catalogue.value;
  const another = () => {
    const unused = families.find(({ id }) => !workloads.some(({ generate }) => generate?.family === id));
    return { generate: { family: unused?.id ?? "random", size: unused?.suggested ?? 50 } };
  };
  return (
    <List noun="Workload" items={workloads} set={set} another={another}>
      {(workload, replace, name) => {
        const { generate } = workload;
        if (!generate) return <span class="grow">{workload.name ?? name}</span>;
        // A name that was given would no longer describe it.
        const change = (fields: Partial<Workload["generate"]>) =>
          replace({ ...workload, name: undefined, generate: { ...generate, ...fields } });
        const number = (field: "size" | "count" | "rate", label: string, step?: number) => (
          <NumberField
            aria-label={`${name}: ${label}`}
            placeholder={label}
            min={0}
            step={step}
            value={generate[field] ?? null}
            onValue={(value) => change({ [field]: value ?? undefined })}
          />
        );
        return (
          <>
            <select
              class="grow"
              aria-label={`${name}: family`}
              value={generate.family}
              onChange={(event) => change({ family: event.currentTarget.value })}
            >
              {families.map(({ id, title }) => (
                <option key={id} value={id}>
                  {title}
                </option>
              ))}
            </select>
            {number("size", "any", 1)}
            <span class="muted">tasks</span>
            <Popover face={generate.count ? `Stream of ${generate.count}` : "Single"} title={name}>
              {() => (
                <div class="stack study-options">
                  <p class="muted">With a number of workflows it is a stream. Without a rate, all arrive at once.</p>
                  {number("count", "workflows", 1)}
                  {number("rate", "arrivals a second")}
                </div>
              )}
            </Popover>
          </>
        );
      }}
    </List>
  );
}

export function AlgorithmRows({ choices, set }: { choices: Choice[]; set(choices: Choice[]): void }) {
  const { algorithms } = catalogue.value;
  const another = () => ({
    id: algorithms.find(({ id }) => !choices.some((choice) => choice.id === id))?.id ?? "heft",
  });
  return (
    <List<Choice> noun="Algorithm" items={choices} set={set} another={another}>
      {(choice, replace, name) => {
        const options = algorithms.find(({ id }) => id === choice.id)?.options ?? [];
        const given = Object.entries(choice.options ?? {}).map((option) => option.join("="));
        const change = (option: AlgorithmOption, value: OptionValue | null) => {
          const { [option.name]: _, ...others } = choice.options ?? {};
          const isDefault = value === null || value === option.default;
          replace({ id: choice.id, options: isDefault ? others : { ...others, [option.name]: value } });
        };
        return (
          <>
            <select
              class="grow"
              aria-label={name}
              value={choice.id}
              onChange={(event) => replace({ id: event.currentTarget.value })}
            >
              {algorithms.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </select>
            <Popover face={given.join(", ") || "Options"} title={name} disabled={options.length === 0}>
              {() => (
                <div class="stack study-options">
                  {options.map((option) => (
                    <Option
                      key={option.name}
                      option={option}
                      given={choice.options?.[option.name]}
                      set={(value) => change(option, value)}
                    />
                  ))}
                </div>
              )}
            </Popover>
          </>
        );
      }}
    </List>
  );
}

function Option(props: OptionProps) {
  const id = useId();
  return (
    <div class="row" title={props.option.meaning}>
      <label class="grow" for={id}>
        {props.option.name}
      </label>
      <OptionControl id={id} {...props} />
    </div>
  );
}
