// The studies that this page has open. One that the user has edited is also saved in the browser.

import { signal } from "@preact/signals";
import { attempt } from "../../document/notices";
import type { Request } from "../../engine/client";
import { showPanel } from "../../ui/open-panel";
import { ownKey, type Slot, stored, withStorage } from "../../ui/storage";
import { Experiment, studyEngine } from "./experiment";
import type { Lists } from "./types";

/** With none of these, a new study. */
interface Source {
  paper?: string;
  full?: boolean;
  link?: string;
  /** A scenario to study. */
  text?: string;
}

const openRequest: Request<Source, { text: string }> = "study-open";
const listsRequest: Request<object, Lists> = "study-lists";

const KEY_PREFIX = "fogpath.study.";
const slots = new Map<Experiment, Slot>();

export const lists = signal<Lists | null>(null);
export const shelf = signal<Experiment[]>([]);
/** The study in the dialog. */
export const shown = signal<Experiment | null>(null);
export const unsaved = signal(false);

let loading: Promise<void> | undefined;

/** Starts the studies' worker, on first use. */
export function loadShelf(): Promise<void> {
  loading ??= attempt("The studies could not be loaded", async () => {
    for (const [key, value] of stored(KEY_PREFIX)) slots.set(shelve(value), { key, value });
    lists.value = await studyEngine.ask(listsRequest, {});
  });
  return loading;
}

function save(experiment: Experiment) {
  const [key, value] = [ownKey(KEY_PREFIX, slots.get(experiment)), experiment.newestText];
  unsaved.value = !withStorage((storage) => {
    storage.setItem(key, value);
    slots.set(experiment, { key, value });
  });
}

/** The same text is the same study, so opening it again finds its results. */
function shelve(text: string): Experiment {
  const experiment = shelf.peek().find((other) => other.text.peek() === text) ?? new Experiment(text, save);
  shelf.value = [experiment, ...shelf.peek().filter((other) => other !== experiment)];
  experiment.read();
  return experiment;
}

export function remove(experiment: Experiment) {
  experiment.stop();
  withStorage((storage) => storage.removeItem(ownKey(KEY_PREFIX, slots.get(experiment))));
  shelf.value = shelf.value.filter((other) => other !== experiment);
}

export function openText(text: string): Experiment {
  const experiment = shelve(text);
  showPanel("Studies");
  shown.value = experiment;
  return experiment;
}

export function openStudy(source: Source): Promise<void> {
  return attempt("The study could not be opened", async () => {
    await loadShelf();
    const experiment = openText((await studyEngine.ask(openRequest, source)).text);
    await experiment.read();
    if (!source.paper || experiment.runs.peek()) return;
    experiment.view.value = "Claims";
    experiment.run();
  });
}
