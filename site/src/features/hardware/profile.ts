import { attempt } from "../../document/notices";
import { settings } from "../../document/run";
import { editsApplied, text } from "../../document/store";
import { reader } from "../../document/use-reply";
import type { Request } from "../../engine/client";
import { saveFile } from "../../ui/save";

interface Preset {
  id: string;
  title: string;
  /** Where its numbers come from. */
  source: string;
}

/** Lists the presets, and names the scenario's, if it has one. */
export const hardwareRequest: Request<{ text: string }, { presets: Preset[]; preset: string }> = "hardware";

const profile: Request<{ text: string }, { text: string }> = "profile";

export function saveProfile() {
  attempt("The hardware could not be saved", async () => {
    await editsApplied();
    const saved = await reader.ask(profile, { text: text.peek() });
    saveFile(`${settings.peek()?.name ?? ""} hardware`, ".json", saved.text);
  });
}
