// The picture of a flat level, as overlays.
import type { LevelJson } from "../engine/level_json";
import type { WorldInfo } from "../engine/world";
import type { Overlay, Plan } from "./overlay";
import { paintFloor, paintGrid, paintRegionNames, paintRegions, paintWalls } from "./paint_level";
import { paintDoors, paintLights, paintLinks, paintMarkers, paintObstacles, paintOrders, type DoorState } from "./paint_things";

/** The signals that these read are followed. */
export interface LevelSource {
  level(): LevelJson | undefined;
  world(): WorldInfo | undefined;
  /** How a run has left the doors and lights, each in the level's order. */
  fittings?(pane: number): { doors?: readonly DoorState[]; lights?: readonly boolean[] } | undefined;
  names?(): boolean;
  grid?(): boolean;
  /** Whether to show what only a designer sees: the outlines of regions, and guards' orders. */
  plans?(): boolean;
}

export function levelOverlays(source: LevelSource): Overlay[] {
  const painter = (paint: (plan: Plan, level: LevelJson) => void) => (plan: Plan) => {
    const level = source.level();
    if (level) paint(plan, level);
  };
  const ground = painter((plan, level) => {
    paintFloor(plan, level);
    if (source.grid?.()) paintGrid(plan);
    paintRegions(plan, level, source.plans?.() ?? false);
  });
  const walls = painter((plan, level) => {
    paintWalls(plan, level);
    paintObstacles(plan, level);
    paintLinks(plan, level);
    if (source.names?.()) paintRegionNames(plan, level);
    if (source.plans?.()) paintOrders(plan, level);
    paintMarkers(plan, level, source.names?.() ?? false);
  });
  const fittings = painter((plan, level) => {
    const states = source.fittings?.(plan.pane);
    paintDoors(plan, level, states?.doors);
    paintLights(plan, level, states?.lights);
  });
  return [
    { id: "level.ground", order: 0, still: true, paint: ground },
    { id: "level.walls", order: 20, still: true, paint: walls },
    { id: "level.fittings", order: 20, paint: fittings },
  ];
}
