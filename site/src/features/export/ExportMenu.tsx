import { useSignal } from "@preact/signals";
import { withheld } from "../../document/locks";
import { attempt, stoppable } from "../../document/notices";
import { editable, faults, result, settings } from "../../document/run";
import { editsApplied, opened, text } from "../../document/store";
import { engine, type Request } from "../../engine/client";
import { Dialog } from "../../ui/Dialog";
import { Menu, type MenuItem } from "../../ui/Menu";
import { saveFile } from "../../ui/save";
import { saveProfile } from "../hardware/profile";
import { PictureForm } from "./PictureForm";

const exportRequest: Request<{ text: string; format: string }, { file: Uint8Array<ArrayBuffer> }> = "export";

function save(extension: string, contents: BlobPart) {
  saveFile(settings.peek()?.name ?? "", extension, contents);
}

/** Saves one of the files that the engine writes (wasm/engine/session/export.go). */
function saver(format: string, extension: string) {
  return () =>
    attempt("The export failed", async () => {
      await editsApplied();
      const job = engine.start(exportRequest, { text: text.peek(), format });
      save(extension, (await stoppable("Writing the file…", job)).file);
    });
}

export function ExportMenu() {
  const picturing = useSignal(false);
  const unscheduled = !result.value || faults.value.length > 0;
  const ofScenario: MenuItem[] = [
    {
      label: "Scenario (JSON)",
      detail: "The document, exactly as it is written",
      choose: () => editsApplied().then(() => save(".json", text.peek())),
    },
    {
      label: "Hardware profile (JSON)",
      detail: "The sites, machines and links, to try with other workflows",
      disabled: !editable.value,
      choose: saveProfile,
    },
    { label: "Graph (DOT)", detail: "For Graphviz", disabled: unscheduled, choose: saver("dot", ".dot") },
  ];
  const ofSchedule: MenuItem[] = [
    {
      label: "Picture (SVG or PNG)",
      detail: "Any pane, for a paper or a slide",
      choose: () => (picturing.value = true),
    },
    {
      label: "Result (JSON)",
      detail: "Every placement, the bill and the metrics",
      choose: saver("result", "-result.json"),
    },
    { label: "Placements (CSV)", detail: "A row for each task, for a spreadsheet", choose: saver("csv", ".csv") },
    { label: "Trace (JSON)", detail: "A Chrome trace, which Perfetto opens", choose: saver("trace", "-trace.json") },
  ];
  // A question that hides the schedule is not answered by exporting it.
  const disabled = unscheduled || withheld.value;
  const items = [
    ...ofScenario.map((item) => ({ ...item, group: "Scenario" })),
    ...ofSchedule.map((item) => ({ ...item, group: "Schedule", disabled })),
  ];
  return (
    <>
      <Menu icon="export" face="Export" title="Export" items={items} disabled={!opened.value} />
      {picturing.value && (
        <Dialog title="Export a picture" wide onClosed={() => (picturing.value = false)}>
          {() => <PictureForm />}
        </Dialog>
      )}
    </>
  );
}
