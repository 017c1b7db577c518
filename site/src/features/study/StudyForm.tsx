import { useSignal } from "@preact/signals";
import { Check, toggled } from "../../ui/Check";
import { NumberField } from "../../ui/NumberField";
import type { Experiment } from "./experiment";
import { AlgorithmRows, WorkloadRows } from "./FormRows";
import { lists } from "./shelf";
import type { DeadlineMeasure, Study } from "./types";

interface Props {
  study: Study;
  set(change: Partial<Study>): void;
}

/** The study as fields. The engine checks it after each change. */
export function StudyForm({ experiment }: { experiment: Experiment }) {
  const study = experiment.design.value;
  const set = (change: Partial<Study>) => experiment.setDesign(change);
  if (!study) return experiment.checked.value && <p class="muted">The JSON cannot be read. Mend it under JSON.</p>;
  return (
    <div class="study-form">
      <div class="stack">
        <div class="row">
          <label class="field grow">
            <span>Name</span>
            <input type="text" value={study.name ?? ""} onInput={(event) => set({ name: event.currentTarget.value })} />
          </label>
          <div class="field">
            <label for="study-seeds">Seeds</label>
            <NumberField
              id="study-seeds"
              min={1}
              step={1}
              value={study.seeds}
              onValue={(n) => set({ seeds: n ?? 0 })}
            />
          </div>
        </div>
        <WorkloadRows workloads={study.workloads ?? []} set={(workloads) => set({ workloads })} />
        <AlgorithmRows choices={study.algorithms ?? []} set={(algorithms) => set({ algorithms })} />
      </div>
      <div class="stack">
        <DeadlineFields study={study} set={set} />
        <Platforms study={study} set={set} />
        <Metrics study={study} set={set} />
      </div>
    </div>
  );
}

const measures: Record<DeadlineMeasure, { name: string; meaning: string; start: number[] }> = {
  multiples: {
    name: "Multiples of the fastest",
    meaning: "1 is the critical path with every task on its fastest machine.",
    start: [1.5, 2, 3, 5],
  },
  factors: {
    name: "Factors, fastest to slowest",
    meaning: "0 is the critical path on the fastest machines, and 1 on the slowest.",
    start: [0.2, 0.4, 0.6, 0.8, 1],
  },
  seconds: { name: "Seconds", meaning: "After each workflow's arrival.", start: [100, 200, 400] },
};

function DeadlineFields({ study, set }: Props) {
  const measure = Object.keys(study.deadlines ?? {})[0] as DeadlineMeasure | undefined;
  const choose = (to: DeadlineMeasure | "") => set({ deadlines: to ? { [to]: measures[to].start } : undefined });
  return (
    <fieldset>
      <legend>Deadlines</legend>
      <div class="row wrap">
        <select
          aria-label="Deadlines as"
          value={measure ?? ""}
          onChange={(event) => choose(event.currentTarget.value as DeadlineMeasure | "")}
        >
          <option value="">The workloads' own</option>
          {Object.entries(measures).map(([id, { name }]) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
        {measure && (
          <NumberList
            key={measure}
            values={study.deadlines?.[measure] ?? []}
            set={(values) => set({ deadlines: { [measure]: values } })}
          />
        )}
      </div>
      {measure && <p class="muted">{measures[measure].meaning}</p>}
    </fieldset>
  );
}

/** What is not a number goes to the engine as null, which it refuses. */
function NumberList({ values, set }: { values: number[]; set(values: number[]): void }) {
  const typed = useSignal(values.join(", "));
  const read = (text: string) => {
    typed.value = text;
    set((text.match(/[^\s,]+/g) ?? []).map(Number));
  };
  return (
    <input
      type="text"
      class="grow"
      aria-label="Deadlines, with commas between"
      value={typed.value}
      onInput={(event) => read(event.currentTarget.value)}
    />
  );
}

function Platforms({ study, set }: Props) {
  const platforms = study.platforms ?? [];
  // Hardware that is written out stays on offer after it is unticked.
  const own = useSignal(platforms.filter((platform) => typeof platform !== "string"));
  const offers = [
    ...own.value.map((value, i) => ({ value, title: `This study's own hardware ${i + 1}`, source: undefined })),
    ...(lists.value?.presets ?? []).map(({ id, ...preset }) => ({ value: id, ...preset })),
  ];
  return (
    <fieldset class="study-ticks">
      <legend>Platforms</legend>
      {offers.map(({ value, title, source }) => (
        <Check
          key={title}
          label={title}
          title={source}
          checked={platforms.includes(value)}
          onValue={(on) => set({ platforms: toggled(platforms, value, on) })}
        />
      ))}
    </fieldset>
  );
}

function Metrics({ study, set }: Props) {
  const metrics = study.metrics ?? [];
  return (
    <fieldset class="study-ticks">
      <legend>Metrics {metrics.length === 0 && <span class="muted">(makespan, cost and success rate)</span>}</legend>
      {lists.value?.metrics.map(({ id, name, meaning }) => (
        <Check
          key={id}
          label={name}
          title={meaning}
          checked={metrics.includes(id)}
          onValue={(on) => set({ metrics: toggled(metrics, id, on) })}
        />
      ))}
    </fieldset>
  );
}
