import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon";
import { usePopover } from "./use-popover";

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

/** A button and the card that it opens below it. */
export function Popover({ role = "dialog", ...props }: PopoverProps) {
  // By the next frame the card is shown and filled, so it can be measured.
  const { isOpen, close, button, card } = usePopover((...elements) => requestAnimationFrame(() => enter(...elements)));
  const roleProps = { role, "aria-label": props.title, onKeyDown: props.onKeyDown };
  return (
    <>
      <button {...button} class={`button ${props.class ?? "quiet"}`} aria-haspopup={role} disabled={props.disabled}>
        {props.icon && <Icon name={props.icon} />}
        <span class="button-text">{props.face}</span>
        <Icon name="down" />
      </button>
      <div {...card} {...roleProps} class="popover">
        {isOpen && props.children(close)}
      </div>
    </>
  );
}

function enter(card: HTMLElement, button: HTMLElement) {
  placeBelow(card, button);
  const first = (selector: string) => card.querySelector<HTMLElement>(selector);
  (first("[aria-checked=true]") ?? first(":enabled"))?.focus();
}

function placeBelow(card: HTMLElement, button: HTMLElement) {
  const { left, bottom } = button.getBoundingClientRect();
  card.style.left = `${Math.max(MARGIN, Math.min(left, innerWidth - card.offsetWidth - MARGIN))}px`;
  card.style.top = `${bottom + 4}px`;
  card.style.maxHeight = `${innerHeight - bottom - 4 - MARGIN}px`;
}
