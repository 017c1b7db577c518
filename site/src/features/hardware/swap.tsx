// Puts the scenario on other hardware, as one undo step.

import { render } from "preact";
import { locks } from "../../document/locks";
import { attempt, notice } from "../../document/notices";
import { type Edit, edit } from "../../document/store";
import { type Attached, attach } from "../../engine/files";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";

type Hardware = { preset: string } | { processors: number } | { file: File };

interface Swap {
  preset?: string;
  processors?: number;
  file?: Attached;
  adapt: boolean;
}

const swap: Edit<Swap, { notes?: string[]; stranded?: string }> = "swap";

/** If tasks would be left without a machine, it changes nothing, and offers to adapt them. */
export function swapHardware(hardware: Hardware, adapt = false): Promise<void> {
  return attempt("The hardware was not changed", async () => {
    if (locks.peek().platform) throw new Error("The exercise locks it. To experiment, leave it in the Learn tab.");
    const params = "file" in hardware ? { file: attach([hardware.file])[0] } : hardware;
    await edit(swap, { ...params, adapt }, "", ({ notes, stranded }) => {
      if (stranded) return offerToAdapt(stranded, () => swapHardware(hardware, true));
      const source = "file" in hardware ? hardware.file.name || "The pasted hardware" : "The new hardware";
      notice.value = { kind: "info", title: `${source} is in place. Undo brings back the old.`, lines: notes };
    });
  });
}

/** The dialog has a root of its own, since a file can be dropped whatever is on show. */
function offerToAdapt(reason: string, adapt: () => void) {
  const root = document.body.appendChild(document.createElement("div"));
  const remove = () => {
    render(null, root);
    root.remove();
  };
  render(
    <Dialog title="Some tasks would have no machine" onClosed={remove}>
      {(close) => (
        <div class="stack">
          <p>Nothing has changed yet, because {reason}.</p>
          <p>
            The tasks can be adapted. One that has times only for the old machines takes their mean as its work, and one
            that was tied to the old hardware may run anywhere.
          </p>
          <div class="dialog-actions">
            <Button onClick={close}>Keep the old hardware</Button>
            <Button
              look="primary"
              onClick={() => {
                close();
                adapt();
              }}
            >
              Adapt and swap
            </Button>
          </div>
        </div>
      )}
    </Dialog>,
    root,
  );
}
