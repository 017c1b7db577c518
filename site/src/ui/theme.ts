// Light or dark, and reduced motion: the system's choice, unless the user has made one here.

import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { stored, withStorage } from "./storage";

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
const chosen = signal(stored(STORAGE_KEY)[0]?.[1]);

export const reducedMotion = media("(prefers-reduced-motion: reduce)");
export const dark = computed(() => (chosen.value ? chosen.value === "dark" : systemDark.value));

export function toggleTheme() {
  const theme = dark.value ? "light" : "dark";
  chosen.value = theme;
  withStorage((storage) => storage.setItem(STORAGE_KEY, theme));
}

effect(() => {
  document.documentElement.dataset.theme = dark.value ? "dark" : "light";
});
