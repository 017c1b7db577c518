import { useSignal } from "@preact/signals";
import { withheld } from "../document/locks";
import { Button } from "../ui/Button";
import { paneNames } from "./moment";
import { command, everDrawn, player, takeover, togglePlay } from "./player";
import type { Pane } from "./protocol";
import "./transport.css";

const speeds = [0.25, 0.5, 1, 2, 4, 8];
const SCRUB_STEPS = 1000;

/** The controls of the canvas's clock and panes. */
export function Transport() {
  const showing = takeover.value;
  const concealed = withheld.value;
  return (
    <fieldset class="transport" aria-label="Playback" disabled={!everDrawn.value}>
      {concealed || showing?.step ? (
        <div class="clock">
          {!concealed && (
            <Button icon="play" onClick={showing?.leave}>
              Back to playback
            </Button>
          )}
          <span class="muted">{showing?.caption ?? "The schedule is hidden while the question is open."}</span>
        </div>
      ) : (
        <Clock />
      )}
      {!concealed && <PaneChoice />}
      <Button look="quiet" icon="fit" label="Fit to view" onClick={() => command({ type: "fit" })} />
    </fieldset>
  );
}

function Clock() {
  const { playing, speed, label } = player.value;
  return (
    <div class="clock">
      <Button
        look="quiet"
        icon="previous"
        label="Previous event"
        onClick={() => command({ type: "step", direction: -1 })}
      />
      <Button
        look="primary"
        icon={playing ? "pause" : "play"}
        label={playing ? "Pause" : "Play"}
        onClick={togglePlay}
      />
      <Button look="quiet" icon="next" label="Next event" onClick={() => command({ type: "step", direction: 1 })} />
      <Scrubber />
      <span class="clock-time">{label}</span>
      <select
        aria-label="Speed"
        value={speed}
        onChange={(event) => command({ type: "speed", speed: Number(event.currentTarget.value) })}
      >
        {[...new Set([...speeds, speed])]
          .sort((a, b) => a - b)
          .map((value) => (
            <option key={value} value={value}>
              {value}×
            </option>
          ))}
      </select>
    </div>
  );
}

function Scrubber() {
  const { time, end, label } = player.value;
  // The canvas's answers lag a drag, and must not pull the thumb back.
  const held = useSignal<number | null>(null);
  const release = () => (held.value = null);
  return (
    <input
      type="range"
      class="grow"
      aria-label="Time"
      aria-valuetext={label}
      max={SCRUB_STEPS}
      value={held.value ?? (end > 0 ? Math.round((time / end) * SCRUB_STEPS) : 0)}
      onInput={({ currentTarget }) => {
        held.value = currentTarget.valueAsNumber;
        command({ type: "pause" });
        command({ type: "seek", time: (end * held.value) / SCRUB_STEPS });
      }}
      onPointerUp={release}
      onKeyUp={release}
      onBlur={release}
    />
  );
}

function PaneChoice() {
  return (
    <div class="segments" role="radiogroup" aria-label="Panes">
      {(Object.keys(paneNames) as Pane[]).map((pane) => (
        <label key={pane}>
          <input
            type="radio"
            name="pane"
            checked={player.value.pane === pane}
            onChange={() => command({ type: "pane", pane })}
          />
          {paneNames[pane]}
        </label>
      ))}
    </div>
  );
}
