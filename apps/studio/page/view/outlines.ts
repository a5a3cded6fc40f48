// Outlines as a canvas wants them. An edit makes new points only for what it changes, so the rest keep their paths.
import { asOutline, type Outline, type Position } from "../engine/level_json";
import type { Plan } from "./overlay";

/** Least x, least y, most x, most y. */
export type Box = readonly [number, number, number, number];

export function boxAround(points: readonly (readonly number[])[]): Box {
  let box: Box = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of points) box = [Math.min(box[0], x), Math.min(box[1], y), Math.max(box[2], x), Math.max(box[3], y)];
  return box;
}

export const overlap = (a: Box, b: Box) => a[0] <= b[2] && b[0] <= a[2] && a[1] <= b[3] && b[1] <= a[3];

const kept = new WeakMap<Position[], { path: Path2D; box: Box }>();

function shapeOf(points: Position[]) {
  let shape = kept.get(points);
  if (!shape) {
    kept.set(points, (shape = { path: new Path2D(), box: boxAround(points) }));
    for (const [x, y] of points) shape.path.lineTo(x, y);
    if (points.length > 2) shape.path.closePath();
  }
  return shape;
}

/** In metres. */
export const pathOf = (points: Position[]) => shapeOf(points).path;
export const boxOf = (points: Position[]) => shapeOf(points).box;

/** Those that are on the plan's storey, and in view. */
export function inView<T extends Outline>(plan: Plan, outlines: (T | Position[])[] = []): T[] {
  const view = boxAround([plan.toMetres([-4, -4]), plan.toMetres([plan.width + 4, plan.height + 4])]);
  return outlines.map(asOutline<T>).filter(({ elevation, points }) => plan.shows(elevation) && overlap(boxOf(points), view));
}
