// What is under the pointer, or inside a box.
import type { LevelJson, Position } from "../engine/level_json";
import { type Box } from "../view/outlines";
import { takesCorners, wholes } from "./changes";
import { isOutline, itemsOn, shapeAt, type Part, type Placed, type Shape } from "./items";
import { between, distance, edgeAt, edgeCount, encloses, nearestEdge, within } from "./plane";

/** Pixels from the pointer within which a point is hit. A line is hit within half of that. */
export const grip = 8;
const mostWithHandles = 12; // Items. More would be a cloud of squares.

export const withHandles = (selection: readonly Part[]) => {
  const items = wholes(selection);
  return items.length <= mostWithHandles ? items : [];
};

/** Whether an item is large enough on the screen to have handles. On a smaller one they would leave nothing to drag it by. */
export function hasRoomForHandles({ points, box }: Shape, pixelsPerMetre: number): boolean {
  const perimeter = points.reduce((sum, _, corner) => sum + distance(...edgeAt(points, corner)), 0);
  const across = Math.max(box[2] - box[0], box[3] - box[1]);
  return points.length > 1 && across * pixelsPerMetre >= 2.5 * grip && (perimeter / points.length) * pixelsPerMetre >= 0.75 * grip;
}

/** An edge that is shorter than this many pixels has no handle in its middle. */
export const shortestSplit = 44;

export interface Handle {
  part: Part;
  at: Position;
  /** It is in the middle of this edge, and dragging it makes a new corner. */
  edge?: number;
}

export function handleAt(level: LevelJson, selection: readonly Part[], point: Position, metresPerPixel: number): Handle | undefined {
  let best: Handle | undefined;
  let least = grip * metresPerPixel;
  const offer = (at: Position, handle: () => Handle) => {
    if (distance(at, point) < least) [best, least] = [handle(), distance(at, point)];
  };
  for (const part of withHandles(selection)) {
    const { points } = shapeAt(level, part);
    if (!hasRoomForHandles(shapeAt(level, part), 1 / metresPerPixel)) continue;
    points.forEach((at, corner) => offer(at, () => ({ part: { ...part, corner }, at })));
    for (let edge = 0; takesCorners(level, part) && edge < edgeCount(points); edge++) {
      const [from, to] = edgeAt(points, edge);
      const at = between(from, to);
      const isHit = distance(at, point) <= 0.6 * grip * metresPerPixel; // The middle of a narrow wall is also where it is picked up.
      if (isHit && distance(from, to) >= shortestSplit * metresPerPixel) offer(at, () => ({ part, at, edge }));
    }
  }
  return best;
}

export interface Hit extends Placed {
  /** It is a floor or a region, and the point is well inside it. */
  ground: boolean;
}

/** All that is at a point. Small things come before lines, lines before walls, and the smallest area first. */
export function hitsAt(level: LevelJson, storey: number, point: Position, metresPerPixel: number): Hit[] {
  const reach = grip * metresPerPixel;
  const hits: [rank: number, tie: number, hit: Hit][] = [];
  for (const placed of itemsOn(level, storey)) {
    const { list, shape } = placed;
    if (!within(shape.box, point, reach)) continue;
    const hit = (rank: number, tie: number) => hits.push([rank, tie, { ...placed, ground: rank === 4 }]);
    const edge = nearestEdge(shape.rim, point, reach / 2);
    if (!isOutline(list) && list !== "obstacles") {
      const away = Math.min(...shape.points.map((other) => distance(other, point)));
      if (away <= reach) hit(0, away);
      else if (edge) hit(1, edge.away);
      continue;
    }
    const inside = shape.rim.length > 2 && encloses(shape.rim, point);
    const area = (shape.box[2] - shape.box[0]) * (shape.box[3] - shape.box[1]);
    if (list === "walls" || list === "obstacles") {
      if (inside || edge) hit(2, inside || shape.rim.length === 2 ? -1 / (1 + area) : edge!.away);
    } else if (edge) hit(3, list === "floors" ? -1 : area);
    else if (inside) hit(4, list === "floors" ? Number.MAX_VALUE : area);
  }
  return hits.sort((a, b) => a[0] - b[0] || a[1] - b[1]).map(([, , hit]) => hit);
}

/** The items that are wholly inside a box; if there are none, the corners that are. */
export function partsIn(level: LevelJson, storey: number, box: Box): Part[] {
  const placed = itemsOn(level, storey);
  const whole = placed.filter(({ shape }) => within(box, shape.box.slice(0, 2)) && within(box, shape.box.slice(2)));
  if (whole.length > 0) return wholes(whole);
  return placed.flatMap(({ list, index, shape }) => shape.points.flatMap((point, corner) => (within(box, point) ? [{ list, index, corner }] : [])));
}
