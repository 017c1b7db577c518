import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import "./chart.css";
import { formatNumber } from "./format";
import { useSize } from "./use-size";

interface Axis {
  /** With its unit, such as "Makespan (s)". */
  title: string;
  /** The axis covers all of these. */
  values: number[];
}

/** From data to pixels, and the edges of the plotting area. */
export interface Plot {
  x(value: number): number;
  y(value: number): number;
  left: number;
  right: number;
  top: number;
  bottom: number;
}

interface Props {
  /** What the chart shows, for those who cannot see it. */
  label: string;
  x: Axis;
  y: Axis;
  height?: number;
  /** Draws the marks, as SVG. */
  children(plot: Plot): ComponentChildren;
}

/** Axes and a grid, as wide as the container. */
export function Chart({ label, x, y, height = 240, children }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const { width } = useSize(box);
  const [xTicks, yTicks] = [ticks(x.values, Math.max(2, width / 90)), ticks(y.values, height / 50)];
  const left = 14 + 7 * Math.max(...yTicks.map((tick) => formatNumber(tick).length));
  const [right, top, bottom] = [width - 20, 28, height - 40];
  const plot = { x: scale(xTicks, left, right), y: scale(yTicks, bottom, top), left, right, top, bottom };
  return (
    <div ref={box} class="chart" style={{ height: `${height}px` }}>
      {width > 0 && (
        <svg width={width} height={height} role="img" aria-label={label}>
          {yTicks.map((tick) => (
            <g key={tick} transform={`translate(0 ${plot.y(tick)})`}>
              <line class="grid" x1={left} x2={right} />
              <text x={left - 8} dy="0.35em" text-anchor="end">
                {formatNumber(tick)}
              </text>
            </g>
          ))}
          {xTicks.map((tick) => (
            <text key={tick} x={plot.x(tick)} y={bottom + 17} text-anchor="middle">
              {formatNumber(tick)}
            </text>
          ))}
          <text class="axis-title" x={0} y={13}>
            {y.title}
          </text>
          <text class="axis-title" x={(left + right) / 2} y={height - 4} text-anchor="middle">
            {x.title}
          </text>
          {children(plot)}
        </svg>
      )}
    </div>
  );
}

/** Round values, about so many, that enclose the data. */
function ticks(values: number[], count: number): number[] {
  const low = values.length > 0 ? Math.min(...values) : 0;
  const high = Math.max(low, ...values);
  const span = Math.max(high - low, high / 50) || 1;
  const power = 10 ** Math.floor(Math.log10(span / count));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= span / count) ?? 10);
  const first = Math.floor(low / step);
  const length = Math.max(1, Math.ceil(high / step) - first) + 1;
  return Array.from({ length }, (_, i) => (first + i) * step);
}

function scale(ticks: number[], from: number, to: number): (value: number) => number {
  const [low, high] = [Math.min(...ticks), Math.max(...ticks)];
  return (value) => from + ((value - low) / (high - low)) * (to - from);
}

interface Label {
  text: string;
  x: number;
  y: number;
}

/** Names beside points, most important first. One with no free side is left out. */
export function PointLabels({ labels, plot }: { labels: Label[]; plot: Plot }) {
  const taken = labels.map(({ x, y }) => ({ x: x - 6, y: y - 6, width: 12, height: 12 }));
  return labels.map(({ text, x, y }) => {
    const [width, height] = [text.length * 7.2, 14];
    const beside = [-7, -20, 6].flatMap((dy) => [12, -12 - width].map((dx) => ({ x: x + dx, y: y + dy })));
    const overAndUnder = [-24, 10].map((dy) => ({ x: x - width / 2, y: y + dy }));
    const sides = [...beside, ...overAndUnder].map((corner) => ({ ...corner, width, height }));
    const free = sides.find(
      (a) =>
        a.x >= plot.left &&
        a.y >= plot.top - 7 &&
        a.x + width <= plot.right + 20 &&
        a.y + height <= plot.bottom + 7 &&
        taken.every((b) => a.x >= b.x + b.width || b.x >= a.x + width || a.y >= b.y + b.height || b.y >= a.y + height),
    );
    if (!free) return null;
    taken.push(free);
    const anchor = free.x > x ? "start" : free.x + width < x ? "end" : "middle";
    const anchorX = { start: free.x, middle: x, end: free.x + width }[anchor];
    return (
      <text key={text} class="point-label" x={anchorX} y={free.y + 11} text-anchor={anchor}>
        {text}
      </text>
    );
  });
}
