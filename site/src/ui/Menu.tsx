import { Icon } from "./Icon";
import { Popover, type PopoverProps } from "./Popover";

export interface MenuItem {
  label: string;
  detail?: string;
  tag?: string;
  /** Items of one group stand together under its name. */
  group?: string;
  /** Set on every item of a menu that holds a choice. */
  checked?: boolean;
  disabled?: boolean;
  choose(): void;
}

interface Props extends Omit<PopoverProps, "children" | "role" | "onKeyDown"> {
  items: MenuItem[];
  /** Sets the groups side by side where there is room. */
  columns?: boolean;
}

export function Menu({ items, columns, ...popover }: Props) {
  const groups = [...new Set(items.map((item) => item.group))];
  return (
    <Popover {...popover} role="menu" onKeyDown={moveFocus}>
      {(close) => (
        <div class={columns ? "menu columns" : "menu"}>
          {groups.map((group) => (
            // biome-ignore lint/a11y/useSemanticElements: a fieldset does not belong in a menu
            <div key={group} role="group" aria-label={group}>
              {group && <div class="menu-heading">{group}</div>}
              {items
                .filter((item) => item.group === group)
                .map((item) => (
                  <Item key={item.label} item={item} close={close} />
                ))}
            </div>
          ))}
        </div>
      )}
    </Popover>
  );
}

function Item({ item, close }: { item: MenuItem; close(): void }) {
  const role =
    item.checked === undefined
      ? { role: "menuitem" as const }
      : { role: "menuitemradio" as const, "aria-checked": item.checked };
  const choose = () => {
    close();
    item.choose();
  };
  return (
    <button type="button" class="menu-item" {...role} disabled={item.disabled} onClick={choose}>
      <span class="menu-label">
        <span>{item.label}</span> {item.tag && <span class="tag">{item.tag}</span>}
        {item.checked && <Icon name="check" />}
      </span>{" "}
      {item.detail && <span class="menu-detail">{item.detail}</span>}
    </button>
  );
}

/** Arrows, Home and End move through the items; a letter goes to the next that starts with it. */
function moveFocus(event: KeyboardEvent) {
  const items = [...(event.currentTarget as HTMLElement).querySelectorAll<HTMLElement>(".menu-item:enabled")];
  const at = items.indexOf(event.target as HTMLElement);
  const index = { ArrowDown: (at + 1) % items.length, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
  const startsWithKey = (item: HTMLElement) => item.textContent?.[0]?.toLowerCase() === event.key;
  const target = index === undefined ? [...items.slice(at + 1), ...items].find(startsWithKey) : items.at(index);
  if (!target || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  target.focus();
}
