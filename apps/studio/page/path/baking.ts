import { call, callForBytes } from "../engine/bridge";
import type { BodyJson } from "../engine/level_json";
import type { WorldInfo } from "../engine/world";
import { world } from "../state/level";

/** The open level, baked for other bodies. The caller drops the world. */
export async function bakeFor(bodies: readonly BodyJson[]): Promise<WorldInfo> {
  return call<WorldInfo>("world.open", { bodies }, callForBytes("world.level", { world: world.peek()?.world }).bytes);
}
