// The address bar is the document: a link in it opens, and it follows every good edit.

import { effect } from "@preact/signals";
import { attempt } from "../../document/notices";
import { result } from "../../document/run";
import { open, opened } from "../../document/store";
import { engine, type Request } from "../../engine/client";
import { exampleText } from "../examples/ExamplesMenu";

export const writeLink: Request<{ text: string }, { fragment: string }> = "link";
const readLink: Request<{ link: string }, { text: string; moment: string }> = "open-link";

const SETTLE_MS = 400;
/** Beyond this the link would be longer than an address bar keeps. */
const MAX_ADDRESSED_CHARACTERS = 2_000_000;

/** The text that the address stands for. */
let addressed = "";

export function pageAddress(): string {
  return location.href.replace(/#.*/s, "");
}

export function followAddress() {
  openAddress();
  addEventListener("hashchange", () => location.hash && openAddress());
  effect(() => {
    const text = result.value?.text;
    if (text === undefined || text === addressed) return;
    const timer = setTimeout(() => writeAddress(text), SETTLE_MS);
    return () => clearTimeout(timer);
  });
}

function openAddress() {
  const link = location.hash;
  return attempt(link ? "The link could not be opened" : "Fogpath could not start", async () => {
    try {
      if (link) openAddressed(await engine.ask(readLink, { link }));
    } finally {
      // A bad link still leaves a working page behind its message.
      if (!opened.peek()) openAddressed({ text: await exampleText() });
    }
  });
}

function openAddressed(document: { text: string; moment?: string }) {
  addressed = document.text;
  open(document);
}

async function writeAddress(text: string) {
  const link = text.length <= MAX_ADDRESSED_CHARACTERS ? await engine.ask(writeLink, { text }).catch(() => null) : null;
  if (result.peek()?.text !== text) return;
  addressed = text;
  history.replaceState(null, "", link ? `#${link.fragment}` : pageAddress());
}
