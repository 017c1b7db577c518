import { attempt, notice, type Offer, stoppable } from "../../document/notices";
import { openInTurn } from "../../document/opening";
import { presentScenario } from "../../document/run";
import { open, undo } from "../../document/store";
import { engine, type Request } from "../../engine/client";
import { type Attached, attach, namesOf } from "../../engine/files";
import { swapHardware } from "../hardware/swap";
import { classroomKind, takeClassroomFiles } from "../learn/drop";
import { isStudyLink, openStudyLink } from "../study/link";

export interface ImportOptions {
  /** Whether imported workflows take the place of the present ones, or run beside them. */
  mode: "replace" | "join";
  /** Reads WfFormat sizes as KB, in place of bytes. */
  kilobyteSizes: boolean;
}

export const usualOptions: ImportOptions = { mode: "replace", kilobyteSizes: false };

interface Import extends ImportOptions {
  /** The scenario whose hardware and algorithm an imported workflow takes. */
  text: string;
  files: Attached[];
}

interface Imported {
  /** Empty for a scenario that cannot be read, which opens so that its faults can be marked. */
  kind: "scenario" | "workflows" | "hardware" | "";
  text: string;
  moment?: string;
  notes?: string[];
  hasFileSizes: boolean;
}

const importRequest: Request<Import, Imported> = "import";

export function readFiles(files: File[], present: string, options = usualOptions): Promise<Imported> {
  const job = engine.start(importRequest, { ...options, text: present, files: attach(files) });
  return stoppable(`${namesOf(files)}: reading…`, job);
}

/** Opens files of any known format, or pasted text as a file without a name. It rejects with the reason why not. */
export async function importFiles(files: File[], options = usualOptions): Promise<void> {
  const pasted = files[0]?.name === "" ? await files[0].text() : "";
  if (isStudyLink(pasted)) return openStudyLink(pasted);
  await openInTurn(
    async () => (await classroomKind(files)) || readFiles(files, presentScenario(), options),
    (found) => (typeof found === "string" ? takeClassroomFiles(found, files) : show(found, files, options)),
  );
}

async function show({ kind, text, moment, notes, hasFileSizes }: Imported, files: File[], options: ImportOptions) {
  const present = presentScenario();
  if (kind === "hardware") return swapHardware({ file: files[0] as File });
  open({ text, moment, notes, importedFrom: namesOf(files) });

  // Any change to the document takes the notice away, so the undo is always of this import.
  const again = (label: string, change: Partial<ImportOptions>): Offer => ({
    label,
    take() {
      undo();
      importOrSayWhy(files, { ...options, ...change });
    },
  });
  const joined = options.mode === "join";
  const offers = [
    kind && present && !joined && again("Add it to what was here", { mode: "join" }),
    hasFileSizes && !options.kilobyteSizes && again("Read sizes as KB", { kilobyteSizes: true }),
  ];
  notice.value = {
    kind: "info",
    title: `${joined ? "Added" : "Opened"} ${namesOf(files).replace(/^The /, "the ")}. Undo brings back what was here.`,
    lines: notes,
    offers: offers.filter((offer) => typeof offer === "object"),
  };
}

function importOrSayWhy(files: File[], options = usualOptions) {
  attempt(`${namesOf(files)} could not be imported`, () => importFiles(files, options));
}

export function importDropped(files: File[], text: string) {
  if (files.length > 0) importOrSayWhy(files);
  else if (text.trim() !== "") importOrSayWhy([new File([text], "")]);
}
