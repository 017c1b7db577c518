// Light or dark, and reduced motion: the system's choice, unless the user has made one here.

import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";

function media(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

const STORAGE_KEY = "fogpath.theme";
const systemDark = media("(prefers-color-scheme: dark)");
const chosen = signal(withStorage((storage) => storage.getItem(STORAGE_KEY)));

export const reducedMotion = media("(prefers-reduced-motion: reduce)");
export const dark = computed(() => (chosen.value ? chosen.value === "dark" : systemDark.value));

export function toggleTheme() {
  const theme = dark.value ? "light" : "dark";
  chosen.value = theme;
  withStorage((storage) => storage.setItem(STORAGE_KEY, theme));
}

/** Where storage is blocked, the choice lasts until the page is closed. */
function withStorage<T>(use: (storage: Storage) => T): T | null {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

effect(() => {
  document.documentElement.dataset.theme = dark.value ? "dark" : "light";
});
