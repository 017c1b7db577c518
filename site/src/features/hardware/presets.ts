import type { Request } from "../../engine/client";

interface Preset {
  id: string;
  title: string;
  /** Where its numbers come from. */
  source: string;
}

/** Lists the presets, and names the scenario's, if it has one. */
export const hardwareRequest: Request<{ text: string }, { presets: Preset[]; preset: string }> = "hardware";
