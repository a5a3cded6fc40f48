// The orbit camera's geometry, in the level's own axes.
import type { Pixel, Point } from "../view/overlay";
import { add, axesOf, dot, scaled, subtract, type Up } from "../view/space";

export interface Orbit {
  target: Point;
  /** Metres from the target to the eye. */
  distance: number;
  /** Degrees anticlockwise from looking north. */
  turn: number;
  /** Degrees down from level: 90 is straight down. */
  tilt: number;
}

export interface Box {
  low: Point;
  high: Point;
}

export interface Ray {
  from: Point;
  /** Its length is such that a step of 1 goes 1 m deeper into the view. */
  way: Point;
}

/** Degrees from the top of the view to its bottom. */
export const fieldOfView = 35;
const radians = Math.PI / 180;
const spread = Math.tan((fieldOfView / 2) * radians);

export class Lens {
  readonly eye: Point;
  readonly right: Point;
  readonly top: Point;
  /** From the target to the eye, 1 long. */
  readonly back: Point;
  /** Level, and away from the eye. */
  readonly ahead: Point;

  constructor(
    readonly orbit: Orbit,
    readonly up: Up,
    readonly width: number,
    readonly height: number,
  ) {
    const { east, north, sky } = axesOf(up);
    const turn = orbit.turn * radians;
    const tilt = orbit.tilt * radians;
    this.right = add(scaled(east, Math.cos(turn)), north, Math.sin(turn));
    this.ahead = add(scaled(north, Math.cos(turn)), east, -Math.sin(turn));
    this.back = add(scaled(sky, Math.sin(tilt)), this.ahead, -Math.cos(tilt));
    this.top = add(scaled(sky, Math.cos(tilt)), this.ahead, Math.sin(tilt));
    this.eye = add(orbit.target, this.back, orbit.distance);
  }

  /** Metres within which nothing is drawn. */
  get near(): number {
    return this.orbit.distance / 50;
  }

  depthOf(point: Point): number {
    return dot(subtract(this.eye, point), this.back);
  }

  metresPerPixel(point: Point = this.orbit.target): number {
    return (2 * spread * this.depthOf(point)) / this.height;
  }

  toPixel(point: Point): Pixel | undefined {
    if (this.depthOf(point) < this.near) return undefined;
    const offset = scaled(subtract(point, this.eye), 1 / this.metresPerPixel(point));
    return [this.width / 2 + dot(offset, this.right), this.height / 2 - dot(offset, this.top)];
  }

  rayThrough([x, y]: Pixel): Ray {
    const step = (2 * spread) / this.height;
    const across = add(scaled(this.back, -1), this.right, (x - this.width / 2) * step);
    return { from: this.eye, way: add(across, this.top, (this.height / 2 - y) * step) };
  }

  /** From the same side, just far enough to show all of the points, of which there must be one. */
  fitted(points: readonly Point[]): Orbit {
    const margin = 1.2;
    // Each of the view's four sides is a plane, which is moved in until it touches a point.
    const [across, high] = ([[this.right, this.width / this.height], [this.top, 1]] as const).map(([axis, aspect]) => {
      const slope = (spread * aspect) / margin;
      const [more, less] = [1, -1].map((side) => Math.max(...points.map((point) => side * dot(point, axis) + slope * dot(point, this.back))));
      return { middle: (more - less) / 2, depth: (more + less) / (2 * slope) };
    });
    const depth = points.reduce((sum, point) => sum + dot(point, this.back), 0) / points.length;
    const target = add(add(scaled(this.right, across.middle), this.top, high.middle), this.back, depth);
    return { ...this.orbit, target, distance: Math.max(Math.max(across.depth, high.depth) - depth, 2) };
  }

  /** With the level dragged by so many pixels. The target keeps its height. */
  panned(x: number, y: number): Orbit {
    const metres = this.metresPerPixel();
    const foreshortening = Math.max(0.3, Math.sin(this.orbit.tilt * radians));
    const target = add(add(this.orbit.target, this.right, -x * metres), this.ahead, (y * metres) / foreshortening);
    return { ...this.orbit, target };
  }
}

export function turned(orbit: Orbit, turn: number, tilt: number): Orbit {
  return { ...orbit, turn: (orbit.turn + turn) % 360, tilt: Math.min(90, Math.max(0, orbit.tilt + tilt)) };
}

/** A factor above 1 moves closer. `about` stays where it is in the view. */
export function zoomed(orbit: Orbit, factor: number, about = orbit.target): Orbit {
  const distance = Math.min(1e5, Math.max(1, orbit.distance / factor));
  return { ...orbit, distance, target: add(about, subtract(orbit.target, about), distance / orbit.distance) };
}
