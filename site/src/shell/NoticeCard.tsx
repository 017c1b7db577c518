import { useSignalEffect } from "@preact/signals";
import { notice } from "../document/notices";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import "./notice.css";

const INFO_MS = 8000;

function dismiss() {
  notice.value = null;
}

/** Good news goes away by itself; an error stays until it is dismissed or the document changes. */
export function NoticeCard() {
  useSignalEffect(() => {
    if (notice.value?.kind !== "info") return;
    const timer = setTimeout(dismiss, INFO_MS);
    return () => clearTimeout(timer);
  });
  const shown = notice.value;
  return (
    <div aria-live="polite">
      {shown && (
        <div class={`notice ${shown.kind}`} role={shown.kind === "error" ? "alert" : undefined}>
          <Icon name={shown.kind === "error" ? "alert" : "check"} />
          <div class="grow">
            <strong>{shown.title}</strong>
            {shown.lines?.map((line) => (
              <p key={line}>{line}</p>
            ))}
          </div>
          <Button look="quiet" icon="close" label="Dismiss" onClick={dismiss} />
        </div>
      )}
    </div>
  );
}
