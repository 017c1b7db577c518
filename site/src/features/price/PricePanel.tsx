import { useSignal } from "@preact/signals";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { attempt } from "../../document/notices";
import { result } from "../../document/run";
import { algorithmName, catalogue } from "../../engine/catalogue";
import type { Request } from "../../engine/client";
import { latestOnly } from "../../engine/latest";
import { Button } from "../../ui/Button";
import { Check } from "../../ui/Check";
import { Figure } from "../../ui/Figure";
import { saveFile } from "../../ui/save";
import { useSize } from "../../ui/use-size";
import {
  chosen,
  continueSweep,
  type Floor,
  lines,
  loadPoint,
  type Price,
  pauseSweep,
  priceEngine,
  startSweep,
  stopSweep,
  subject,
  sweep,
  ticked,
  toggle,
} from "./sweep";
import "./price.css";

interface Drawing {
  floors: Floor[];
  lines: { id: string; name: string; style: number; prices: Price[] }[];
  onShow: { algorithm?: string; deadline?: number | null };
  width: number;
  height: number;
  paper?: boolean;
}

const draw: Request<Drawing, string> = "price-chart";

/** Lets a drag or a burst of typing end before anything is run again. */
const SETTLE_MS = 250;

/** The price of time: what each chosen algorithm pays, from a tight deadline to a loose one. */
export function PricePanel() {
  const about = result.value;
  useEffect(() => {
    const timer = setTimeout(() => about && startSweep(about), subject.peek() ? SETTLE_MS : 0);
    return () => clearTimeout(timer);
  }, [about, ticked.value]);
  useEffect(() => stopSweep, []);
  if (!about) return <p class="muted">There is no workflow to price yet.</p>;
  if (subject.value?.free) {
    return (
      <p class="muted">Nothing here has a price, so time is free. Give a machine a price, or open another example.</p>
    );
  }
  return (
    <>
      <Progress again={() => continueSweep(about)} />
      {subject.value && <PriceChart />}
      {lines.value.map(({ algorithm: { id }, prices }) => {
        const lacks = prices.find((price) => price.lacks)?.lacks;
        return lacks && <p key={id} class="muted">{`${algorithmName(id)} could not run: ${lacks}.`}</p>;
      })}
      <fieldset class="price-algorithms" disabled={!subject.value}>
        <legend>Algorithms</legend>
        {catalogue.value.algorithms.map(({ id, name }) => (
          <Check key={id} label={name} checked={chosen.value.includes(id)} onValue={() => toggle(id)} />
        ))}
      </fieldset>
    </>
  );
}

function Progress({ again }: { again(): void }) {
  const { state, failure } = sweep.value;
  const total = lines.value.length * (subject.value?.floors.length ?? 0);
  const done = lines.value.reduce((sum, { prices }) => sum + prices.length, 0);
  const words = {
    running: "Pricing…",
    done: "Choose a point to load its schedule.",
    stopped: `Stopped with ${done} of ${total} points.`,
  };
  const save = () =>
    attempt("The chart could not be saved", async () => {
      saveFile("price-of-time", ".svg", await priceEngine.ask(draw, { ...drawing(720, 340), paper: true }));
    });
  return (
    <div class="row">
      <p class={failure ? "grow bad" : "grow"} role="status">
        {failure ?? words[state]}
      </p>
      {state === "running" && <progress aria-label="Points done" max={total || 1} value={done} />}
      {state === "running" && <Button onClick={pauseSweep}>Stop</Button>}
      {state === "stopped" && <Button onClick={again}>Continue</Button>}
      {state !== "running" && done > 0 && (
        <Button icon="export" onClick={save}>
          Save SVG
        </Button>
      )}
    </div>
  );
}

function drawing(width: number, height: number): Drawing {
  const settings = result.value?.settings;
  return {
    floors: subject.value?.floors ?? [],
    lines: lines.value.map(({ algorithm: { id }, prices }, style) => ({ id, name: algorithmName(id), style, prices })),
    onShow: { algorithm: settings?.algorithm, deadline: settings?.mixedDeadlines ? null : settings?.deadline },
    width,
    height,
  };
}

function PriceChart() {
  const box = useRef<HTMLDivElement>(null);
  const { width } = useSize(box);
  const svg = useSignal("");
  const redraw = useMemo(
    () =>
      latestOnly(async (params: Drawing) => {
        // A sweep that is stopped can take the worker with it; the next change draws again.
        svg.value = await priceEngine.ask(draw, params).catch(() => svg.peek());
      }),
    [],
  );
  useEffect(() => {
    if (width > 0) redraw(drawing(width, Math.round(Math.min(420, width * 0.55))));
  }, [width, subject.value, lines.value, result.value]);
  const choose = (point: string) => {
    const [id = "", deadline] = point.split(" ");
    loadPoint(id, Number(deadline));
  };
  return (
    <div ref={box} class="price-chart">
      <Figure svg={svg.value} onPoint={choose} />
    </div>
  );
}
