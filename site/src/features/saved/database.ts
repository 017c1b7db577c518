// Saved work in IndexedDB. Entries are apart from texts, so that listing them reads little.

export interface Entry {
  id: string;
  /** Changes with the text, so that a tab can tell whether another has written since it did. */
  stamp: string;
  savedAt: number;
  name: string;
  detail: string;
  hasFaults: boolean;
  /** It was split from another entry, because two tabs had that one open. */
  isCopy: boolean;
}

interface Texts {
  text: string;
  /** The last text that could be scheduled, if that is another. */
  lastGood?: string;
  notes?: string[];
}

export interface Saved {
  entry: Entry;
  texts: Texts;
}

export function listEntries(): Promise<Entry[]> {
  return transact("readonly", (entries) => answer(entries.getAll()));
}

export function read(id: string): Promise<Saved | null> {
  return transact("readonly", async (entries, allTexts) => {
    const [entry, pieces] = await Promise.all([answer(entries.get(id)), answer(allTexts.getAll(piecesOf(id)))]);
    return entry ? { entry, texts: joined(pieces) } : null;
  });
}

/** A long text is slow to write, so it is not written again when only its entry changes. */
const alreadyWritten = new WeakSet<Texts>();

/** Writes nothing, and resolves to false, if what is stored under this id has an unknown stamp. */
export async function write({ entry, texts }: Saved, knownStamps: string[]): Promise<boolean> {
  const written = await transact("readwrite", async (entries, allTexts) => {
    const stored: Entry | undefined = await answer(entries.get(entry.id));
    if (stored && !knownStamps.includes(stored.stamp)) return false;
    if (stored?.stamp !== entry.stamp || !alreadyWritten.has(texts)) {
      allTexts.delete(piecesOf(entry.id));
      for (const [i, piece] of split(texts).entries()) await answer(allTexts.put(piece, entry.id + "+".repeat(i)));
    }
    entries.put(entry, entry.id);
    return true;
  });
  if (written) alreadyWritten.add(texts);
  return written;
}

export function erase(id: string): Promise<void> {
  return transact("readwrite", async (entries, allTexts) => {
    entries.delete(id);
    allTexts.delete(piecesOf(id));
  });
}

/** Texts are written a piece at a time, as each write holds the page up. A piece's key is the id and some "+". */
const PIECE = 4_000_000;

function piecesOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound(id, `${id},`);
}

function split({ text, lastGood, notes }: Texts): Texts[] {
  const length = 1 + Math.floor(Math.max(text.length, lastGood?.length ?? 0) / PIECE);
  return Array.from({ length }, (_, i) => {
    const [from, to] = [i * PIECE, (i + 1) * PIECE];
    return { text: text.slice(from, to), lastGood: lastGood?.slice(from, to), notes };
  });
}

function joined(pieces: Texts[]): Texts {
  const whole = (field: "text" | "lastGood") => pieces.map((piece) => piece[field]).join("");
  return { text: whole("text"), lastGood: whole("lastGood") || undefined, notes: pieces[0]?.notes };
}

const STORES = ["entries", "texts"] as const;
let connection: IDBDatabase | undefined;

async function connect(): Promise<IDBDatabase> {
  const request = indexedDB.open("fogpath", 1);
  request.onupgradeneeded = () => {
    for (const name of STORES) request.result.createObjectStore(name);
  };
  const database = await answer(request);
  // The browser closes it when the site's data is cleared. The next write starts afresh.
  database.onclose = database.onversionchange = () => {
    database.close();
    connection = undefined;
  };
  return database;
}

async function transact<T>(
  mode: IDBTransactionMode,
  work: (entries: IDBObjectStore, texts: IDBObjectStore) => Promise<T>,
): Promise<T> {
  connection ??= await connect();
  const transaction = connection.transaction(STORES, mode);
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new Error("the browser gave the write up"));
  });
  const [value] = await Promise.all([
    work(transaction.objectStore(STORES[0]), transaction.objectStore(STORES[1])),
    committed,
  ]);
  return value;
}

function answer<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
