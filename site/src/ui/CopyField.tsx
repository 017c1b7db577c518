import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { Button } from "./Button";

/** Text to take away, with a button that copies it. */
export function CopyField({ label, value }: { label: string; value: string }) {
  const field = useRef<HTMLInputElement>(null);
  const last = useSignal({ value: "", face: "" });
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(value);
      last.value = { value, face: "Copied" };
    } catch {
      // A page served over plain HTTP has no clipboard.
      field.current?.select();
      last.value = { value, face: "Press Ctrl+C" };
    }
  };
  return (
    <div class="row" aria-live="polite">
      <input
        ref={field}
        type="text"
        class="grow"
        readOnly
        aria-label={label}
        value={value}
        placeholder="One moment…"
        onClick={() => field.current?.select()}
      />
      <Button look="primary" onClick={() => value && copy()}>
        {(last.value.value === value && last.value.face) ||
          `Copy ${label.replace(/^[A-Z](?=[a-z])/, (initial) => initial.toLowerCase())}`}
      </Button>
    </div>
  );
}
