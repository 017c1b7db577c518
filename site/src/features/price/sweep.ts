// Prices the present workflow at many deadlines, on workers of its own (wasm/engine/session/price.go).
// Prices are kept for as long as only the algorithm or the deadline changes, so loading a point reruns nothing.

import { batch, computed, signal } from "@preact/signals";
import { type Result, settings } from "../../document/run";
import { type Edit, edit } from "../../document/store";
import { catalogue, type OptionValue } from "../../engine/catalogue";
import { Cancelled, Engine, type Request } from "../../engine/client";
import { askAll } from "../../engine/pool";

interface Choice {
  id: string;
  options?: Record<string, OptionValue>;
}

export interface Floor {
  deadline: number;
}

export interface Price {
  deadline: number;
  cost: number;
  missed?: boolean;
  /** Why the algorithm does not apply. There is no cost then. */
  lacks?: string;
}

interface Subject {
  key: string;
  free: boolean;
  suggested: string[];
}

interface Point {
  algorithm: Choice;
  deadline: number;
}

const askSubject: Request<{ text: string }, Subject> = "price-subject";
const askFloors: Request<{ text: string }, Floor[]> = "price-floors";
const askPrice: Request<Point & { text: string }, Price> = "price";
const load: Edit<Point> = "price-load";

/** For all but the prices themselves. */
export const priceEngine = new Engine();

export const subject = signal<(Subject & { floors: Floor[] }) | null>(null);
export const sweep = signal<{ state: "running" | "done" | "stopped"; failure?: string }>({ state: "running" });

/** Null until the user chooses. */
export const ticked = signal<string[] | null>(null);
/** The options that the scenario last gave each algorithm. */
const options = signal<Record<string, Choice["options"]>>({});
/** By a choice's JSON. */
const prices = signal<Record<string, Price[]>>({});

export const chosen = computed(() => ticked.value ?? subject.value?.suggested ?? []);

export const lines = computed(() =>
  chosen.value.map((id) => {
    const algorithm = { id, options: options.value[id] };
    return { algorithm, prices: prices.value[JSON.stringify(algorithm)] ?? [] };
  }),
);

export function toggle(id: string) {
  paused = false;
  ticked.value = chosen.value.includes(id) ? chosen.value.filter((other) => other !== id) : [...chosen.value, id];
}

export function loadPoint(id: string, deadline: number) {
  edit(load, { algorithm: { id, options: options.value[id] }, deadline });
}

let cancel = () => {};
/** The user's Stop holds until they ask for more, or the workflow changes. */
let paused = false;

/** Works out the prices that are missing for a result's scenario. */
export async function startSweep({ text }: Result) {
  cancel();
  const started = { state: "running" } as const;
  sweep.value = started;
  const ask = <Reply>(request: Request<{ text: string }, Reply>) => {
    const job = priceEngine.start(request, { text });
    cancel = job.cancel;
    return job.reply;
  };
  try {
    const found = await ask(askSubject);
    if (found.key !== subject.value?.key) {
      const floors = found.free ? [] : await ask(askFloors);
      paused = false;
      batch(() => {
        subject.value = { ...found, floors };
        prices.value = {};
      });
    }
    noteOptions();
    if (paused && missingPoints().length > 0) throw new Cancelled();
    const pool = askAll(askPrice, missingPoints(), (point) => ({ ...point, text }), keep);
    cancel = pool.stop;
    await pool.finished;
    if (sweep.value === started) sweep.value = { state: "done" };
  } catch (error) {
    const failure = error instanceof Cancelled ? undefined : (error as Error).message;
    if (sweep.value === started) sweep.value = { state: "stopped", failure };
  }
}

/** Keeps the prices that have come. */
export function stopSweep() {
  cancel();
}

export function pauseSweep() {
  paused = true;
  cancel();
}

export function continueSweep(about: Result) {
  paused = false;
  startSweep(about);
}

function noteOptions() {
  const now = settings.value;
  if (now) options.value = { ...options.value, [now.algorithm]: now.options ?? undefined };
}

/** Searches come last, as the other lines take no time beside them. */
function missingPoints(): Point[] {
  const searches = ({ algorithm }: { algorithm: Choice }) =>
    catalogue.value.algorithms.some(
      ({ id, options }) => id === algorithm.id && options?.some(({ name }) => name === "effort"),
    );
  return [...lines.value.filter((line) => !searches(line)), ...lines.value.filter(searches)].flatMap(
    ({ algorithm, prices }) =>
      (subject.value?.floors ?? [])
        .filter(({ deadline }) => !prices.some((price) => price.deadline === deadline))
        .map(({ deadline }) => ({ algorithm, deadline })),
  );
}

function keep(price: Price, { algorithm }: Point) {
  const key = JSON.stringify(algorithm);
  prices.value = { ...prices.value, [key]: [...(prices.value[key] ?? []), price] };
}
