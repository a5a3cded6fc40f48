// Points from above, in metres. A third number, the height, is carried along and otherwise ignored.
import type { Position } from "../engine/level_json";
import type { Box } from "../view/outlines";

export type Edge = readonly [from: Position, to: Position];

/** To a micrometre, so that a file gets 0.3 and not 0.30000000000000004. */
export const tidy = (metres: number) => Math.round(metres * 1e6) / 1e6 + 0;

export const distance = (a: Position, b: Position) => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const between = (a: Position, b: Position, share = 0.5) => [tidy(a[0] + (b[0] - a[0]) * share), tidy(a[1] + (b[1] - a[1]) * share)];
export const headingTo = (from: Position, to: Position) => Math.round((Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI);

/** A coordinate that does not move keeps all of its digits. */
export const shifted = (point: Position, by: Position) => point.map((value, axis) => (by[axis] ? tidy(value + by[axis]) : value));

/** How far along the line through an edge a point lies: 0 at its start and 1 at its end. */
export function shareAlong([from, to]: Edge, point: Position): number {
  const [x, y] = [to[0] - from[0], to[1] - from[1]];
  return ((point[0] - from[0]) * x + (point[1] - from[1]) * y) / (x * x + y * y) || 0;
}

export const nearestOn = (edge: Edge, point: Position) => between(...edge, Math.min(Math.max(shareAlong(edge, point), 0), 1));

export const middleOf = ([left, low, right, high]: Box) => between([left, low], [right, high]);
export const within = (box: Box, point: Position, margin = 0) =>
  point[0] >= box[0] - margin && point[1] >= box[1] - margin && point[0] <= box[2] + margin && point[1] <= box[3] + margin;

export const rectangle = ([left, low, right, high]: Box): Position[] => [
  [left, low],
  [right, low],
  [right, high],
  [left, high],
];

/** The outline of an edge that is given a thickness, and made longer at its ends by `before` and `after`. */
export function thickened([from, to]: Edge, thickness: number, before = 0, after = 0): Position[] {
  const length = distance(from, to);
  const [x, y] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
  const corner = (along: number, side: number) =>
    shifted(from.slice(0, 2), [x * along - (y * side * thickness) / 2, y * along + (x * side * thickness) / 2]);
  return [corner(-before, -1), corner(length + after, -1), corner(length + after, 1), corner(-before, 1)];
}

export function encloses(ring: readonly Position[], [x, y]: Position): boolean {
  let inside = false;
  ring.forEach((from, index) => {
    const to = ring[(index + 1) % ring.length];
    if (from[1] <= y !== to[1] <= y && x < from[0] + ((y - from[1]) / (to[1] - from[1])) * (to[0] - from[0])) inside = !inside;
  });
  return inside;
}

/** Three points or more make a ring. An edge has the number of the point that it leaves. */
export const edgeCount = (points: readonly Position[]) => (points.length > 2 ? points.length : points.length - 1);
export const edgeAt = (points: readonly Position[], index: number): Edge => [points[index], points[(index + 1) % points.length]];

/** The nearest of the edges that come within `reach` of a point, and that are not left out. */
export function nearestEdge(points: readonly Position[], point: Position, reach: number, leftOut?: (index: number) => boolean) {
  let best: { index: number; away: number } | undefined;
  for (let index = 0; index < edgeCount(points); index++) {
    const [from, to] = [points[index], points[(index + 1) % points.length]];
    if (Math.min(from[0], to[0]) > point[0] + reach || Math.max(from[0], to[0]) < point[0] - reach || leftOut?.(index)) continue;
    const away = distance(point, nearestOn([from, to], point));
    if (away <= (best?.away ?? reach)) best = { index, away };
  }
  return best;
}
