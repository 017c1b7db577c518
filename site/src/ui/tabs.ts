/** Moves the focus round a tab list by the arrow keys, and returns the tab that takes it. */
export function focusNextTab(event: KeyboardEvent): HTMLButtonElement | undefined {
  const move = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
  if (!move) return undefined;
  event.preventDefault();
  const tabs = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
  const next = tabs.at((tabs.indexOf(event.target as HTMLButtonElement) + move) % tabs.length);
  next?.focus();
  return next;
}
