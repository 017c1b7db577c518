import type { AlgorithmOption, OptionValue } from "../../engine/catalogue";
import { NumberField } from "../../ui/NumberField";

export interface OptionProps {
  option: AlgorithmOption;
  given?: OptionValue;
  /** Null is an empty field. */
  set(value: OptionValue | null): void;
}

export function OptionControl({ id, option, given = option.default, set }: OptionProps & { id: string }) {
  return option.choices ? (
    <select id={id} value={String(given)} onChange={(event) => set(event.currentTarget.value)}>
      {option.choices.map((choice) => (
        <option key={choice}>{choice}</option>
      ))}
    </select>
  ) : (
    <NumberField id={id} min={option.min ?? 0} max={option.max} value={Number(given)} onValue={set} />
  );
}
