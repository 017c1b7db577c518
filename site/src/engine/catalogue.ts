// The engine's fixed lists (wasm/engine/session/catalogue.go).

import { signal } from "@preact/signals";
import { engine, type Request } from "./client";

export type OptionValue = string | number;

export interface AlgorithmOption {
  name: string;
  meaning: string;
  default: OptionValue;
  choices?: string[];
  min?: number;
  max?: number;
}

interface Algorithm {
  id: string;
  name: string;
  group: string;
  minimises: string;
  idea: string;
  paper?: string;
  reconstructed: boolean;
  options: AlgorithmOption[] | null;
}

interface Example {
  id: string;
  title: string;
}

interface Family {
  id: string;
  title: string;
  description: string;
  /** Sizes in tasks. */
  least: number;
  most?: number;
  suggested: number;
}

interface Catalogue {
  families: Family[];
  maxTasks: number;
  algorithms: Algorithm[];
  examples: Example[];
}

const list: Request<object, Catalogue> = "catalogue";

export const catalogue = signal<Catalogue>({ algorithms: [], examples: [], families: [], maxTasks: 0 });

/** Resolves once the engine has answered, or has failed to load. */
export const engineSettled = engine.ask(list, {}).then(
  (lists) => {
    catalogue.value = lists;
  },
  // Opening the first document fails in the same way, and says so.
  () => {},
);

/** The id under which a scenario's hand-made schedule runs. It is not in the catalogue. */
export const MANUAL = "manual";

export function algorithmName(id: string): string {
  if (id === MANUAL) return "By hand";
  return catalogue.value.algorithms.find((algorithm) => algorithm.id === id)?.name ?? id;
}

const example: Request<{ id: string }, { text: string }> = "example";

/** An empty id is the example that the page opens on. */
export async function exampleText(id = ""): Promise<string> {
  return (await engine.ask(example, { id })).text;
}
