// An axis's score against its concern. The engine gives every point and handle.
import { useMemo, useRef, useState } from "preact/hooks";
import { moveHandle, plotAxis, type Axis, type Handle } from "./engine";
import { brief } from "./explanation";

const [width, height] = [280, 176];
const edge = { left: 26, right: width - 10, top: 18, bottom: height - 34 };
const clamp = (value: number, low: number, high: number) => Math.min(Math.max(value, low), high);

function plotOf(axis: Axis, low: number, high: number, count: number) {
  try {
    return plotAxis(axis, low, high, count);
  } catch {
    return undefined; // The checks say why.
  }
}

/** The concern's values that are shown: a little more than the axis spans. */
function rangeOf({ from, to }: Axis): [number, number] {
  const margin = 0.12 * Math.abs(to - from);
  return [Math.min(from, to) - margin, Math.max(from, to) + margin];
}

const pointsOf = (scores: number[], left: number, right: number, top: number, bottom: number) =>
  scores.map((score, place) => `${(left + ((right - left) * place) / (scores.length - 1)).toFixed(1)},${(bottom - (bottom - top) * score).toFixed(1)}`).join(" ");

export function Sparkline({ axis }: { axis: Axis }) {
  const scores = useMemo(() => plotOf(axis, ...rangeOf(axis), 25)?.scores ?? [], [JSON.stringify(axis)]);
  return (
    <svg class="sparkline" viewBox="0 0 24 16" aria-hidden="true">
      <polyline points={pointsOf(scores, 2, 22, 3, 13)} />
    </svg>
  );
}

interface PlotProps {
  axis: Axis;
  /** The concern's value for the watched agent, if it was measured. */
  input: number | undefined;
  onChange(axis: Axis, handle: string): void;
}

export function CurvePlot({ axis, input, onChange }: PlotProps) {
  const svg = useRef<SVGSVGElement>(null);
  /** The scale stands still during a drag, and each move is made from the axis as it was at the start. */
  const [held, setHeld] = useState<{ axis: Axis; offset: [number, number] }>();
  const [low, high] = rangeOf(held?.axis ?? axis);
  const plot = useMemo(() => plotOf(axis, low, high, 241), [JSON.stringify(axis), low, high]);
  if (!plot) return <p class="curve-plot none note">These numbers make no curve.</p>;

  const across = (value: number) => edge.left + (edge.right - edge.left) * clamp((value - low) / (high - low), 0, 1);
  const up = (score: number) => edge.bottom - (edge.bottom - edge.top) * clamp(score, 0, 1);
  const pointAt = (event: PointerEvent) => new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.current!.getScreenCTM()!.inverse());
  const isEnd = (handle: Handle) => handle.name === "from" || handle.name === "to";
  const placeOf = (handle: Handle): [number, number] => [across(handle.input), isEnd(handle) ? edge.bottom + 9 : up(handle.score)];
  const move = (start: Axis, handle: Handle, value: number, score: number) =>
    onChange(moveHandle(start, handle.name, handle.across ? value : handle.input, handle.up ? clamp(score, 0, 1) : handle.score), handle.name);

  const handlers = (handle: Handle) => ({
    onPointerDown(event: PointerEvent) {
      const [{ x, y }, place] = [pointAt(event), placeOf(handle)];
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      setHeld({ axis, offset: [place[0] - x, place[1] - y] });
    },
    onPointerMove(event: PointerEvent) {
      if (!held) return;
      const { x, y } = pointAt(event);
      const share = (x + held.offset[0] - edge.left) / (edge.right - edge.left);
      move(held.axis, handle, low + (high - low) * share, (edge.bottom - y - held.offset[1]) / (edge.bottom - edge.top));
    },
    onLostPointerCapture: () => setHeld(undefined),
    onKeyDown(event: KeyboardEvent) {
      const [right, upward] = { ArrowRight: [1, 0], ArrowLeft: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] }[event.key] ?? [0, 0];
      if (right === 0 && upward === 0) return;
      event.preventDefault();
      const step = event.shiftKey ? 0.1 : 0.02;
      const [x, y] = handle.across && handle.up ? [right, upward] : [right + upward, right + upward];
      move(axis, handle, handle.input + x * step * Math.abs(axis.to - axis.from), clamp(handle.score, 0, 1) + y * step);
    },
  });

  const line = pointsOf(plot.scores, edge.left, edge.right, edge.top, edge.bottom);
  const score = input === undefined ? undefined : plotOf(axis, input, input, 1)?.scores[0];
  return (
    <svg ref={svg} class="curve-plot" viewBox={`0 0 ${width} ${height}`} role="group" aria-label={`Curve of ${axis.name}`}>
      <rect class="span" x={across(Math.min(axis.from, axis.to))} width={Math.abs(across(axis.to) - across(axis.from))} y={edge.top} height={edge.bottom - edge.top} />
      {[0, 0.5, 1].map((level) => (
        <g key={level} aria-hidden="true">
          <line class="rule" x1={edge.left} x2={edge.right} y1={up(level)} y2={up(level)} />
          <text x={edge.left - 5} y={up(level) + 3.5} text-anchor="end">
            {level}
          </text>
        </g>
      ))}
      <polygon class="under" points={`${edge.left},${edge.bottom} ${line} ${edge.right},${edge.bottom}`} />
      <polyline class="line" points={line} />
      {input !== undefined && score !== undefined && (
        <g class="live-input" role="img" aria-label={`Live input ${brief(input)} scores ${score.toFixed(2)}`}>
          <line x1={across(input)} x2={across(input)} y1={edge.top - 4} y2={edge.bottom} />
          <path d="M0-5 5 0 0 5-5 0Z" transform={`translate(${across(input)} ${up(score)})`} />
          <text x={clamp(across(input), 72, width - 62)} y={10} text-anchor="middle">
            {input < low && "‹ "}now {brief(input)} scores {score.toFixed(2)}
            {input > high && " ›"}
          </text>
        </g>
      )}
      {plot.handles.map((handle) => (
        <g
          key={handle.name}
          class={`handle ${handle.across && handle.up ? "free" : handle.across ? "across" : "up"}`}
          transform={`translate(${placeOf(handle).join(" ")})`}
          tabindex={0}
          role="slider"
          aria-label={`Handle: ${handle.name}`}
          aria-valuenow={handle.up ? handle.score : handle.input}
          aria-valuetext={isEnd(handle) ? brief(handle.input) : `${brief(handle.input)}, scoring ${brief(handle.score)}`}
          {...handlers(handle)}
        >
          <title>{`${handle.name}: drag it, or use the arrows`}</title>
          <circle class="reach" r={isEnd(handle) ? 8 : 10} />
          {isEnd(handle) ? <path d="M0-5 5 4H-5Z" /> : <circle r={4.5} />}
          {isEnd(handle) && (
            <text y={18} text-anchor="middle">
              {handle.name} {brief(handle.input)}
            </text>
          )}
        </g>
      ))}
    </svg>
  );
}
