import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { writeMoment } from "../../canvas/moment";
import { player } from "../../canvas/player";
import { embedSnippet, MAX_LINK_CHARACTERS, SAFE_LINK_CHARACTERS } from "../../document/links";
import { faults, type Result, result } from "../../document/run";
import { useLink } from "../../document/use-link";
import { Button } from "../../ui/Button";
import { Check } from "../../ui/Check";
import { CopyField } from "../../ui/CopyField";
import { DialogButton } from "../../ui/Dialog";
import { counted } from "../../ui/format";
import { saveFile } from "../../ui/save";
import { QR_CHARACTERS, QRCode } from "./QRCode";
import "./share.css";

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
  const answer = useLink();
  const view = writeMoment(moment, atMoment.value);
  const link = answer ? `${answer.link}${view && `&${view}`}` : "";
  const title = answer?.about.settings.name || "A schedule in Fogpath";
  if (answer && link.length > MAX_LINK_CHARACTERS) {
    return <FileOffer about={answer.about} reason="This scenario is too large for a link that a browser would open." />;
  }
  return (
    <div class="stack">
      <p class="muted">
        The whole scenario is inside the link. Nothing is uploaded, and whoever opens it gets the same schedule.
      </p>
      {faults.value.length > 0 && <p class="bad">The JSON has faults, so this link is to the last good result.</p>}
      {location.protocol === "file:" && (
        <p>This link names a file on this computer. Others can paste it into any Fogpath page.</p>
      )}
      <CopyField label="Link" value={link} />
      <Check
        label={`Open paused at ${moment.label}`}
        checked={atMoment.value}
        onValue={(on) => (atMoment.value = on)}
      />
      {answer && link.length > SAFE_LINK_CHARACTERS && (
        <FileOffer
          about={answer.about}
          reason={`At ${counted(link.length, "character")}, this link may be cut off in chat or mail.`}
        />
      )}
      {link && link.length <= QR_CHARACTERS && (
        <details class="share-part" name="share">
          <summary>QR code, for a slide or a room</summary>
          <QRCode text={link} />
        </details>
      )}
      <details class="share-part" name="share">
        <summary>Embed it in a web page</summary>
        <div class="stack">
          <p class="muted">The picture and its controls, as a live figure for course notes.</p>
          <CopyField label="HTML" value={link && embedSnippet(link, title)} />
        </div>
      </details>
    </div>
  );
}

function FileOffer({ about, reason }: { about: Result; reason: string }) {
  return (
    <div class="row share-file">
      <p class="grow">{reason} Send the file instead: it opens when dropped on the page.</p>
      <Button icon="export" onClick={() => saveFile(about.settings.name, ".json", about.text)}>
        Download the file
      </Button>
    </div>
  );
}
