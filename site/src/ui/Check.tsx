import type { ComponentChildren } from "preact";

interface Props {
  label: ComponentChildren;
  /** Shown on hover. */
  title?: string;
  checked: boolean;
  onValue(checked: boolean): void;
}

export function Check({ label, title, checked, onValue }: Props) {
  return (
    <label class="row" title={title}>
      <input type="checkbox" checked={checked} onChange={(event) => onValue(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

/** A list with an item put in or taken out. */
export function toggled<Item>(items: Item[], item: Item, present: boolean): Item[] {
  return [...items.filter((other) => other !== item), ...(present ? [item] : [])];
}
