import { useId } from "preact/hooks";
import { algorithmName } from "../../engine/catalogue";
import { Button } from "../../ui/Button";
import { Check, toggled } from "../../ui/Check";
import { NumberField } from "../../ui/NumberField";
import { type DraftQuestion, kindNames, type Topics } from "./draft";

interface Props {
  number: number;
  question: DraftQuestion;
  topics: Topics;
  /** Null removes the question. */
  onChange(question: DraftQuestion | null): void;
}

export function QuestionForm({ number, question, topics, onChange }: Props) {
  const set = (part: Partial<DraftQuestion>) => onChange({ ...question, ...part });
  return (
    <fieldset class="stack question-form" aria-label={`Question ${number}`}>
      <div class="row">
        <strong class="grow">
          {number}. {kindNames[question.kind]}
        </strong>
        <Button look="quiet" icon="close" label={`Remove question ${number}`} onClick={() => onChange(null)} />
      </div>
      <div class="row wrap">
        <Particulars question={question} topics={topics} set={set} />
        <Amount label="Points" placeholder="1" value={question.points} onValue={(points) => set({ points })} />
      </div>
      <details class="stack">
        <summary>Text and hints</summary>
        <TextArea label="Text above the question" value={question.prompt} onValue={(prompt) => set({ prompt })} />
        <TextArea
          label="Hints, one on each line"
          value={question.hints?.join("\n")}
          onValue={(hints) => set({ hints: hints.split("\n") })}
        />
        <TextArea
          label="Shown once it is answered"
          value={question.takeaway}
          onValue={(takeaway) => set({ takeaway })}
        />
      </details>
    </fieldset>
  );
}

function Particulars({
  question,
  topics,
  set,
}: Pick<Props, "question" | "topics"> & { set(part: Partial<DraftQuestion>): void }) {
  const algorithm = algorithmName((question.algorithm ?? topics.algorithm).id);
  const { columns = [], prices = {} } = question;
  switch (question.kind) {
    case "table":
      return (
        <>
          {[...new Set([...topics.columns, ...columns])].map((name) => (
            <Check
              key={name}
              label={name}
              checked={columns.includes(name)}
              onValue={(on) => set({ columns: toggled(columns, name, on) })}
            />
          ))}
          <Amount
            label={`Before ${algorithm}'s decision`}
            whole
            placeholder="1"
            value={question.decision}
            onValue={(decision) => set({ decision })}
          />
        </>
      );
    case "next-decision":
      return (
        <Amount
          label={`Decision of ${algorithm}, from 1 to ${topics.decisions}`}
          whole
          required
          value={question.decision}
          onValue={(decision) => set({ decision })}
        />
      );
    case "schedule":
      return (
        <>
          <Amount label="Cost at most" placeholder="any" value={question.cost} onValue={(cost) => set({ cost })} />
          <Amount
            label="Finish within (s)"
            placeholder="any"
            value={question.makespan}
            onValue={(makespan) => set({ makespan })}
          />
          <label class="field">
            <span>Against {algorithm}</span>
            <select value={question.goal ?? ""} onChange={(event) => set({ goal: event.currentTarget.value })}>
              <option value="">No demand</option>
              <option value="match">Match it</option>
              <option value="beat">Beat it</option>
            </select>
          </label>
        </>
      );
    case "hardware":
      return (
        <>
          <Amount label="Budget" required value={question.budget} onValue={(budget) => set({ budget })} />
          {topics.machines.map((machine) => {
            const { [machine]: price, ...others } = prices;
            const setPrice = (value?: number) =>
              set({ prices: value === undefined ? others : { ...others, [machine]: value } });
            return (
              <Amount
                key={machine}
                label={`Price of ${machine}`}
                placeholder="not on sale"
                value={Object.hasOwn(prices, machine) ? price : undefined}
                onValue={setPrice}
              />
            );
          })}
        </>
      );
    default:
      return null;
  }
}

interface FieldProps<Value> {
  label: string;
  value?: Value;
  onValue(value: Value): void;
}

function Amount({
  label,
  value,
  onValue,
  whole,
  ...rest
}: FieldProps<number | undefined> & { whole?: boolean; required?: boolean; placeholder?: string }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <NumberField
        {...rest}
        id={id}
        min={whole ? 1 : 0}
        step={whole ? 1 : "any"}
        value={value ?? null}
        onValue={(number) => onValue(number ?? undefined)}
      />
    </div>
  );
}

export function TextArea({ label, value = "", onValue }: FieldProps<string>) {
  return (
    <label class="field">
      <span>{label}</span>
      <textarea rows={2} value={value} onInput={(event) => onValue(event.currentTarget.value)} />
    </label>
  );
}
