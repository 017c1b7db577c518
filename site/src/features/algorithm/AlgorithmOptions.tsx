import { useId } from "preact/hooks";
import { editable, settings } from "../../document/run";
import { changeSettings } from "../../document/settings";
import type { AlgorithmOption, OptionValue } from "../../engine/catalogue";
import { Popover } from "../../ui/Popover";
import { OptionControl } from "./OptionControl";

export function AlgorithmOptions({ options }: { options: AlgorithmOption[] }) {
  return (
    <Popover class="plain" icon="options" face="Options" title="Algorithm options" disabled={!editable.value}>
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
  const set = (to: OptionValue | null) =>
    changeSettings({ options: { [option.name]: to ?? option.default } }, `option ${option.name}`);
  return (
    <div class="option">
      <label for={id}>{option.name}</label>
      <OptionControl id={id} option={option} given={settings.value?.options?.[option.name]} set={set} />
      <p class="muted">{option.meaning}</p>
    </div>
  );
}
