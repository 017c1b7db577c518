import { signal } from "@preact/signals";
import { withheld } from "../document/locks";
import { result } from "../document/run";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { openPanel, showPanel } from "../ui/open-panel";
import { focusNextTab } from "../ui/tabs";
import { panels } from "./panels";
import "./side-panel.css";

const MIN_WIDTH = 280;
const draggedWidths = signal<Record<string, number>>({});

/** The rail of tabs and the open panel. Choosing the open tab again closes it. */
export function SidePanel() {
  const panel = panels.find(({ name }) => name === openPanel.value);
  const width = panel ? (draggedWidths.value[panel.name] ?? panel.width) : 0;
  return (
    <div class="side">
      <div class="rail" role="tablist" aria-label="Panels" aria-orientation="vertical" onKeyDown={focusNextTab}>
        {panels.map(({ name, icon }, i) => (
          <button
            key={name}
            type="button"
            role="tab"
            aria-selected={name === panel?.name}
            tabIndex={(panel ? name === panel.name : i === 0) ? 0 : -1}
            title={name === panel?.name ? "Hide this panel" : undefined}
            onClick={() => showPanel(name === panel?.name ? null : name)}
          >
            <Icon name={icon} />
            {name}
          </button>
        ))}
      </div>
      {panel && (
        <>
          <div
            key={panel.name}
            class="panel"
            role="tabpanel"
            aria-label={panel.name}
            style={{ "--width": `${width}px` }}
          >
            {panel.spoils && withheld.value ? <Withheld /> : <panel.Content />}
          </div>
          <Splitter name={panel.name} width={width} />
        </>
      )}
    </div>
  );
}

function Withheld() {
  return (
    <>
      <p class="muted">{result.value?.summary.headline}.</p>
      <Button onClick={() => showPanel("Learn")}>Go to the exercise</Button>
    </>
  );
}

function Splitter({ name, width }: { name: string; width: number }) {
  const maxWidth = Math.max(width, Math.round(innerWidth * 0.6));
  const resize = (to: number) => {
    draggedWidths.value = { ...draggedWidths.value, [name]: Math.round(Math.min(maxWidth, Math.max(MIN_WIDTH, to))) };
  };
  return (
    <hr
      class="splitter"
      tabIndex={0}
      aria-label="Panel width"
      aria-orientation="vertical"
      aria-valuenow={width}
      aria-valuemin={MIN_WIDTH}
      aria-valuemax={maxWidth}
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={({ currentTarget, pointerId, clientX }) => {
        const right = currentTarget.previousElementSibling?.getBoundingClientRect().right ?? 0;
        if (currentTarget.hasPointerCapture(pointerId)) resize(right - clientX);
      }}
      onKeyDown={({ key }) => resize(width + ({ ArrowLeft: 40, ArrowRight: -40 }[key] ?? 0))}
    />
  );
}
