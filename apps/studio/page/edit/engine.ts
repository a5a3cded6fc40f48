// The engine's calls for editing.
import { call, callForBytes } from "../engine/bridge";
import type { LevelJson } from "../engine/level_json";
import { sketchWorld, type WorldInfo } from "../engine/world";
import type { Point } from "../view/overlay";

export interface Problem {
  message: string;
  /** Such as `walls[3]` or `doors[0] "gate"`. */
  sources: string[];
  position?: Point;
}

/** A new world, which the caller holds. */
export const rebake = (world: number, level: LevelJson) => call<WorldInfo>("edit.rebake", { world }, JSON.stringify(level));

/** What `skulk check` would warn of. */
export const findProblems = (world: number) => call<Problem[]>("edit.check", { world });

/** The polygons are the navigation mesh, and the lines are the skeleton and the hiding spots. */
export const sketchBaked = (world: number, layers: readonly ("floor" | "skeleton" | "hiding_spots")[]) => sketchWorld(world, { layers, lift: 0 });

/** Throws unless the text is a flat level in Skulk's format. It need not bake, and it keeps any keys of its own. */
export function readLevel(text: string): LevelJson {
  const level = JSON.parse(text) as Record<string, unknown> | null;
  if (level?.skulk_level === undefined) throw new Error("it is not a level in Skulk's format");
  callForBytes("level.format", {}, text);
  if (level.shapes || level.polygons || level.up === "y") throw new Error("it is not a flat level with z up");
  return level as unknown as LevelJson;
}
