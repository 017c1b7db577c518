// Without WebGL the engine draws the same scene as SVG, a frame at a time. It plays, but takes no pointer.

import { engine, type Request } from "../engine/client";
import { latestOnly } from "../engine/latest";
import type { FromCanvas, Mode, Pane, TaskRef, ToCanvas } from "./protocol";
import type { Screen } from "./screen";

interface Scene extends Omit<Mode, "editing"> {
  view: Uint8Array;
  rival: Uint8Array | null;
  step: Uint8Array | null;
  pane: Pane;
  width: number;
  height: number;
  dark: boolean;
  time: number;
  chosen: number;
  /** Moves the time to the next or the previous event first. */
  direction: number;
}

const draw: Request<Scene, { svg: Uint8Array<ArrayBuffer>; time: number; end: number; pace: number; label: string }> =
  "draw";

const FRAME_MS = 100;

export function svgScreen(host: HTMLElement, receive: (message: FromCanvas) => void): Screen {
  const image = Object.assign(new Image(), { alt: "The schedule" });
  const scene: Partial<Scene> & Pick<Scene, "pane" | "time" | "chosen"> = { pane: "all", time: 0, chosen: -1 };
  const clock = { end: 0, playing: false, speed: 1, selected: null as TaskRef | null };
  let [viewId, direction, pace, reducedMotion] = [0, 0, 0, false];

  const redraw = latestOnly<void>(async () => {
    if (!scene.view) return;
    const [id, asked] = [viewId, { ...scene, direction, width: host.clientWidth, height: host.clientHeight } as Scene];
    direction = 0;
    try {
      const frame = await engine.ask(draw, asked);
      const { svg, time, end, label } = frame;
      pace = frame.pace;
      if (scene.time === asked.time) scene.time = time;
      clock.end = end;
      clock.playing &&= time < end || scene.time < time;
      URL.revokeObjectURL(image.src);
      image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
      await image.decode();
      receive({ type: "state", ...clock, time, label, pane: scene.pane, chosen: scene.chosen });
      receive({ type: "drawn", id });
    } catch (error) {
      clock.playing = false;
      receive({ type: "error", message: (error as Error).message });
    }
  });

  function apply(message: ToCanvas) {
    switch (message.type) {
      case "settings":
        scene.dark = message.dark;
        reducedMotion = message.reducedMotion;
        break;
      case "view":
        viewId = message.id;
        Object.assign(scene, { view: message.view, step: null });
        // At rest at the end, it stays at the end of a schedule that has grown.
        if (!clock.playing && scene.time >= clock.end) scene.time = Number.MAX_VALUE;
        if (!message.fresh) break;
        scene.chosen = -1;
        scene.time = reducedMotion ? Number.MAX_VALUE : 0;
        Object.assign(clock, { playing: !reducedMotion, selected: null });
        break;
      case "mode":
        Object.assign(scene, {
          hidden: message.hidden,
          manual: message.manual,
          marks: message.marks,
          notes: message.notes,
        });
        break;
      case "rival":
        scene.rival = message.view;
        break;
      case "explain":
        scene.step = message.step;
        break;
      case "play":
        if (scene.time >= clock.end) scene.time = 0;
        clock.playing = true;
        break;
      case "pause":
        clock.playing = false;
        break;
      case "step":
        clock.playing = false;
        direction = message.direction;
        break;
      case "seek":
        scene.time = message.time;
        break;
      case "speed":
        clock.speed = message.speed;
        break;
      case "pane":
        scene.pane = message.pane;
        break;
      case "choose":
        scene.chosen = message.workflow;
        clock.selected = null;
        break;
      case "select":
        clock.selected = message.task;
    }
  }

  const ticker = setInterval(() => {
    if (!clock.playing || scene.step) return;
    scene.time += (pace * clock.speed * FRAME_MS) / 1000;
    redraw();
  }, FRAME_MS);
  const observer = new ResizeObserver(() => redraw());
  observer.observe(host);
  host.append(image);
  queueMicrotask(() => receive({ type: "started" }));
  return {
    send(message) {
      apply(message);
      redraw();
    },
    close() {
      clearInterval(ticker);
      observer.disconnect();
      image.remove();
    },
  };
}
