import { attempt, notice } from "../../document/notices";
import { presentScenario } from "../../document/run";
import { editsApplied, open } from "../../document/store";
import { engine, type Request } from "../../engine/client";
import { swapHardware } from "../hardware/swap";
import { takeClassroomFiles } from "../learn/drop";

interface Import {
  /** The scenario whose hardware and algorithm an imported workflow takes. */
  text: string;
  files: { name: string; data: Uint8Array }[];
}

const importRequest: Request<Import, { text: string; kind: string; moment: string; notes: string[] }> = "import";

/** The engine refuses anything longer than 64 MB, so there is no need to read much more. */
const READ_LIMIT = 64_000_001;

/** Opens files of any known format, or pasted text as a file without a name. */
export function importFiles(files: File[]): Promise<void> {
  const names = files.map((file) => file.name).join(", ") || "The pasted text";
  return attempt(`${names} could not be imported`, async () => {
    if (await takeClassroomFiles(files)) return;
    const read = async (file: File) => ({
      name: file.name,
      data: new Uint8Array(await file.slice(0, READ_LIMIT).arrayBuffer()),
    });
    const contents = await Promise.all(files.map(read));
    await editsApplied();
    const imported = await engine.ask(importRequest, { text: presentScenario(), files: contents });
    if (imported.kind === "hardware") return swapHardware({ file: files[0] as File });
    open(imported);
    notice.value = { kind: "info", title: `${names} is open. Undo brings back what was here.` };
  });
}

export function importDropped(files: File[], text: string) {
  if (files.length > 0) importFiles(files);
  else if (text.trim() !== "") importFiles([new File([text], "")]);
}
