import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { locks } from "../../document/locks";
import { editable, settings } from "../../document/run";
import { changeSettings } from "../../document/settings";
import { Button } from "../../ui/Button";
import { formatNumber } from "../../ui/format";
import { NumberField } from "../../ui/NumberField";
import "./deadline.css";

function setDeadline(deadline: number | null) {
  changeSettings(deadline === null ? { noDeadline: true } : { deadline }, "deadline");
}

/** One deadline for every workflow, by slider or by number. */
export function DeadlineControl() {
  const { deadline = null, deadlineRange = null, mixedDeadlines = false } = settings.value ?? {};
  // While the slider is held, neither late answers nor a changing range may move its thumb.
  const held = useSignal<number | null>(null);
  const range = useRef(deadlineRange);
  if (held.value === null && deadlineRange) range.current = deadlineRange;
  const { least = 1, most = 100 } = range.current ?? {};
  const release = () => (held.value = null);
  const value = held.value ?? (mixedDeadlines ? null : deadline);
  const absent = mixedDeadlines ? "varies" : "none";
  return (
    <fieldset class="deadline" disabled={!editable.value || locks.value.deadlines} aria-label="Deadline control">
      <label for="deadline">Deadline</label>
      <input
        type="range"
        class={value === null ? "unset" : undefined}
        aria-label="Deadline"
        aria-valuetext={value === null ? absent : formatNumber(value, "s")}
        min={least}
        max={most}
        step={Number(`1e${Math.floor(Math.log10(least)) - 1}`)}
        value={value ?? deadline ?? most}
        onInput={({ currentTarget }) => {
          held.value = currentTarget.valueAsNumber;
          setDeadline(held.value);
        }}
        onPointerUp={release}
        onKeyUp={release}
        onBlur={release}
      />
      <span class="deadline-number">
        <NumberField id="deadline" min={0} placeholder={absent} value={value} onValue={setDeadline} />
        {value !== null && <span aria-hidden="true">s</span>}
      </span>
      <Button
        look="quiet"
        icon="close"
        label="Remove the deadline"
        disabled={deadline === null && !mixedDeadlines}
        onClick={() => setDeadline(null)}
      />
    </fieldset>
  );
}
