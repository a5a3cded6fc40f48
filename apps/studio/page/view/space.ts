// Vectors in a level's own axes, whichever of them is up.
import type { Point } from "./overlay";

export type Up = "y" | "z";

/** `a` and so many times `b`. */
export const add = (a: Point, b: Point, times = 1): Point => [a[0] + b[0] * times, a[1] + b[1] * times, a[2] + b[2] * times];
export const subtract = (a: Point, b: Point): Point => add(a, b, -1);
export const scaled = (a: Point, factor: number): Point => [a[0] * factor, a[1] * factor, a[2] * factor];
export const dot = (a: Point, b: Point): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const cross = (a: Point, b: Point): Point => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];
export const length = (a: Point): number => Math.sqrt(dot(a, a));

/** Right-handed. When y is up, z runs down the page. */
export function axesOf(up: Up): { east: Point; north: Point; sky: Point } {
  return up === "z" ? { east: [1, 0, 0], north: [0, 1, 0], sky: [0, 0, 1] } : { east: [1, 0, 0], north: [0, 0, -1], sky: [0, 1, 0] };
}

export const heightOf = (point: Point, up: Up): number => (up === "z" ? point[2] : point[1]);
export const lifted = (point: Point, metres: number, up: Up): Point => add(point, axesOf(up).sky, metres);

/** The level unit vector of a heading, in degrees from +x towards +y (towards +z when y is up). */
export function facing(heading: number, up: Up): Point {
  const [along, across] = [Math.cos((heading * Math.PI) / 180), Math.sin((heading * Math.PI) / 180)];
  return up === "z" ? [along, across, 0] : [along, 0, across];
}

export const headingOf = (way: Point, up: Up): number => (Math.atan2(up === "z" ? way[1] : way[2], way[0]) * 180) / Math.PI;
