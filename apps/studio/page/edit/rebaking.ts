// Keeps the world, and the picture of what was baked, up with the edited level.
import { batch, computed, signal } from "@preact/signals";
import { storeyAt, type LevelJson } from "../engine/level_json";
import { changeLevel, level, storey, storeys, world } from "../state/level";
import { camera, workspace } from "../state/view";
import { messageOf } from "../widgets";
import { rebake, sketchBaked } from "./engine";
import { cornerCount } from "./items";

/** The flat viewport reads positions as x, y and height. */
export const editable = computed(() => world.value?.flat === true && world.value.up === "z");

/** Why the level that is shown does not bake. The world is then the last that did. */
export const fault = signal<string | undefined>(undefined);
/** A rebake is yet to come. */
export const behind = signal(false);
/** Milliseconds that each of the last few took, with the picture of it and the guards' move. */
export const costs = signal<readonly number[]>([]);

export const shownLayers = { floor: signal(true), skeleton: signal(true), hiding_spots: signal(true) };

/** From farther off, hiding spots would be a dust over all else. */
const spotsLegible = computed(() => camera.pose.value.pixelsPerMetre >= 8);

export const bakedSketch = computed(() => {
  const isShown = (layer: keyof typeof shownLayers) => shownLayers[layer].value && (layer !== "hiding_spots" || spotsLegible.value);
  const layers = (["floor", "skeleton", "hiding_spots"] as const).filter(isShown);
  return editable.value && workspace.value === "edit" && layers.length > 0 ? sketchBaked(world.value!.world, layers) : undefined;
});

const mostAtOnce = 50; // Milliseconds. Slower rebakes wait until the pointer or the keys rest.
const costsKept = 4; // The least counts, so that a cold start or a busy moment does not.
const rest = 200; // Milliseconds.
const mostCornersUntried = 2000; // Until enough have been timed, a level with more is taken to be slow.
const mostCornersInDrag = 10_000; // With more, even a rest in a drag starts none.

let timer: number | undefined;
let baked: LevelJson | undefined;
let shown: LevelJson | undefined;

/** Whether it was the editor that put this level on show, or has been told of it. */
export const isKnown = (json: LevelJson) => json === shown;

function catchUp() {
  const { json, world: before } = level.peek()!;
  const start = performance.now();
  batch(() => {
    behind.value = false;
    fault.value = undefined;
    try {
      if (json !== baked) changeLevel({ world: rebake(before.world, json) });
      bakedSketch.peek();
      baked = json;
    } catch (error) {
      fault.value = messageOf(error);
    }
  });
  if (world.peek() !== before) costs.value = [...costs.peek(), performance.now() - start].slice(-costsKept);
}

/** Shows an edited level at once, and its world as soon as may be. `dragging` says that more is on its way. */
export function showEdited(json: LevelJson, dragging = false) {
  clearTimeout(timer);
  shown = json;
  batch(() => {
    changeLevel({ json });
    storey.value = storeyAt(storeys.peek(), storey.peek());
  });
  const untried = costs.peek().length < costsKept && cornerCount(json) <= mostCornersUntried;
  if (json === baked || untried || Math.min(...costs.peek()) <= mostAtOnce) return catchUp();
  behind.value = true;
  if (!dragging || cornerCount(json) <= mostCornersInDrag) timer = window.setTimeout(catchUp, rest);
}

/** Another level has been opened, with its own world. */
export function forgetBakes() {
  clearTimeout(timer);
  baked = shown = level.peek()?.json;
  behind.value = false;
  fault.value = undefined;
  costs.value = [];
}
