import { editsApplied, text } from "../../document/store";
import { Button } from "../../ui/Button";
import { DialogButton } from "../../ui/Dialog";
import { counted, formatNumber } from "../../ui/format";
import { saveFile } from "../../ui/save";
import { act } from "./exercise";
import { ScenarioLink } from "./ScenarioLink";
import type { Sheet } from "./sheet";

export function HandIn({ sheet, look, face = "Hand in" }: { sheet: Sheet; look?: "primary"; face?: string }) {
  const open = sheet.questions.filter(({ state }) => state === "open").length;
  const save = () => editsApplied().then(() => saveFile(`${sheet.title} ${sheet.student}`, ".json", text.peek()));
  return (
    <DialogButton icon="export" look={look} face={face} title="Hand in your answers">
      {() => (
        <div class="stack">
          <p>
            You have {formatNumber(sheet.points)} of {formatNumber(sheet.outOf)} points
            {open > 0 && `, with ${counted(open, "question")} still open`}. Send your teacher the link or the file:
            either holds all your answers. Nothing is sent from here.
          </p>
          <label class="field">
            <span>Your name or number</span>
            <input
              type="text"
              defaultValue={sheet.student}
              readOnly={sheet.personal}
              onInput={({ currentTarget }) => act({ do: "name", text: currentTarget.value }, "name")}
            />
          </label>
          <ScenarioLink label="Answer link" />
          <Button icon="export" onClick={save}>
            Save as a file
          </Button>
        </div>
      )}
    </DialogButton>
  );
}
