// The body that paths, spaces and links are shown for, and a world that serves it.
import { computed, effect, signal } from "@preact/signals";
import { dropWorld } from "../engine/world";
import { bakeFor } from "../files/baking";
import { world } from "../state/level";
import { messageOf } from "../widgets";
import { bodyOfLevel, type Body } from "./engine";

export const levelBody = computed(() => world.value && bodyOfLevel(world.value.world));
/** How it differs from the level's own. */
export const bodyChanges = signal<Partial<Body>>({});
export const body = computed(() => levelBody.value && { ...levelBody.value.body, ...bodyChanges.value });

export function changeBody(change: Partial<Body>) {
  bodyChanges.value = { ...bodyChanges.peek(), ...change };
}

/** All that a bake reads of a body. */
const bakingKey = ({ can, abilities, ...numbers }: Body) => JSON.stringify([{ ...numbers, speed: 0 }, [...can].sort(), [...abilities].sort()]);

/** Empty if the level's world serves the body, as a flat one serves any. */
const wantedKey = computed(() => {
  const key = body.value && !world.value?.flat && bakingKey(body.value);
  return key && key !== bakingKey(levelBody.value!.body) ? key : "";
});

const baked = signal<{ key: string; source: number; world?: number; error?: string } | undefined>(undefined);

/** With neither a world nor an error, it is being baked. */
export const bodyWorld = computed<{ world?: number; error?: string }>(() => {
  if (!wantedKey.value) return { world: world.value?.world };
  return baked.value?.key === wantedKey.value && baked.value.source === world.value?.world ? baked.value : {};
});

/** Milliseconds without a change before a bake starts, so that holding an arrow key does not queue dozens. */
const settling = 200;

export function keepBodyBaked() {
  effect(() => {
    const [key, source] = [wantedKey.value, world.value?.world];
    if (!key || source === undefined) return;
    let wanted = true;
    let held: number | undefined;
    const timer = setTimeout(() => {
      bakeFor([body.peek()!]).then(
        (made) => (wanted ? (baked.value = { key, source, world: (held = made.world) }) : dropWorld(made.world)),
        (error) => wanted && (baked.value = { key, source, error: messageOf(error) }),
      );
    }, settling);
    return () => {
      wanted = false;
      clearTimeout(timer);
      baked.value = undefined;
      if (held !== undefined) dropWorld(held);
    };
  });
}
