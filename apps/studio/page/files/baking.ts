// The open level, baked again. The caller drops each world.
import { callForBytes } from "../engine/bridge";
import type { BodyJson } from "../engine/level_json";
import { openWorld, type WorldInfo } from "../engine/world";
import { world } from "../state/level";
import { partOf } from "./parcel";
import { haveDone } from "./server";

async function bakeAgain(about: object): Promise<WorldInfo> {
  const { bytes } = callForBytes("files.skw", { world: world.peek()?.world });
  return openWorld(partOf(await haveDone("bake", "Baking", { about, parts: [{ name: "world", bytes }] }), "world")!);
}

/** Each has the measures of the level's own body but for those that it gives, and only the abilities that it lists. */
export const bakeFor = (bodies: readonly BodyJson[]) => bakeAgain({ bodies });

/** With every door open, for the bodies of the standard rules. */
export const bakeForArena = () => bakeAgain({ arena: true });
