// Looks things up in the scenario's JSON Schema.

import { fetchAsset } from "../../loading/assets";
import type { Path } from "./position";

interface Schema {
  $ref?: string;
  $defs?: Record<string, Schema>;
  oneOf?: Schema[];
  type?: string;
  description?: string;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | false;
  required?: string[];
  items?: Schema;
  enum?: string[];
  const?: string;
}

let loading: Promise<Schema> | undefined;

function load(): Promise<Schema> {
  loading ??= fetchAsset("schema")
    .then((response) => response.json())
    .catch(() => {
      // The editor works without it, and asks again next time.
      loading = undefined;
      return {};
    });
  return loading;
}

/** Every shape that the value at a path may have. The first has its description. */
export async function shapesAt(path: Path): Promise<Schema[]> {
  const root = await load();
  const resolve = (schema: Schema | false | undefined): Schema[] => {
    if (!schema) return [];
    const referred = root.$defs?.[schema.$ref?.split("/").at(-1) ?? ""];
    return [schema, ...resolve(referred), ...(schema.oneOf ?? []).flatMap(resolve)];
  };
  const inside = ({ items, properties = {}, additionalProperties }: Schema, key: string | number) => {
    if (typeof key === "number") return items;
    return Object.hasOwn(properties, key) ? properties[key] : additionalProperties;
  };
  return path.reduce((shapes, key) => shapes.flatMap((shape) => resolve(inside(shape, key))), [root]);
}
