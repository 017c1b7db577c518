import { useLayoutEffect, useRef } from "preact/hooks";
import "./figure.css";

interface Props {
  /** As render/chart writes it, with all text escaped. */
  svg: string;
  /** Called with the id of a point that is clicked, or pressed by keyboard. */
  onPoint(id: string): void;
}

/** A chart that the engine drew. Its buttons are one tab stop, and arrow keys move among them. */
export function Figure({ svg, onPoint }: Props) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const holder = box.current;
    if (!holder) return;
    const focused = holder.contains(document.activeElement) ? idOf(document.activeElement) : undefined;
    holder.innerHTML = svg;
    const all = buttonsIn(holder);
    const same = all.find((button) => button.dataset.point === focused);
    (same ?? all.find((button) => button.ariaPressed === "true") ?? all.at(-1))?.setAttribute("tabindex", "0");
    same?.focus({ preventScroll: true });
  }, [svg]);
  const choose = (point: Element | null) => {
    const id = idOf(point);
    if (id === undefined) return;
    (point as SVGElement).focus({ preventScroll: true });
    onPoint(id);
  };
  const onKey = (event: KeyboardEvent) => {
    const from = event.target as SVGElement;
    const to = neighbour(from, event.key);
    if (event.key === "Enter" || event.key === " ") choose(from);
    else if (!to) return;
    event.preventDefault();
    if (!to) return;
    from.setAttribute("tabindex", "-1");
    to.setAttribute("tabindex", "0");
    to.focus();
  };
  // biome-ignore lint/a11y/noStaticElementInteractions: it listens for the buttons inside the picture
  return <div ref={box} class="figure" onClick={(event) => choose(nearestPoint(event))} onKeyDown={onKey} />;
}

function idOf(element: Element | null): string | undefined {
  return element?.closest<SVGElement>("[data-point]")?.dataset.point;
}

/** Where points overlap, the one on top is not always the one aimed at. */
function nearestPoint({ target, clientX, clientY, detail }: MouseEvent): Element | null {
  const distance = (point: Element) => {
    const { x, y, width, height } = point.getBoundingClientRect();
    return Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
  };
  // A click that no pointer made has no place.
  const under = detail > 0 ? document.elementsFromPoint(clientX, clientY) : [];
  const points = under.flatMap((element) => element.closest("[data-point]") ?? []);
  return points.sort((a, b) => distance(a) - distance(b))[0] ?? (target as Element);
}

function buttonsIn(parent: Element | null | undefined): SVGElement[] {
  return [...(parent?.querySelectorAll<SVGElement>("[role=button]") ?? [])];
}

/** Left and right go along a line; up and down go to the same place on another. */
function neighbour(from: SVGElement, key: string): SVGElement | undefined {
  const lines = [...new Set(buttonsIn(from.ownerSVGElement).map((button) => button.parentElement))];
  const [line, place] = [lines.indexOf(from.parentElement), buttonsIn(from.parentElement).indexOf(from)];
  const move = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [1, 0], ArrowDown: [-1, 0] }[key];
  if (!move) return undefined;
  const [across = 0, along = 0] = move;
  const buttons = buttonsIn(lines.at((line + across) % lines.length));
  return buttons[Math.min(Math.max(place + along, 0), buttons.length - 1)];
}
