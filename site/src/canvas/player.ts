// Keeps the screen showing the current result, and mirrors its clock for the page's controls.

import { computed, effect, signal, untracked } from "@preact/signals";
import { withheld } from "../document/locks";
import { notice } from "../document/notices";
import { faults, result } from "../document/run";
import type { Opened } from "../document/store";
import { dark, reducedMotion } from "../ui/theme";
import { embedded, locked, manual, marks, notes } from "./mode";
import { momentCommands } from "./moment";
import type { FromCanvas, PlayerState, ToCanvas } from "./protocol";
import type { Screen } from "./screen";
import { svgScreen } from "./svg-screen";
import { hasWebGL, webglScreen } from "./webgl-screen";

/** Something that a feature shows in place of the current result. */
interface Takeover {
  view: Uint8Array;
  /** A second result on the same clock, or one decision of the view's run. */
  rival?: Uint8Array;
  step?: Uint8Array;
  /** Says what is on show, beside the button that calls leave. */
  caption: string;
  leave(): void;
}

export const takeover = signal<Takeover | null>(null);
export const player = signal<PlayerState>({
  time: 0,
  end: 0,
  label: "",
  playing: false,
  speed: 1,
  pane: "all",
  selected: null,
  chosen: -1,
});

const sentId = signal(0);
const drawnId = signal(0);
const showings = signal(0);
export const everDrawn = computed(() => drawnId.value > 0);
/** Whether the screen has drawn the last view that it was sent. */
export const drawn = computed(() => everDrawn.value && drawnId.value === sentId.value);

/** The screen, once it is listening. */
const listening = signal<Screen | null>(null);
const events = new EventTarget();

export function command(message: ToCanvas) {
  listening.peek()?.send(message);
}

export function togglePlay() {
  command({ type: player.peek().playing ? "pause" : "play" });
}

export function focusCanvas() {
  listening.peek()?.focus?.();
}

/** Sends the current view again, to put back what the canvas showed ahead of an edit that failed. */
export function showAgain() {
  shown.view = undefined;
  showings.value++;
}

/** Hears one kind of message from the canvas, until the returned function is called. */
export function onCanvas<Type extends FromCanvas["type"]>(
  type: Type,
  hear: (message: Extract<FromCanvas, { type: Type }>) => void,
): () => void {
  const listener = (event: Event) => hear((event as CustomEvent).detail);
  events.addEventListener(type, listener);
  return () => events.removeEventListener(type, listener);
}

/** Losing the canvas this often within a minute means that WebGL does not work here. */
const MAX_LOSSES = 3;

/** Puts a screen in the host, and another whenever that one is lost. */
export function mountScreen(host: HTMLElement, losses: number[] = []) {
  const receive = (message: FromCanvas) => {
    if (message.type === "started") listening.value = { ...screen };
    events.dispatchEvent(new CustomEvent(message.type, { detail: message }));
  };
  const onLost = () => {
    listening.value = null;
    drawnId.value = 0;
    screen.close();
    mountScreen(host, [...losses.filter((at) => Date.now() - at < 60_000), Date.now()]);
  };
  const screen =
    losses.length < MAX_LOSSES && hasWebGL() ? webglScreen(host, receive, onLost) : svgScreen(host, receive);
}

onCanvas("state", (state) => {
  player.value = state;
});
onCanvas("drawn", ({ id }) => {
  drawnId.value = id;
});
onCanvas("error", ({ message }) => {
  notice.value = { kind: "error", title: "The picture could not be drawn", lines: [message] };
});

let shown: { screen?: Screen; opened?: Opened; view?: Uint8Array; rival?: Uint8Array; step?: Uint8Array } = {};

effect(() => {
  const screen = listening.value;
  screen?.send({ type: "settings", dark: dark.value, reducedMotion: reducedMotion.value, embed: embedded.value });
});

/** Whether the picture is of the document itself, rather than of its last good state or a takeover. */
const showsDocument = computed(() => faults.value.length === 0 && !takeover.value);

effect(() => {
  listening.value?.send({
    type: "mode",
    editing: showsDocument.value && !locked.value && !embedded.value,
    manual: showsDocument.value && manual.value && !embedded.value,
    marks: embedded.value ? null : marks.value,
    hidden: withheld.value,
    notes: notes.value,
  });
});

effect(() => {
  const [screen, current] = [listening.value, result.value, showings.value];
  if (!screen || !current) return;
  const { view, rival, step } = takeover.value ?? (current as Partial<Takeover> & { view: Uint8Array });
  const before = shown;
  shown = { screen, opened: current.opened, view, rival, step };
  untracked(() => {
    const [newScreen, newDocument] = [screen !== before.screen, current.opened !== before.opened];
    const newView = newScreen || newDocument || view !== before.view;
    const resume = newDocument ? momentCommands(current.opened.moment) : resumeCommands(player.value);
    if (before.rival && !rival) screen.send({ type: "rival", view: null });
    if (newView) screen.send({ type: "view", id: ++sentId.value, view, fresh: newScreen || newDocument });
    if (newScreen || newDocument) for (const message of resume) screen.send(message);
    if (rival && (newView || rival !== before.rival)) screen.send({ type: "rival", view: rival });
    if (step !== before.step || (step && newView)) screen.send({ type: "explain", step: step ?? null });
  });
});

/** Takes a new screen to where the lost one was. */
function resumeCommands({ time, playing, speed, pane, selected, chosen }: PlayerState): ToCanvas[] {
  return [
    { type: "pane", pane },
    { type: "speed", speed },
    { type: "choose", workflow: chosen },
    { type: "select", task: selected },
    { type: "seek", time },
    { type: playing ? "play" : "pause" },
  ];
}
