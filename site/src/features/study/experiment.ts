// One study in the page: its text, and the runs that have been done of it.

import { batch, signal } from "@preact/signals";
import { Cancelled, Engine, type Request } from "../../engine/client";
import { askAll } from "../../engine/pool";
import type { Checked, Outline, RunRecord, Study } from "./types";

const check: Request<{ text: string }, Checked> = "study-check";
const write: Request<{ text: string }, { text: string }> = "study-write";
const runBatch: Request<{ text: string; batch: number }, RunRecord[]> = "study-run";

/** For all but the runs themselves, so that neither they nor the player hold it up. */
export const studyEngine = new Engine();

/** The runs of one version of the text. */
export interface Runs {
  text: string;
  notes: string;
  outline: Outline;
  records: RunRecord[];
  batches: Set<number>;
}

interface Progress {
  state: "new" | "running" | "stopped" | "done";
  done: number;
  failure?: string;
}

/** One study runs at a time, as it takes every core. */
let stopRunning = () => {};

export class Experiment {
  readonly text = signal("");
  readonly checked = signal<(Checked & { text: string }) | null>(null);
  /** What the form shows. It is ahead of the text while the engine writes that. */
  readonly design = signal<Study | null>(null);
  readonly runs = signal<Runs | null>(null);
  readonly progress = signal<Progress>({ state: "new", done: 0 });
  readonly view = signal<"Charts" | "Claims" | "Table" | "Design" | "JSON">("Design");
  /** The text, or the design's own JSON while the engine writes that out. */
  newestText: string;
  private settled: Promise<unknown> = Promise.resolve();
  private newestEdit: unknown;

  constructor(
    text: string,
    private readonly onEdit: (experiment: Experiment) => void,
  ) {
    this.text.value = this.newestText = text;
  }

  /** Resolves once the text as it stands has been checked. */
  read(): Promise<unknown> {
    return this.checked.peek() ? this.settled : this.queue(async () => {}, true);
  }

  setText(text: string) {
    this.text.value = text;
    this.keep(text);
    this.queue(async () => {}, true);
  }

  setDesign(change: Partial<Study>) {
    const design = { ...this.design.peek(), ...change } as Study;
    this.design.value = design;
    const rough = JSON.stringify(design);
    this.keep(rough);
    this.queue(async () => {
      const { text } = await studyEngine.ask(write, { text: rough });
      if (this.newestText !== rough) return;
      this.text.value = text;
      this.keep(text);
    }, false);
  }

  private keep(text: string) {
    this.newestText = text;
    this.onEdit(this);
  }

  /** Updates the text and checks it, after those before and unless a newer edit has come. */
  private queue(update: () => Promise<void>, formFollows: boolean) {
    this.newestEdit = update;
    this.settled = this.settled.then(async () => {
      if (this.newestEdit !== update) return;
      try {
        await update();
        const text = this.text.peek();
        const checked = await studyEngine.ask(check, { text });
        this.checked.value = { ...checked, text };
        if (formFollows && this.newestEdit === update) this.design.value = checked.study;
      } catch (error) {
        this.checked.value = { text: "", study: null, outline: null, faults: [{ message: (error as Error).message }] };
      }
    });
    return this.settled;
  }

  /** Runs what has not been run of the present text. */
  async run() {
    await this.read();
    const { text = "", outline, study } = this.checked.peek() ?? {};
    if (!outline || this.progress.peek().state === "running") return;
    stopRunning();
    const before = this.runs.peek();
    const goesOn = before?.text === text && before.batches.size < outline.batches;
    const runs = goesOn
      ? before
      : { text, notes: study?.notes ?? "", outline, records: [], batches: new Set<number>() };
    const report = (state: Progress["state"], failure?: string) => {
      if (this.runs.peek() === runs) this.progress.value = { state, done: runs.records.length, failure };
    };
    const waiting = Array.from({ length: outline.batches }, (_, i) => i).filter((i) => !runs.batches.has(i));
    const keep = (records: RunRecord[], index: number) => {
      runs.records.push(...records);
      runs.batches.add(index);
      report("running");
    };
    const pool = askAll(runBatch, waiting, (index) => ({ text, batch: index }), keep);
    stopRunning = pool.stop;
    batch(() => {
      this.runs.value = runs;
      report("running");
      if (this.view.peek() === "Design" || this.view.peek() === "JSON") this.view.value = "Charts";
    });
    await pool.finished.then(
      () => report("done"),
      (error: Error) => report("stopped", error instanceof Cancelled ? undefined : error.message),
    );
  }

  /** Keeps the runs that are done. */
  stop() {
    if (this.progress.peek().state === "running") stopRunning();
  }
}
