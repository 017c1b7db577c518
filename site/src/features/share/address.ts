// The address bar is the document: a link in it opens, and it follows every good edit.

import { effect, signal } from "@preact/signals";
import { embedded } from "../../canvas/mode";
import { MAX_LINK_CHARACTERS, pageAddress, writeLink } from "../../document/links";
import { attempt } from "../../document/notices";
import { result } from "../../document/run";
import { type Opened, open, opened } from "../../document/store";
import { engineSettled, exampleText } from "../../engine/catalogue";
import { engine, type Request } from "../../engine/client";
import { idToRestore, restore } from "../saved/autosave";
import { offerLastWork } from "../saved/library";
import { carryOverReloads, rememberedWork, rememberWork } from "../saved/tab-memory";
import { isStudyLink, openStudyLink } from "../study/link";
import { readHosted } from "./hosted";

const readLink: Request<{ link: string }, { text: string; moment: string }> = "open-link";

const SETTLE_MS = 400;

/** The text that the address stands for. */
let addressed = "";
/** The address is left alone while it is being opened. */
const opening = signal(0);

export function followAddress() {
  if (!embedded.peek()) carryOverReloads();
  openAddress();
  addEventListener("hashchange", openAddress);
  if (embedded.peek()) return;
  effect(() => {
    const work = idToRestore.value;
    if (opening.value === 0 && opened.value) rememberWork(work);
  });
  effect(() => {
    const shown = result.value;
    if (opening.value > 0 || !shown || shown.opened !== opened.value || shown.text === addressed) return;
    const timer = setTimeout(() => writeAddress(shown.text), SETTLE_MS);
    return () => clearTimeout(timer);
  });
}

async function openAddress() {
  const [work, link, src] = [rememberedWork(), location.hash, new URLSearchParams(location.search).get("src")];
  const failure = src
    ? `${src} could not be opened`
    : link
      ? "The link could not be opened"
      : "Fogpath could not start";
  opening.value = opening.peek() + 1;
  await attempt(failure, async () => {
    try {
      await engineSettled;
      // Where the saved work cannot be read, the link still holds its last good state.
      if (work && (await restore(work).catch(() => false))) addressed = "";
      else if (src && !/^#v\d/.test(link)) openAddressed({ ...(await readHosted(src)), moment: link.slice(1) });
      else if (link && !isStudyLink(link)) openAddressed(await engine.ask(readLink, { link }));
    } finally {
      // A bad link still leaves a working page behind its message. A figure must not pass an example off as itself.
      const isBrokenFigure = embedded.peek() && Boolean(link || src);
      if (!opened.peek() && !isBrokenFigure) await openExample();
    }
  });
  if (isStudyLink(link)) openStudyLink(link);
  opening.value = opening.peek() - 1;
}

async function openExample() {
  openAddressed({ text: await exampleText() });
  if (!embedded.peek()) offerLastWork();
}

function openAddressed(document: Opened) {
  addressed = document.text;
  open(document);
}

async function writeAddress(text: string) {
  const before = location.href;
  const link = text.length <= MAX_LINK_CHARACTERS ? await engine.ask(writeLink, { text }).catch(() => null) : null;
  if (result.peek()?.text !== text || location.href !== before) return;
  addressed = text;
  history.replaceState(history.state, "", link ? `${pageAddress()}#${link.fragment}` : pageAddress());
}
