// What can be written at a place in the JSON: from the schema, the engine's lists and the scenario's own names.

import { presentScenario, settings } from "../../document/run";
import { catalogue } from "../../engine/catalogue";
import { engine } from "../../engine/client";
import { choicesRequest, type ListName } from "../forms/types";
import { hardwareRequest } from "../hardware/profile";
import type { Path } from "./position";
import { shapesAt } from "./schema";

export interface Suggestion {
  name: string;
  /** A word or two beside it. */
  detail?: string;
  meaning?: string;
  /** For a field, the JSON type of its value. */
  type?: string;
  required?: boolean;
}

/** The places that hold a name from the scenario itself, with # for any index. */
const namedValues: Record<string, ListName[]> = {
  "workflows.#.origin": ["sites"],
  "workflows.#.generate.origins.#": ["tiers", "sites"],
  "workflows.#.tasks.#.only.#": ["tiers", "sites", "machines"],
  "workflows.#.edges.#.from": ["tasks"],
  "workflows.#.edges.#.to": ["tasks"],
  "platform.machines.#.site": ["sites"],
  "platform.links.#.from": ["tiers", "sites"],
  "platform.links.#.to": ["tiers", "sites"],
  "platform.events.#.machine": ["machines"],
  "platform.events.#.site": ["sites"],
  "schedule.#.machine": ["machines"],
};

function pattern(path: Path): string {
  return path.map((key) => (typeof key === "number" ? "#" : key)).join(".");
}

function options() {
  return catalogue.peek().algorithms.find(({ id }) => id === settings.peek()?.algorithm)?.options ?? [];
}

/** Names come from the last text that had no faults. */
async function names(among: ListName[], path: Path, filter: string): Promise<Suggestion[]> {
  const search = { among, filter, entry: path[0] === "workflows" ? Number(path[1]) : 0 };
  const { choices } = await engine.ask(choicesRequest, { text: presentScenario(), search });
  return choices.map(({ name, list }) => ({ name, detail: list.slice(0, -1) }));
}

export async function fieldsAt(path: Path, typed: string): Promise<Suggestion[]> {
  const place = pattern(path);
  if (place === "algorithm.options")
    return options().map(({ name, meaning, default: standard }) => ({ name, meaning, type: typeof standard }));
  if (/^workflows\.#\.tasks\.#\.(times|costs)$/.test(place)) return names(["machines"], path, typed);
  const fields = (await shapesAt(path)).flatMap(({ properties = {}, required }) =>
    Object.entries(properties).map(async ([name, { description }]) => ({
      name,
      meaning: description,
      required: required?.includes(name),
      type: (await shapesAt([...path, name])).find(({ type }) => type)?.type,
    })),
  );
  return Promise.all(fields);
}

export async function valuesAt(path: Path, typed: string): Promise<Suggestion[]> {
  const place = pattern(path);
  if (Object.hasOwn(namedValues, place)) return names(namedValues[place] ?? [], path, typed);
  if (place.endsWith("algorithm.id"))
    return catalogue.peek().algorithms.map(({ id, name, idea }) => ({ name: id, detail: name, meaning: idea }));
  if (place.endsWith("generate.family"))
    return catalogue.peek().families.map(({ id, description }) => ({ name: id, meaning: description }));
  if (place === "platform") {
    const { presets } = await engine.ask(hardwareRequest, { text: "" });
    return presets.map(({ id, title, source }) => ({ name: id, meaning: `${title}. ${source}` }));
  }
  const option = options().find(({ name }) => place === `algorithm.options.${name}`);
  if (option) return (option.choices ?? []).map((name) => ({ name, meaning: option.meaning }));
  const shapes = await shapesAt(path);
  const meaning = shapes[0]?.description;
  return shapes.flatMap((shape): Suggestion[] => {
    if (shape.type === "boolean") return ["true", "false"].map((name) => ({ name, meaning, type: "boolean" }));
    return (shape.enum ?? (shape.const ? [shape.const] : [])).map((name) => ({ name, meaning }));
  });
}
