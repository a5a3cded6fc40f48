// A 3D level as its viewports need it. It is worked out once, however many show it.
import type { WorldInfo } from "../engine/world";
import type { Point } from "../view/overlay";
import { axesOf, heightOf, lifted, scaled, type Up } from "../view/space";
import { surfacesOf, type Surfaces } from "./engine";
import { Triangles } from "./triangles";

/** Metres over a floor at which a cut leaves its doors whole and takes its ceiling off. */
const headroom = 2.2;

export class Scenery {
  readonly up: Up;
  readonly surfaces: Surfaces;
  readonly triangles: Triangles;
  readonly outline: readonly Point[];
  readonly lowest: number;
  readonly highest: number;
  /** For each storey, rising, the height of the cut that shows it. */
  readonly stops: readonly number[];
  readonly facesInwards: boolean;

  constructor(world: WorldInfo) {
    this.up = world.up;
    this.surfaces = surfacesOf(world.world);
    this.triangles = new Triangles(this.surfaces.corners, world.up);
    this.outline = this.triangles.outline();
    this.lowest = heightOf(this.triangles.box.low, world.up);
    this.highest = heightOf(this.triangles.box.high, world.up);
    this.facesInwards = this.triangles.faceInwards();
    const stop = (floor: number, above = Infinity) => Math.round(10 * Math.min(floor + headroom, above - 0.5)) / 10;
    this.stops = this.surfaces.storeys.map((floor, index, all) => stop(floor, all[index + 1]));
  }

  /** The cut that uncovers someone who stands at `feet`, if anything is over them. */
  cutOver(feet: Point, backs: boolean): number | undefined {
    const height = Math.ceil(4 * heightOf(feet, this.up)) / 4 + headroom;
    const fall = this.highest + 1 - height;
    const ray = { from: lifted(feet, this.highest + 1 - heightOf(feet, this.up), this.up), way: scaled(axesOf(this.up).sky, -1) };
    return this.triangles.hit(ray, { height: Infinity, backs }, fall) ? height : undefined;
  }
}
