import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import { Icon, type IconName } from "./Icon";
import "./popover.css";

export interface PopoverProps {
  /** The face of the button that opens it. */
  face: ComponentChildren;
  icon?: IconName;
  /** Names what opens. */
  title: string;
  class?: string;
  disabled?: boolean;
  role?: "menu" | "dialog";
  onKeyDown?(event: KeyboardEvent): void;
  children(close: () => void): ComponentChildren;
}

const MARGIN = 8;

/** A button and the card that it opens. Escape, Tab past its end, or a click elsewhere closes it. */
export function Popover({ role = "dialog", ...props }: PopoverProps) {
  const id = useId();
  const isOpen = useSignal(false);
  const button = useRef<HTMLButtonElement>(null);
  const card = useRef<HTMLDivElement>(null);
  const close = () => card.current?.hidePopover();

  const enter = () => {
    if (!button.current || !card.current) return;
    placeBelow(card.current, button.current);
    const first = (selector: string) => card.current?.querySelector<HTMLElement>(selector);
    (first("[aria-checked=true]") ?? first(":enabled"))?.focus();
  };

  // A click on the canvas goes to its iframe, and the page only sees the focus leave.
  useEffect(() => {
    addEventListener("blur", close);
    return () => removeEventListener("blur", close);
  }, []);

  const roleProps = { role, "aria-label": props.title, onKeyDown: props.onKeyDown };
  return (
    <>
      <button
        type="button"
        ref={button}
        class={`button ${props.class ?? "quiet"}`}
        popovertarget={id}
        aria-haspopup={role}
        aria-expanded={isOpen.value}
        disabled={props.disabled}
      >
        {props.icon && <Icon name={props.icon} />}
        <span class="button-text">{props.face}</span>
        <Icon name="down" />
      </button>
      <div
        id={id}
        ref={card}
        class="popover"
        popover="auto"
        {...roleProps}
        onBeforeToggle={(event) => {
          isOpen.value = event.newState === "open";
          // By the next frame the card is shown and filled, so it can be measured.
          if (isOpen.value) requestAnimationFrame(enter);
        }}
        onFocusOut={({ currentTarget, relatedTarget }) => {
          const next = relatedTarget as Node | null;
          if (next && next !== button.current && !currentTarget.contains(next)) queueMicrotask(close);
        }}
      >
        {isOpen.value && props.children(close)}
      </div>
    </>
  );
}

function placeBelow(card: HTMLElement, button: HTMLElement) {
  const { left, bottom } = button.getBoundingClientRect();
  card.style.left = `${Math.max(MARGIN, Math.min(left, innerWidth - card.offsetWidth - MARGIN))}px`;
  card.style.top = `${bottom + 4}px`;
  card.style.maxHeight = `${innerHeight - bottom - 4 - MARGIN}px`;
}
