import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { text } from "../../document/store";
import { useReply } from "../../document/use-reply";
import { formatNumber } from "../../ui/format";
import { Icon } from "../../ui/Icon";
import { usePopover } from "../../ui/use-popover";
import type { ControlAttributes } from "./Control";
import { type Choice, choicesRequest, type ListName, type Search } from "./types";

interface Props {
  attributes: ControlAttributes;
  title: string;
  face: ComponentChildren;
  search: Search;
  /** Names are ticked, and the list stays open. */
  several?: boolean;
  /** The label of a first item that chooses no name. */
  none?: string;
  /** Resolves to the reason, if the choice is refused. */
  choose(choice: Choice): Promise<string | undefined> | undefined;
}

/** A list this short needs no search box. */
const FEW = 8;
const MARGIN = 8;
const kinds: Partial<Record<ListName, string>> = { tiers: "tier", sites: "site", machines: "machine" };

/** A button that opens a list of names, of any length. */
export function Picker({ attributes, face, ...list }: Props) {
  const { isOpen, close, button, card } = usePopover(placeBeside);
  return (
    <>
      <button {...attributes} {...button} class={`form-picker ${attributes.class ?? ""}`} aria-haspopup="dialog">
        <span>{face}</span>
        <Icon name="down" />
      </button>
      <div {...card} class="popover form-picker-card" role="dialog" aria-label={list.title} onKeyDown={moveFocus}>
        {isOpen && <List {...list} close={close} />}
      </div>
    </>
  );
}

function List({ search, several, none, choose, close }: Omit<Props, "attributes" | "face"> & { close(): void }) {
  const filter = useSignal("");
  const refusal = useSignal("");
  /** Enter picks the first match, once the list has caught up with what was typed. */
  const entered = useSignal(false);
  /** Ticks are shown at once, ahead of the engine's answer. */
  const ahead = useSignal(new Map<string, boolean>());
  const waiting = useRef(0);
  const box = useRef<HTMLDivElement>(null);
  const found = useReply(choicesRequest, () => ({ search: { ...search, filter: filter.value } })).value;

  useLayoutEffect(() => {
    const first = (selector: string) => box.current?.querySelector<HTMLElement>(selector);
    (first("[type=text]") ?? first("[aria-current=true]") ?? first("input, button"))?.focus();
  }, [found === null]);
  useLayoutEffect(() => {
    if (waiting.current === 0 && found?.asked.text === text.peek()) ahead.value = new Map();
  }, [found]);
  useLayoutEffect(() => {
    if (!entered.value || found?.asked.search.filter !== filter.value) return;
    entered.value = false;
    if (found.choices[0]) pick(found.choices[0]);
  });
  if (!found) return null;

  async function pick(choice: Choice) {
    if (!several) close();
    const show = (chosen: boolean) => (ahead.value = new Map(ahead.peek()).set(choice.name, chosen));
    show(!choice.chosen);
    waiting.current++;
    refusal.value = (await choose(choice)) ?? "";
    waiting.current--;
    if (refusal.peek()) show(choice.chosen);
  }
  const choices = found.choices.map((choice) => ({ ...choice, chosen: ahead.value.get(choice.name) ?? choice.chosen }));
  const kindOf = ({ list }: Choice) => search.among.length > 1 && <span class="tag">{kinds[list]}</span>;
  const unlisted = found.matches - choices.length;
  return (
    <div ref={box}>
      {(found.matches > FEW || filter.value !== "") && (
        <input
          type="text"
          aria-label="Find by name"
          placeholder="Find by name"
          onInput={(event) => (filter.value = event.currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key !== "Enter") return;
            event.preventDefault();
            entered.value = true;
          }}
        />
      )}
      {several && refusal.value && (
        <p class="form-fault" role="alert">
          Not changed: {refusal.value}
        </p>
      )}
      {none && (
        <button type="button" class="muted" onClick={() => pick({ name: "", list: "tiers", index: 0, chosen: false })}>
          {none}
        </button>
      )}
      {choices.map((choice) =>
        several ? (
          <label key={`${choice.list} ${choice.index}`}>
            <input type="checkbox" checked={choice.chosen} onChange={() => pick(choice)} />
            <span>{choice.name}</span> {kindOf(choice)}
          </label>
        ) : (
          <button
            key={`${choice.list} ${choice.index}`}
            type="button"
            aria-current={choice.chosen}
            onClick={() => pick(choice)}
          >
            <span>{choice.name}</span> {kindOf(choice)}
          </button>
        ),
      )}
      {unlisted > 0 && <p class="muted">{formatNumber(unlisted)} more: type part of a name</p>}
      {found.matches === 0 && (
        <p class="muted">{filter.value ? "No name matches" : "There is nothing to choose yet"}</p>
      )}
    </div>
  );
}

function moveFocus(event: KeyboardEvent) {
  const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!move) return;
  const items = [...(event.currentTarget as HTMLElement).querySelectorAll<HTMLElement>("input, button")];
  event.preventDefault();
  items.at((items.indexOf(event.target as HTMLElement) + move) % items.length)?.focus();
}

/** Below the button, or above it where there is little room. */
function placeBeside(card: HTMLElement, button: HTMLElement) {
  const { left, top, bottom } = button.getBoundingClientRect();
  const [width, enough, tallest] = [240, 220, 340];
  const [above, below] = [top - MARGIN, innerHeight - bottom - MARGIN];
  const down = below >= Math.min(above, enough);
  Object.assign(card.style, {
    width: `${width}px`,
    left: `${Math.max(MARGIN, Math.min(left, innerWidth - width - MARGIN))}px`,
    top: down ? `${bottom + 2}px` : "auto",
    bottom: down ? "auto" : `${innerHeight - top + 2}px`,
    maxHeight: `${Math.min(tallest, down ? below : above)}px`,
  });
}
