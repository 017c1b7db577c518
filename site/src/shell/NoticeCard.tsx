import { useEffect, useRef } from "preact/hooks";
import { type Notice, notice } from "../document/notices";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import "./notice.css";

/** The time to read a title, and each further line or button. */
const TITLE_MS = 8000;
const LINE_MS = 4000;

function dismiss() {
  notice.value = null;
}

export function NoticeCard() {
  return <div aria-live="polite">{notice.value && <Card shown={notice.value} />}</div>;
}

/** Good news goes away by itself, unless it is being read; an error stays until it is dismissed or the document changes. */
function Card({ shown }: { shown: Notice }) {
  const card = useRef<HTMLDivElement>(null);
  const { kind, title, lines = [], offers = [] } = shown;
  useEffect(() => {
    if (kind !== "info") return;
    const dismissUnread = () => card.current?.matches(":hover, :focus-within") || dismiss();
    const timer = setInterval(dismissUnread, TITLE_MS + LINE_MS * (lines.length + offers.length));
    return () => clearInterval(timer);
  }, [shown]);
  return (
    <div ref={card} class={`notice ${kind}`} role={kind === "error" ? "alert" : undefined}>
      {kind === "busy" ? <progress aria-label={title} /> : <Icon name={kind === "error" ? "alert" : "check"} />}
      <div class="grow">
        <strong>{title}</strong>
        {lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
        {offers.length > 0 && (
          <div class="notice-offers">
            {offers.map(({ label, take }) => (
              <Button key={label} onClick={take}>
                {label}
              </Button>
            ))}
          </div>
        )}
      </div>
      <Button look="quiet" icon="close" label="Dismiss" onClick={dismiss} />
    </div>
  );
}
