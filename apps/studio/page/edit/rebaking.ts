// Keeps the world, and the picture of what was baked, up with the edited level.
import { batch, computed, signal } from "@preact/signals";
import { storeyAt, type LevelJson } from "../engine/level_json";
import { changeLevel, level, storey, storeys, world } from "../state/level";
import { workspace } from "../state/view";
import { messageOf } from "../widgets";
import { rebake, sketchBaked } from "./engine";
import { cornerCount } from "./items";

/** The flat viewport reads positions as x, y and height. */
export const editable = computed(() => world.value?.flat === true && world.value.up === "z");

/** Why the level that is shown does not bake. The world is then the last that did. */
export const fault = signal<string | undefined>(undefined);
/** A rebake is yet to come. */
export const behind = signal(false);
/** Milliseconds that the last took, with the picture of it and the guards' move. */
export const lastCost = signal<number | undefined>(undefined);

export const shownLayers = { floor: signal(true), skeleton: signal(true), hiding_spots: signal(true) };

export const bakedSketch = computed(() => {
  const layers = (["floor", "skeleton", "hiding_spots"] as const).filter((layer) => shownLayers[layer].value);
  return editable.value && workspace.value === "edit" && layers.length > 0 ? sketchBaked(world.value!.world, layers) : undefined;
});

const mostAtOnce = 40; // Milliseconds. A slower rebake waits until the pointer or the keys rest.
const rest = 200; // Milliseconds.
const mostCornersUntried = 2000; // Until one has been timed, a level with more is taken to be slow.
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
  if (world.peek() !== before) lastCost.value = performance.now() - start;
}

/** Shows an edited level at once, and its world as soon as may be. `dragging` says that more is on its way. */
export function showEdited(json: LevelJson, dragging = false) {
  clearTimeout(timer);
  shown = json;
  batch(() => {
    changeLevel({ json });
    storey.value = storeyAt(storeys.peek(), storey.peek());
  });
  const cost = lastCost.peek();
  if (json === baked || (cost === undefined ? cornerCount(json) <= mostCornersUntried : cost <= mostAtOnce)) return catchUp();
  behind.value = true;
  if (!dragging || cornerCount(json) <= mostCornersInDrag) timer = window.setTimeout(catchUp, rest);
}

/** Another level has been opened, with its own world. */
export function forgetBakes() {
  clearTimeout(timer);
  baked = shown = level.peek()?.json;
  behind.value = false;
  fault.value = lastCost.value = undefined;
}
