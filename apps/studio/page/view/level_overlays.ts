// The picture of a flat level, as overlays.
import { computed, type ReadonlySignal } from "@preact/signals";
import type { LevelJson } from "../engine/level_json";
import { lamplightOf, type WorldInfo } from "../engine/world";
import type { Overlay, Plan } from "./overlay";
import { paintLamplight } from "./paint_lamplight";
import { paintFloor, paintGrid, paintRegions, paintWalls } from "./paint_level";
import { paintRegionNames } from "./paint_names";
import { paintDoors, paintLights, paintLinks, paintMarkers, paintObstacles, paintOrders, type Fittings } from "./paint_things";

/** The signals that these read are followed. */
export interface LevelSource {
  level(): LevelJson | undefined;
  world(): WorldInfo | undefined;
  fittings(pane: number): Fittings | undefined;
  names(): boolean;
  lamplight(): boolean;
  grid(): boolean;
  /** Whether to show what only a designer sees: the outlines of regions, and guards' orders. */
  plans(): boolean;
}

export function levelOverlays(source: LevelSource): Overlay[] {
  // A run reports its fittings at every tick. As text they change only when a door or a light does.
  const texts: ReadonlySignal<string>[] = [];
  const fittingsOf = ({ pane }: Plan) => {
    texts[pane] ??= computed(() => JSON.stringify(source.fittings(pane) ?? {}));
    return JSON.parse(texts[pane].value) as Fittings;
  };
  const world = computed(source.world);
  const lit = computed(() => (world.value?.flat ? lamplightOf(world.value.world) : []));

  const ground = (plan: Plan) => {
    const level = source.level();
    if (!level) return;
    paintFloor(plan, level);
    if (source.lamplight() && level.lights?.length) paintLamplight(plan, level, lit.value, fittingsOf(plan));
    if (source.grid()) paintGrid(plan);
    paintRegions(plan, level, source.plans());
  };
  const walls = (plan: Plan) => {
    const level = source.level();
    if (!level) return;
    const { doors, lights, hidesMarkers } = fittingsOf(plan);
    paintWalls(plan, level);
    paintObstacles(plan, level);
    paintDoors(plan, level, doors);
    paintLinks(plan, level);
    if (source.names()) paintRegionNames(plan, level);
    if (source.plans()) paintOrders(plan, level);
    paintLights(plan, level, lights);
    if (!hidesMarkers) paintMarkers(plan, level, source.names());
  };
  return [
    { id: "level.ground", order: 0, still: true, paint: ground },
    { id: "level.walls", order: 20, still: true, paint: walls },
  ];
}
