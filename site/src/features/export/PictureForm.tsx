import { useComputed, useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { paneNames } from "../../canvas/moment";
import { player, takeover } from "../../canvas/player";
import type { Pane } from "../../canvas/protocol";
import { attempt } from "../../document/notices";
import { result } from "../../document/run";
import { useAnswer } from "../../document/use-answer";
import type { Request } from "../../engine/client";
import { Button } from "../../ui/Button";
import { Check } from "../../ui/Check";
import { saveFile } from "../../ui/save";
import { rasterise } from "./png";
import "./picture.css";

interface Figure {
  text: string;
  view?: Uint8Array;
  rival?: Uint8Array;
  step?: Uint8Array;
  pane: Pane;
  width: number;
  height: number;
  /** Null draws the finished schedule, without a playhead. */
  time: number | null;
  chosen: number;
  dark: boolean;
}

const picture: Request<Figure, { file: Uint8Array<ArrayBuffer> }> = "picture";

/** In CSS pixels. Text keeps its size, so a small figure stays legible in a narrow column. */
const sizes: Record<string, [width: number, height: number]> = {
  "To suit the pane": [0, 0],
  "One column, 520 × 390": [520, 390],
  "Page wide, 1040 × 520": [1040, 520],
  "Slide, 1280 × 720": [1280, 720],
  "Poster, 2400 × 1500": [2400, 1500],
};

export function PictureForm() {
  const moment = useMemo(() => player.peek(), []);
  const choice = useSignal({ pane: moment.pane, size: "To suit the pane", atMoment: false, dark: false });
  const set = (change: Partial<typeof choice.value>) => (choice.value = { ...choice.value, ...change });
  const figure = useComputed(() => {
    const { pane, size, atMoment, dark } = choice.value;
    const [width, height] = sizes[size] ?? [0, 0];
    const { view = result.value?.view, rival, step } = takeover.value ?? {};
    return { view, rival, step, pane, width, height, dark, chosen: moment.chosen, time: atMoment ? moment.time : null };
  });
  const svg = useAnswer(picture, figure)?.reply.file;
  const address = useMemo(() => svg && URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })), [svg]);
  useEffect(() => () => URL.revokeObjectURL(address ?? ""), [address]);

  const { pane, atMoment, dark } = choice.value;
  const title = `${result.value?.settings.name || "schedule"} ${pane === "all" ? "" : pane}`;
  const savePNG = () =>
    attempt("The PNG could not be drawn", async () => saveFile(title, ".png", await rasterise(address ?? "")));
  return (
    <div class="stack">
      <div class="picture-choices">
        <select aria-label="Pane" value={pane} onChange={(event) => set({ pane: event.currentTarget.value as Pane })}>
          {Object.entries(paneNames).map(([id, name]) => (
            <option key={id} value={id}>
              {id === "all" ? "All panes" : name}
            </option>
          ))}
        </select>
        <select aria-label="Size" onChange={(event) => set({ size: event.currentTarget.value })}>
          {Object.keys(sizes).map((size) => (
            <option key={size}>{size}</option>
          ))}
        </select>
        <Check label={`At ${moment.label}`} checked={atMoment} onValue={(atMoment) => set({ atMoment })} />
        <Check label="Dark" checked={dark} onValue={(dark) => set({ dark })} />
      </div>
      <div class="picture-preview">{address && <img src={address} alt="What will be saved" />}</div>
      <div class="dialog-actions">
        <Button icon="export" disabled={!svg} onClick={savePNG}>
          Save PNG
        </Button>
        <Button icon="export" look="primary" disabled={!svg} onClick={() => svg && saveFile(title, ".svg", svg)}>
          Save SVG
        </Button>
      </div>
    </div>
  );
}
