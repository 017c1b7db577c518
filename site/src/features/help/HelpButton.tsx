import { attempt } from "../../document/notices";
import { fetchAsset } from "../../loading/assets";
import { DialogButton } from "../../ui/Dialog";
import { saveFile } from "../../ui/save";
import "./help.css";

const keys = [
  ["Space", "Play or pause"],
  ["← →", "Previous or next event; in Explain, decision"],
  ["Drag, wheel, pinch", "Pan and zoom a pane"],
  ["↑ ↓, O", "On the picture: select each task, or open each site of a map"],
  ["Click a task", "See why it runs where it does"],
  ["Double-click the graph", "Add a task (N), or rename one (Enter)"],
  ["Drag a task", "Move it, or connect it to the one it lands on (C)"],
  ["Delete", "Delete the selected task or edge"],
  ["Ctrl+Z, Ctrl+Shift+Z", "Undo and redo anything, even opening a file"],
  ["Ctrl+V, or drop", "Open files, cells from a spreadsheet, or a link"],
];

function saveLicences() {
  attempt("The licences could not be fetched", async () =>
    saveFile("licences", ".txt", await (await fetchAsset("licences")).blob()),
  );
}

export function HelpButton() {
  return (
    <DialogButton icon="help" title="Help">
      {() => (
        <div class="stack">
          <p>
            Fogpath schedules a workflow, a graph of tasks, on device, fog and cloud machines, and plays the result.
            Choose an algorithm, drag the deadline or edit the scenario, and the picture follows.
          </p>
          <dl class="keys">
            {keys.map(([key, action]) => (
              <div key={key}>
                <dt>{key}</dt>
                <dd>{action}</dd>
              </div>
            ))}
          </dl>
          <p class="muted">
            An algorithm marked “reconstructed” has parts that its paper leaves out, and that Fogpath had to fill in.
          </p>
          <p class="muted">
            Everything runs in this browser, and nothing is sent anywhere. What you change is saved under My work.{" "}
            <button type="button" class="link" onClick={saveLicences}>
              Download the licences
            </button>
          </p>
        </div>
      )}
    </DialogButton>
  );
}
