import { locks } from "../../document/locks";
import { editable, settings } from "../../document/run";
import { changeSettings } from "../../document/settings";
import { algorithmName, catalogue, MANUAL } from "../../engine/catalogue";
import { Menu, type MenuItem } from "../../ui/Menu";
import { showPanel } from "../../ui/open-panel";
import { AlgorithmOptions } from "./AlgorithmOptions";
import "./algorithm.css";

export function AlgorithmPicker() {
  const { algorithms } = catalogue.value;
  const id = settings.value?.algorithm;
  const current = algorithms.find((algorithm) => algorithm.id === id);
  const items: MenuItem[] = algorithms.map((algorithm) => ({
    label: algorithm.name,
    detail: algorithm.idea,
    group: algorithm.group,
    tag: algorithm.reconstructed ? "reconstructed" : undefined,
    checked: algorithm === current,
    choose: () => changeSettings({ algorithm: algorithm.id }),
  }));
  items.push({
    label: algorithmName(MANUAL),
    detail: "You put each task on an instance, and the times and the bill follow.",
    group: algorithms.at(-1)?.group,
    checked: id === MANUAL,
    choose: () => changeSettings({ algorithm: MANUAL }).then(() => showPanel("By hand")),
  });
  const face = (
    <>
      <span class="unseen">Algorithm: </span>
      <strong>{id ? algorithmName(id) : "Algorithm"}</strong>{" "}
      <small>{current && `minimises ${current.minimises}`}</small>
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
        disabled={!editable.value || locks.value.algorithm}
      />
      {current?.options?.length && !locks.value.algorithm ? <AlgorithmOptions options={current.options} /> : null}
    </div>
  );
}
