import type { ToCanvas } from "./protocol";

/** Something that draws views and speaks protocol.ts: the Ebiten canvas, or SVG where there is no WebGL. */
export interface Screen {
  send(message: ToCanvas): void;
  focus?(): void;
  close(): void;
}
