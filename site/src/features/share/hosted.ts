import type { Opened } from "../../document/store";
import { readFiles } from "../import/import";

/** Reads the file that ?src= names, in any format. A stranger's link must cause no request to another origin. */
export async function readHosted(src: string): Promise<Opened> {
  if (location.protocol === "file:") throw new Error("?src= needs a web server. Drop the file on the page instead.");
  const address = new URL(src, location.href);
  if (address.origin !== location.origin) {
    throw new Error(`?src= opens only files hosted beside this page, on ${location.host}.`);
  }
  const response = await fetch(address, { mode: "same-origin", cache: "no-cache" });
  if (!response.ok) throw new Error(`The server answered ${response.status} for ${address.pathname}.`);
  const name = address.pathname.slice(address.pathname.lastIndexOf("/") + 1);
  const { kind, text, notes } = await readFiles([new File([await response.blob()], name)], "");
  if (kind === "hardware") throw new Error("It is a hardware profile, without a workflow.");
  return { text, notes: kind === "workflows" ? notes : undefined };
}
