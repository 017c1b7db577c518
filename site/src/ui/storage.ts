// localStorage and sessionStorage, which a browser may block or find full.

/** Runs work on the storage, and reports whether the browser allowed it. */
export function withStorage(work: (storage: Storage) => void): boolean {
  try {
    work(localStorage);
    return true;
  } catch {
    return false;
  }
}

/** The same, for what lasts only as long as the tab. */
export function withSession(work: (session: Storage) => void): boolean {
  return withStorage(() => work(sessionStorage));
}

/** What is stored under the keys that begin with a prefix, in order of key. */
export function stored(prefix: string): [key: string, value: string][] {
  let entries: [string, string][] = [];
  withStorage((storage) => {
    entries = Object.entries(storage);
  });
  return entries.filter(([key]) => key.startsWith(prefix)).sort(([a], [b]) => a.localeCompare(b));
}

/** A key, and what this tab last read or wrote under it. */
export interface Slot {
  key: string;
  value: string;
}

/** The key to write under: the slot's, unless another tab has since written something else there. */
export function ownKey(prefix: string, slot?: Slot): string {
  let present: string | null = null;
  withStorage((storage) => {
    present = slot ? storage.getItem(slot.key) : null;
  });
  return slot && (present === null || present === slot.value) ? slot.key : prefix + newId();
}

/** No other tab makes the same one, and a later one sorts after it. */
export function newId(): string {
  return [Date.now(), ...crypto.getRandomValues(new Uint32Array(2))].join("-");
}
