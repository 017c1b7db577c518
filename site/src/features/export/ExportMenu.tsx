import { attempt } from "../../document/notices";
import { faults, result, settings } from "../../document/run";
import { opened, text } from "../../document/store";
import { engine, type Request } from "../../engine/client";
import { Menu } from "../../ui/Menu";
import { saveFile } from "../../ui/save";

const exportRequest: Request<{ text: string; format: string }, { file: Uint8Array<ArrayBuffer> }> = "export";

/** What the engine can write (wasm/engine/session/export.go). */
const formats = [
  {
    format: "result",
    extension: "-result.json",
    label: "Result (JSON)",
    detail: "Every placement, the bill and the metrics",
  },
];

function save(extension: string, contents: BlobPart) {
  saveFile(settings.peek()?.name ?? "", extension, contents);
}

export function ExportMenu() {
  const items = [
    {
      label: "Scenario (JSON)",
      detail: "The document, exactly as it is written",
      choose: () => save(".json", text.peek()),
    },
    ...formats.map(({ format, extension, label, detail }) => ({
      label,
      detail,
      disabled: !result.value || faults.value.length > 0,
      choose: () =>
        attempt("The export failed", async () =>
          save(extension, (await engine.ask(exportRequest, { text: text.peek(), format })).file),
        ),
    })),
  ];
  return <Menu icon="export" face="Export" title="Export" items={items} disabled={!opened.value} />;
}
