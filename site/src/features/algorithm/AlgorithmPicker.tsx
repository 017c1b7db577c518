import { editable, settings } from "../../document/run";
import { changeSettings } from "../../document/settings";
import { catalogue } from "../../engine/catalogue";
import { Menu } from "../../ui/Menu";
import { AlgorithmOptions } from "./AlgorithmOptions";
import "./algorithm.css";

export function AlgorithmPicker() {
  const { algorithms } = catalogue.value;
  const id = settings.value?.algorithm;
  const current = algorithms.find((algorithm) => algorithm.id === id);
  const items = algorithms.map((algorithm) => ({
    label: algorithm.name,
    detail: algorithm.idea,
    group: algorithm.group,
    tag: algorithm.reconstructed ? "reconstructed" : undefined,
    checked: algorithm === current,
    choose: () => changeSettings({ algorithm: algorithm.id }),
  }));
  const face = (
    <>
      <span class="unseen">Algorithm: </span>
      <strong>{current?.name ?? id ?? "Algorithm"}</strong> <small>{current && `minimises ${current.minimises}`}</small>
    </>
  );
  return (
    <div class="algorithm">
      <Menu
        class="plain algorithm-button"
        title="Algorithms"
        face={face}
        items={items}
        columns
        disabled={!editable.value}
      />
      {current?.options?.length ? <AlgorithmOptions options={current.options} /> : null}
    </div>
  );
}
