import { useLayoutEffect, useRef } from "preact/hooks";
import { DrawOverlay } from "../features/draw/DrawOverlay";
import { Waiting } from "../loading/Waiting";
import { everDrawn, mountScreen } from "./player";
import "./stage.css";

/** The picture, and what stands in for it until there is one. */
export function Stage() {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (host.current) mountScreen(host.current);
  }, []);
  return (
    <div class="stage">
      <div class="screen" ref={host} />
      <DrawOverlay />
      {!everDrawn.value && <Waiting />}
    </div>
  );
}
