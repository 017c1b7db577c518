import { useId } from "preact/hooks";
import { editable, settings } from "../../document/run";
import { changeSettings } from "../../document/settings";
import type { OptionValue } from "../../document/types";
import type { AlgorithmOption } from "../../engine/catalogue";
import { NumberField } from "../../ui/NumberField";
import { Popover } from "../../ui/Popover";

export function AlgorithmOptions({ options }: { options: AlgorithmOption[] }) {
  return (
    <Popover
      class="plain options-button"
      icon="options"
      face="Options"
      title="Algorithm options"
      disabled={!editable.value}
    >
      {() => (
        <div class="options stack">
          {options.map((option) => (
            <Option key={option.name} option={option} />
          ))}
        </div>
      )}
    </Popover>
  );
}

function Option({ option }: { option: AlgorithmOption }) {
  const id = useId();
  return (
    <div class="option">
      <label for={id}>{option.name}</label>
      <Control id={id} option={option} />
      <p class="muted">{option.meaning}</p>
    </div>
  );
}

function Control({ id, option }: { id: string; option: AlgorithmOption }) {
  const given = settings.value?.options?.[option.name];
  const value = given ?? option.default;
  const set = (to: OptionValue | null) =>
    changeSettings({ options: { [option.name]: to ?? option.default } }, `option ${option.name}`);
  if (option.choices) {
    return (
      <select id={id} value={String(value)} onChange={(event) => set(event.currentTarget.value)}>
        {option.choices.map((choice) => (
          <option key={choice}>{choice}</option>
        ))}
      </select>
    );
  }
  return <NumberField id={id} min={option.min ?? 0} max={option.max ?? 0} value={Number(value)} onValue={set} />;
}
