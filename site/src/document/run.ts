// Schedules the document whenever it changes. The newest text wins, and a bad one keeps the last good result.

import { batch, computed, effect, signal } from "@preact/signals";
import { Cancelled, engine, type Job, type Request } from "../engine/client";
import { latestOnly } from "../engine/latest";
import { SLOW_MS } from "./notices";
import { changeComing, changesMade } from "./opening";
import { change, type Opened, opened, text } from "./store";
import type { RunReply, Settings, Summary } from "./types";

/** The settings come ahead of the reply, and then any progress of a search. */
const run: Request<{ text: string }, RunReply, { settings?: Settings }> = "run";

interface Source {
  text: string;
  opened: Opened;
}

export interface Result extends Source {
  settings: Settings;
  summary: Summary;
  view: Uint8Array;
}

/** The engine's latest answer, good or bad. */
export const outcome = signal<(RunReply & Source & { retry?: boolean }) | null>(null);
/** The last good result. Ask follow-up questions with its text, which may be older than the document's. */
export const result = signal<Result | null>(null);
/** The last settings that could be read. */
export const settings = signal<Settings | null>(null);
/** Set once a run has gone on long enough to show, with the last progress that it sent. */
export const slowRun = signal<{ readable: boolean; progress: unknown; stop(): void } | null>(null);

const running = computed(() => slowRun.value !== null);
export const upToDate = computed(() => outcome.value?.text === text.value && outcome.value.opened === opened.value);
/** Those of an earlier text are not held against one that is taking a while to run. */
export const faults = computed(() => (running.value ? [] : (outcome.value?.faults ?? [])));
/** Controls can rewrite the text only if it can be read. */
export const editable = computed(() => Boolean(slowRun.value?.readable || outcome.value?.settings));

/** The text that a new workflow takes its hardware from: the document's, or the last good one if that has faults. */
export function presentScenario(): string {
  return outcome.peek()?.settings?.deadlineRange ? text.peek() : (result.peek()?.text ?? "");
}

const stopped = "Stopped before there was a schedule.";

async function schedule(source: Source) {
  let ahead: Settings | undefined;
  let progress: unknown;
  let stoppedByUser = false;
  const job: Job<RunReply> = engine.start(run, { text: source.text }, (value) => {
    if (value.settings) ahead = value.settings;
    else progress = value;
    if (slowRun.peek()) showSlow();
  });
  function showSlow() {
    batch(() => {
      if (ahead) settings.value = ahead;
      slowRun.value = { readable: Boolean(ahead), progress, stop };
    });
  }
  function stop() {
    stoppedByUser = true;
    // A search that reports progress can end early with its best so far.
    if (progress === undefined) job.cancel();
    else job.stop();
  }
  let unwatch = () => {};
  // A quick run is shown even if the text has moved on; a slow one is given up.
  const timer = setTimeout(() => {
    showSlow();
    unwatch = effect(() => {
      const movedOn = text.value !== source.text && text.value !== source.opened.draft;
      if (movedOn || changeComing.value) job.cancel();
    });
  }, SLOW_MS);

  const reply = await job.reply.catch((error: Error) => error);
  clearTimeout(timer);
  unwatch();
  // In one batch, so that the faults of an earlier text do not come back for a moment.
  return batch(() => {
    slowRun.value = null;
    return conclude(source, reply, stoppedByUser);
  });
}

function conclude(source: Source, reply: RunReply | Error, stoppedByUser: boolean) {
  if (!(reply instanceof Error)) return reply.stoppedAt ? keepStopped(source, reply.stoppedAt) : publish(source, reply);
  if (reply instanceof Cancelled && !stoppedByUser) return changesMade().then(runAgain);
  const message = reply instanceof Cancelled ? stopped : reply.message;
  outcome.value = { ...source, settings: settings.peek(), faults: [{ message }], retry: true };
}

function keepStopped(source: Source, stoppedAt: string) {
  if (text.peek() === source.text) change(stoppedAt);
  runAgain();
}

function publish(source: Source, reply: RunReply) {
  batch(() => {
    outcome.value = { ...source, ...reply };
    if (!reply.settings) return;
    settings.value = reply.settings;
    const { summary, view } = reply;
    if (summary && view) result.value = { ...source, settings: reply.settings, summary, view };
  });
}

const scheduleLatest = latestOnly(schedule);

export function runAgain() {
  const source = { text: text.value, opened: opened.value };
  if (source.opened) scheduleLatest(source as Source);
}

effect(runAgain);
