// The engine's calls for worlds.
import type { Point } from "../view/overlay";
import { call, callForBytes, callForText } from "./bridge";
import type { BodyJson, LevelJson, Position } from "./level_json";
import { readSketch, type Sketch, type SketchLayer } from "./sketch";

export interface Bounds {
  low: Point;
  high: Point;
}

export interface WorldInfo {
  /** The number by which the engine holds it. */
  world: number;
  name: string;
  flat: boolean;
  up: "y" | "z";
  y_down: boolean;
  bounds: Bounds;
  body: Required<BodyJson>;
  warnings: string[];
}

export interface SketchOptions {
  layers?: readonly SketchLayer[];
  lift?: number;
  cell?: number;
  box?: Bounds;
}

/** From Skulk's JSON or a `.skw`. */
export const openWorld = (file: Uint8Array | string) => call<WorldInfo>("world.open", {}, file);

export const dropWorld = (world: number) => void call("world.drop", { world });

/** Without the triangles of a 3D level. */
export const levelOf = (world: number) => JSON.parse(callForText("world.level", { world, shapes: false })) as LevelJson;

export const sketchWorld = (world: number, options: SketchOptions): Sketch =>
  readSketch(callForBytes("world.sketch", { world, ...options }).bytes);

/** For each light of a flat level, the outline of the floor that it reaches with every door open. */
export const lamplightOf = (world: number) => call<{ outlines: Position[][] }>("plan.lamplight", { world }).outlines;
