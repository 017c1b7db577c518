// The address bar is the document: a link in it opens, and it follows every good edit.

import { effect, signal } from "@preact/signals";
import { embedded } from "../../canvas/mode";
import { MAX_LINK_CHARACTERS, pageAddress, writeLink } from "../../document/links";
import { attempt } from "../../document/notices";
import { openInTurn } from "../../document/opening";
import { result } from "../../document/run";
import { type Opened, open, opened, text } from "../../document/store";
import { engineSettled, exampleText } from "../../engine/catalogue";
import { engine, type Request } from "../../engine/client";
import { carryOverReload } from "../../ui/leaving";
import { find, idToRestore, restore } from "../saved/autosave";
import type { Saved } from "../saved/database";
import { offerLastWork } from "../saved/library";
import { recallWork, rememberedWork, rememberWork } from "../saved/tab-memory";
import { isStudyLink, openStudyLink, reopenStudy } from "../study/link";
import { readHosted } from "./hosted";

const readLink: Request<{ link: string }, { text: string; moment: string }> = "open-link";

const SETTLE_MS = 400;

/** The text that the address stands for. */
let addressed = "";
/** The address is left alone while it is being opened. */
const opening = signal(0);

export function followAddress() {
  addEventListener("hashchange", () => openAddress());
  if (embedded.peek()) return void openAddress();
  recallWork();
  // A document that is not saved, such as an example, is only in the address, which follows it after a while.
  const unaddressed: string = carryOverReload("fogpath.text", () => {
    if (!opened.peek()) return unaddressed;
    return idToRestore.peek() || opening.peek() > 0 || text.peek() === addressed ? "" : text.peek();
  });
  openAddress(unaddressed, reopenStudy());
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

async function openAddress(unaddressed = "", studyIsOpen = false) {
  const [work, link, src] = [rememberedWork(), location.hash, new URLSearchParams(location.search).get("src")];
  const failure = src
    ? `${src} could not be opened`
    : link
      ? "The link could not be opened"
      : "Fogpath could not start";
  const isFirst = !opened.peek();
  const read = async (): Promise<Saved | Opened | null> => {
    await engineSettled;
    // Where the saved work cannot be read, the link still holds its last good state.
    const saved = work && (await find(work).catch(() => null));
    if (saved) return saved;
    if (unaddressed) return { text: unaddressed };
    if (src && !/^#v\d/.test(link)) return { ...(await readHosted(src)), moment: link.slice(1) };
    if (link) return isStudyLink(link) ? null : engine.ask(readLink, { link });
    // Back has led to the bare address at which the visit began.
    return isFirst ? null : { text: await exampleText() };
  };
  const show = (found: Saved | Opened | null) => {
    if (!found) return;
    addressed = "entry" in found || unaddressed ? "" : found.text;
    if ("entry" in found) restore(found);
    else open(found);
  };
  opening.value = opening.peek() + 1;
  await attempt(failure, async () => {
    try {
      await openInTurn(read, show);
    } finally {
      // A bad link still leaves a working page behind its message. A figure must not pass an example off as itself.
      const isBrokenFigure = embedded.peek() && Boolean(link || src);
      if (!opened.peek() && !isBrokenFigure) await openExample();
    }
  });
  if (isStudyLink(link) && !studyIsOpen) openStudyLink(link);
  opening.value = opening.peek() - 1;
}

async function openExample() {
  const example = await exampleText();
  if (opened.peek()) return;
  addressed = example;
  open({ text: example });
  if (!embedded.peek()) offerLastWork();
}

async function writeAddress(good: string) {
  const before = location.href;
  const link =
    good.length <= MAX_LINK_CHARACTERS ? await engine.ask(writeLink, { text: good }).catch(() => null) : null;
  if (result.peek()?.text !== good || location.href !== before || opening.peek() > 0) return;
  addressed = good;
  history.replaceState(history.state, "", link ? `${pageAddress()}#${link.fragment}` : pageAddress());
}
