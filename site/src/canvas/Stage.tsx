import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { everDrawn, mountScreen } from "./player";
import { Waiting } from "./Waiting";
import "./stage.css";

/** The picture, and what stands in for it until there is one. */
export function Stage({ children }: { children?: ComponentChildren }) {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (host.current) mountScreen(host.current);
  }, []);
  return (
    <div class="stage">
      <div class="screen" ref={host} />
      {children}
      {!everDrawn.value && <Waiting />}
    </div>
  );
}
