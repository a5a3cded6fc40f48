// The engine's calls for 3D levels.
import { call, callForBytes } from "../engine/bridge";
import type { BodyJson } from "../engine/level_json";
import { readSketch } from "../engine/sketch";
import type { Point } from "../view/overlay";
import type { DoorState } from "../view/paint_things";

export type Finish = "solid" | "hazard" | "special" | "obstacle" | "pushable" | "clear";

export interface Surfaces {
  /** Nine numbers to a triangle, group after group. */
  corners: Float32Array;
  groups: { finish: Finish; corners: number }[];
  /** The heights at which much of the floor lies, rising. */
  storeys: number[];
}

export function surfacesOf(world: number): Surfaces {
  const { value, bytes } = callForBytes<Omit<Surfaces, "corners">>("solid.surfaces", { world });
  return { ...value, corners: new Float32Array(bytes.buffer) };
}

export interface Landmark {
  sort: "marker" | "link" | "door" | "light";
  kind: string;
  name: string;
  position: Point;
}

export const landmarksOf = (world: number) => call<Landmark[]>("solid.landmarks", { world });

export type WayKind = "walk" | "crouch" | "costly" | "named" | "jump" | "drop" | "link" | "open" | "push";

/** `amounts` has the square metres of each kind of space and the number of each kind of link, hidden or not. */
export function waysOf(world: number, body: BodyJson | undefined, hidden: readonly WayKind[]) {
  const { value, bytes } = callForBytes<Record<WayKind, number>>("solid.ways", { world, body, hidden });
  return { amounts: value, sketch: readSketch(bytes) };
}

/** The hand-made links, and the doors in these states or else as they start. */
export const sketchFittings = (world: number, doors?: readonly DoorState[]) => readSketch(callForBytes("solid.fittings", { world, doors }).bytes);
