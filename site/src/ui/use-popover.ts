import { useSignal } from "@preact/signals";
import { useEffect, useId, useRef } from "preact/hooks";
import "./popover.css";

/**
 * The attributes of a button and of the card that it opens. Escape, Tab past the card's end,
 * or a click elsewhere closes it. `opening` is called just before the card shows.
 */
export function usePopover(opening: (card: HTMLElement, button: HTMLElement) => void) {
  const id = useId();
  const isOpen = useSignal(false);
  const button = useRef<HTMLButtonElement>(null);
  const card = useRef<HTMLDivElement>(null);
  const close = () => card.current?.hidePopover();
  // A click on the canvas goes to its iframe, and the page only sees the focus leave.
  useEffect(() => {
    addEventListener("blur", close);
    return () => removeEventListener("blur", close);
  }, []);
  return {
    isOpen: isOpen.value,
    close,
    button: { ref: button, type: "button", popovertarget: id, "aria-expanded": isOpen.value } as const,
    card: {
      id,
      ref: card,
      popover: "auto",
      onBeforeToggle({ newState }: ToggleEvent) {
        isOpen.value = newState === "open";
        if (isOpen.value && card.current && button.current) opening(card.current, button.current);
      },
      onFocusOut({ relatedTarget }: FocusEvent) {
        const next = relatedTarget as Node | null;
        if (next && next !== button.current && !card.current?.contains(next)) queueMicrotask(close);
      },
    } as const,
  };
}
