import { useComputed, useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { writeMoment } from "../../canvas/moment";
import { player } from "../../canvas/player";
import { faults, result } from "../../document/run";
import { useAnswer } from "../../document/use-answer";
import { CopyField } from "../../ui/CopyField";
import { DialogButton } from "../../ui/Dialog";
import { pageAddress, writeLink } from "./address";

export function ShareButton() {
  return (
    <DialogButton look="primary" icon="link" face="Share" title="Share this scenario" disabled={!result.value}>
      {() => <Share />}
    </DialogButton>
  );
}

function Share() {
  const moment = useMemo(() => player.peek(), []);
  const atMoment = useSignal(!moment.playing && moment.time < moment.end);
  const fragment = useAnswer(
    writeLink,
    useComputed(() => ({})),
  )?.reply.fragment;
  const link = fragment ? `${pageAddress()}#${fragment}${atMoment.value ? `&${writeMoment(moment)}` : ""}` : "";
  return (
    <div class="stack">
      <p class="muted">
        The whole scenario is inside the link. Nothing is uploaded, and whoever opens it gets the same schedule.
      </p>
      {faults.value.length > 0 && <p class="bad">The JSON has faults, so this link is to the last good result.</p>}
      <CopyField label="Link" value={link} />
      <label class="row">
        <input
          type="checkbox"
          checked={atMoment}
          onChange={(event) => (atMoment.value = event.currentTarget.checked)}
        />
        Open paused at {moment.label}, with this pane and selection
      </label>
    </div>
  );
}
