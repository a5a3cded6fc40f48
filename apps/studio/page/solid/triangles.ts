// Questions about the triangles that are on show: what a ray meets, where their creases are, and where a plane cuts them.
import type { Point } from "../view/overlay";
import { add, axesOf, cross, dot, heightOf, length, scaled, subtract, type Up } from "../view/space";
import type { Box, Ray } from "./lens";

/** Which parts of the triangles are drawn, and so can be picked. */
export interface Cutaway {
  /** Nothing above this is. */
  height: number;
  backs: boolean;
}

export interface Hit {
  point: Point;
  /** Along the ray. */
  steps: number;
}

/** Triangles that follow each other in a file lie near each other, so a box round so many lets a ray skip most. */
const batch = 48;

export class Triangles {
  readonly count: number;
  readonly box: Box;
  private readonly boxes: Box[] = [];

  /** Nine numbers to a triangle. */
  constructor(
    private readonly corners: Float32Array,
    private readonly up: Up,
  ) {
    this.count = corners.length / 9;
    for (let first = 0; first < this.count; first += batch) this.boxes.push(boxOf(corners.subarray(9 * first, 9 * (first + batch))));
    this.box = boxOf(corners);
  }

  private at(triangle: number): [Point, Point, Point] {
    const numbers = this.corners;
    const corner = (first: number): Point => [numbers[first], numbers[first + 1], numbers[first + 2]];
    return [corner(9 * triangle), corner(9 * triangle + 3), corner(9 * triangle + 6)];
  }

  /** Enough of their corners to fit a view to: some thousands at most. */
  outline(): Point[] {
    const every = Math.ceil(this.count / 1000);
    const { low, high } = this.box;
    const isExtreme = (point: Point) => point.some((metres, axis) => metres === low[axis] || metres === high[axis]);
    const points: Point[] = [];
    for (let triangle = 0; triangle < this.count; triangle++)
      for (const corner of this.at(triangle)) if (triangle % every === 0 || (points.length < 6000 && isExtreme(corner))) points.push(corner);
    return points.length > 0 ? points : [low];
  }

  /** The nearest, within `most` steps. */
  hit(ray: Ray, cutaway: Cutaway, most = Infinity): Hit | undefined {
    let nearest: Hit | undefined;
    this.boxes.forEach((box, index) => {
      if (!meets(ray, box, nearest?.steps ?? most)) return;
      for (let triangle = index * batch; triangle < Math.min(this.count, (index + 1) * batch); triangle++) {
        const steps = stepsTo(ray, this.at(triangle), cutaway.backs);
        if (!(steps < (nearest?.steps ?? most))) continue;
        const point = add(ray.from, ray.way, steps);
        if (heightOf(point, this.up) <= cutaway.height) nearest = { point, steps };
      }
    });
    return nearest;
  }

  /** Whether they are the inside of rooms, with no outside, as a Quake map is. Then they enclose less than nothing. */
  faceInwards(): boolean {
    const { sky } = axesOf(this.up);
    const middle = scaled(add(this.box.low, this.box.high), 0.5);
    const base = add(middle, sky, dot(subtract(this.box.low, middle), sky));
    let volume = 0;
    for (let triangle = 0; triangle < this.count; triangle++) {
      const [a, b, c] = this.at(triangle);
      volume += dot(subtract(a, base), cross(subtract(b, a), subtract(c, a)));
    }
    return volume < 0;
  }

  /** The edges at which two triangles meet at an angle: for each end, its point and both of their normals. */
  creases(): Float32Array {
    const flattest = Math.cos((25 * Math.PI) / 180);
    const vertices = new Map<string, number>();
    const numberOf = (point: Point) => {
      const key = point.map((metres) => Math.round(metres * 1000)).join();
      if (!vertices.has(key)) vertices.set(key, vertices.size);
      return vertices.get(key)!;
    };
    const waiting = new Map<number, Point>();
    const numbers: number[] = [];
    for (let triangle = 0; triangle < this.count; triangle++) {
      const [a, b, c] = this.at(triangle);
      const area = cross(subtract(b, a), subtract(c, a));
      if (length(area) === 0) continue;
      const normal = scaled(area, 1 / length(area));
      const [first, second, third] = [numberOf(a), numberOf(b), numberOf(c)];
      for (const [from, to, start, end] of [[a, b, first, second], [b, c, second, third], [c, a, third, first]] as const) {
        const key = Math.min(start, end) * 3 * this.count + Math.max(start, end);
        const other = waiting.get(key);
        if (!other) waiting.set(key, normal);
        else if (waiting.delete(key) && dot(normal, other) < flattest) numbers.push(...from, ...normal, ...other, ...to, ...normal, ...other);
      }
    }
    return new Float32Array(numbers);
  }

  /** The lines along which a level plane cuts them, as pairs of points. */
  section(height: number): [Point, Point][] {
    const lines: [Point, Point][] = [];
    this.boxes.forEach(({ low, high }, index) => {
      if (height < heightOf(low, this.up) || height > heightOf(high, this.up)) return;
      for (let triangle = index * batch; triangle < Math.min(this.count, (index + 1) * batch); triangle++) {
        const [a, b, c] = this.at(triangle);
        const [from, to] = ([[a, b], [b, c], [c, a]] as const).flatMap(([start, end]) => {
          const [over, beyond] = [heightOf(start, this.up) - height, heightOf(end, this.up) - height];
          return over > 0 === beyond > 0 ? [] : [add(start, subtract(end, start), over / (over - beyond))];
        });
        if (from && to) lines.push([from, to]);
      }
    });
    return lines;
  }
}

function boxOf(numbers: Float32Array): Box {
  const extreme = (choose: (a: number, b: number) => number): Point => {
    const along = (axis: number) => {
      let found = numbers[axis] ?? 0;
      for (let index = axis; index < numbers.length; index += 3) found = choose(found, numbers[index]);
      return found;
    };
    return [along(0), along(1), along(2)];
  };
  return { low: extreme(Math.min), high: extreme(Math.max) };
}

function meets({ from, way }: Ray, { low, high }: Box, most: number): boolean {
  const slack = 1e-3;
  let [enters, leaves] = [0, most];
  for (const axis of [0, 1, 2] as const) {
    const first = (low[axis] - slack - from[axis]) / way[axis];
    const second = (high[axis] + slack - from[axis]) / way[axis];
    enters = Math.max(enters, Math.min(first, second));
    leaves = Math.min(leaves, Math.max(first, second));
  }
  return enters <= leaves;
}

/** Infinity for a miss. */
function stepsTo({ from, way }: Ray, [a, b, c]: [Point, Point, Point], backs: boolean): number {
  const [first, second, offset] = [subtract(b, a), subtract(c, a), subtract(from, a)];
  const normal = cross(first, second);
  const towards = -dot(way, normal);
  if (towards === 0 || (towards < 0 && !backs)) return Infinity;
  const moment = cross(offset, way);
  const [u, v, steps] = [dot(second, moment) / towards, -dot(first, moment) / towards, dot(offset, normal) / towards];
  const slack = 1e-7;
  return u >= -slack && v >= -slack && u + v <= 1 + slack && steps > 0 ? steps : Infinity;
}
