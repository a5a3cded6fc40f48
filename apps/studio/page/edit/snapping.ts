// Where a point that is drawn or dragged settles.
import { signal } from "@preact/signals";
import type { LevelJson, Position } from "../engine/level_json";
import type { ViewPointer } from "../view/overlay";
import { cornersBy } from "./changes";
import { idOf, isOutline, itemsOn, type Part } from "./items";
import { grip } from "./picking";
import { between, distance, edgeAt, nearestEdge, nearestOn, tidy, within, type Edge } from "./plane";

/** Metres. It is also what an arrow key moves the selection by. */
export const gridStep = signal(0.5);
export const snapsTo = { grid: signal(true), corners: signal(true), edges: signal(true) };

export interface Snap {
  point: Position;
  to?: "corner" | "edge";
}

export const toGrid = (metres: number) => tidy(Math.round(metres / gridStep.value) * gridStep.value);

/** The point of an edge that is nearest, or with a grid the nearest where it crosses one of its lines. */
function alongEdge(edge: Edge, point: Position): Position {
  const [from, to] = edge;
  const near = nearestOn(edge, point);
  const axis = Math.abs(to[0] - from[0]) >= Math.abs(to[1] - from[1]) ? 0 : 1;
  const share = (toGrid(near[axis]) - from[axis]) / (to[axis] - from[axis]);
  return snapsTo.grid.value && share >= 0 && share <= 1 ? between(from, to, share) : near;
}

function snapToItems(level: LevelJson, storey: number, point: Position, reach: number, moving: readonly Part[]): Snap | undefined {
  const left = cornersBy(moving);
  let corner: { at: Position; away: number } | undefined;
  let edge: { at: Edge; away: number } | undefined;
  for (const placed of itemsOn(level, storey)) {
    const { rim, box } = placed.shape;
    if (!within(box, point, reach)) continue;
    const moves = left.get(idOf(placed));
    if (!moves && left.has(idOf(placed))) continue;
    for (let index = 0; snapsTo.corners.value && index < rim.length; index++) {
      const away = distance(rim[index], point);
      if (away <= (corner?.away ?? reach) && !moves?.has(index)) corner = { at: rim[index], away };
    }
    if (!snapsTo.edges.value || !isOutline(placed.list)) continue;
    const near = nearestEdge(rim, point, edge?.away ?? 0.75 * reach, (index) => !!moves && (moves.has(index) || moves.has((index + 1) % rim.length)));
    if (near) edge = { at: edgeAt(rim, near.index), away: near.away };
  }
  if (corner) return { point: corner.at.slice(0, 2), to: "corner" };
  return edge && { point: alongEdge(edge.at, point), to: "edge" };
}

interface SnapOptions {
  /** What is to settle, if not the pointer's own point. */
  point?: Position;
  /** These are not snapped to. */
  moving?: readonly Part[];
  /** With Shift held, it stays level, plumb or diagonal with this. */
  from?: Position;
}

/** To a corner before an edge, and an edge before the grid. Alt or Ctrl leaves it where it is, to a millimetre. */
export function snap(level: LevelJson, pointer: ViewPointer, { point = [...pointer.point], moving = [], from }: SnapOptions = {}): Snap {
  const free = pointer.alt || pointer.mod;
  const settle = (metres: number) => (snapsTo.grid.value && !free ? toGrid(metres) : Math.round(metres * 1000) / 1000);
  if (from && pointer.shift) {
    const [x, y] = [point[0] - from[0], point[1] - from[1]];
    if (Math.abs(x) > 2 * Math.abs(y)) return { point: [settle(point[0]), from[1]] };
    if (Math.abs(y) > 2 * Math.abs(x)) return { point: [from[0], settle(point[1])] };
    const side = settle((Math.abs(x) + Math.abs(y)) / 2);
    return { point: [tidy(from[0] + Math.sign(x) * side), tidy(from[1] + Math.sign(y) * side)] };
  }
  const near = free ? undefined : snapToItems(level, pointer.point[2], point, grip * pointer.metresPerPixel, moving);
  return near ?? { point: [settle(point[0]), settle(point[1])] };
}
