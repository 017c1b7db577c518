// What the generator dialog asks the engine (wasm/engine/session/generate.go).

import { signal } from "@preact/signals";
import type { Request } from "../../engine/client";

interface Recipe {
  family: string;
  /** Null lets a family that has a range of sizes draw them. */
  size: number | null;
  seed: number | null;
  stream: boolean;
  count: number | null;
  /** Null brings them all at once. */
  rate: number | null;
  /** A tier or a site; empty for none. */
  origin: string;
  /** Empty for the present hardware. */
  preset: string;
  /** Whether CPEA takes over from the present algorithm. */
  dispatch: boolean;
}

/** Kept between openings, so that trying another seed takes one change. */
export const recipe = signal<Recipe>({
  family: "montage",
  size: 50,
  seed: 1,
  stream: false,
  count: 40,
  rate: 0.2,
  origin: "device",
  preset: "classroom",
  dispatch: true,
});

export function amend(change: Partial<Recipe>) {
  recipe.value = { ...recipe.value, ...change };
}

export const origins: Request<{ text: string; preset: string }, { tiers: string[]; sites: string[] }> = "origins";

export const generate: Request<ReturnType<typeof order> & { text: string }, { text: string; notes: string[] }> =
  "generate";

/** The recipe as the engine takes it. */
export function order({ family, size, seed, stream, count, rate, origin, preset, dispatch }: Recipe) {
  if (!stream) return { generate: { family, size, seed } };
  return {
    generate: { family, size, seed, count, rate, origins: origin ? [origin] : null },
    preset,
    // Naming the dispatcher keeps it when the algorithm is changed or compared.
    algorithm: dispatch ? { id: "cpea", options: { dispatch: "mspc" } } : null,
  };
}
