import { pageAddress, SAFE_LINK_CHARACTERS } from "../../document/links";
import type { Request } from "../../engine/client";
import { CopyField } from "../../ui/CopyField";
import { DialogButton } from "../../ui/Dialog";
import { Menu, type MenuItem } from "../../ui/Menu";
import { saveFile } from "../../ui/save";
import { type Experiment, studyEngine } from "./experiment";
import type { RunRecord } from "./types";
import type { Reported } from "./use-report";

const request: Request<{ text: string; records: RunRecord[]; what: string }, Uint8Array<ArrayBuffer>> = "study-export";

export function StudyExport({ experiment, report }: { experiment: Experiment; report: Reported | null }) {
  const file = (group: string, label: string, what: string, extension: string): MenuItem => ({
    group,
    label,
    disabled: !report,
    async choose() {
      if (!report) return;
      const { text, records, outline } = report.runs;
      try {
        saveFile(`${outline.name} ${what}`, extension, await studyEngine.ask(request, { text, records, what }));
      } catch (error) {
        experiment.progress.value = { ...experiment.progress.value, failure: (error as Error).message };
      }
    },
  });
  const saveStudy = () => saveFile(experiment.design.value?.name || "study", ".json", experiment.text.value);
  const items = [
    { group: "Files", label: "Study (JSON)", choose: saveStudy },
    file("Files", "Table (CSV)", "table", ".csv"),
    file("Files", "Every run (CSV)", "runs", ".csv"),
    ...(report?.charts ?? []).map(({ id, title }) => file("Charts", `${title} (SVG)`, id, ".svg")),
  ];
  return <Menu icon="export" face="Export" title="Export the study" items={items} />;
}

export function StudyShare({ fragment }: { fragment?: string }) {
  const link = `${pageAddress()}#${fragment}`;
  return (
    <DialogButton icon="link" face="Share" title="Share this study" disabled={!fragment}>
      {() => (
        <div class="stack">
          <p class="muted">
            The whole study is inside the link. Whoever runs it gets the same figures, computing times apart.
          </p>
          <CopyField label="Link" value={link} />
          {link.length > SAFE_LINK_CHARACTERS && (
            <p>This link is long enough for chat or mail to cut. Send the JSON file instead.</p>
          )}
        </div>
      )}
    </DialogButton>
  );
}
