// Keeps the world, and the picture of what was baked, up with the edited level.
import { batch, computed, signal } from "@preact/signals";
import { storeyAt, type LevelJson } from "../engine/level_json";
import { dropWorld, type WorldInfo } from "../engine/world";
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
/** Milliseconds that each of the last few took, with the picture of it. */
export const costs = signal<readonly number[]>([]);

/** A world of a drag that only the editor has seen yet. The rest of the page takes longer to follow than a rebake does. */
const ahead = signal<WorldInfo | undefined>(undefined);
const newest = computed(() => (ahead.value ?? world.value)?.world ?? 0);

export const shownLayers = { floor: signal(true), skeleton: signal(true), hiding_spots: signal(true) };

/** From farther off, hiding spots would be a dust over all else. */
const spotsLegible = computed(() => camera.pose.value.pixelsPerMetre >= 8);

export const bakedSketch = computed(() => {
  const isShown = (layer: keyof typeof shownLayers) => shownLayers[layer].value && (layer !== "hiding_spots" || spotsLegible.value);
  const layers = (["floor", "skeleton", "hiding_spots"] as const).filter(isShown);
  return editable.value && workspace.value === "edit" && layers.length > 0 ? sketchBaked(newest.value, layers) : undefined;
});

const mostAtOnce = 50; // Milliseconds. Slower rebakes wait until the pointer or the keys rest.
const costsKept = 4; // The least counts, so that a cold start or a busy moment does not.
const rest = 200; // Milliseconds.
const mostCornersUntried = 2000; // Until enough have been timed, a level with more is taken to be slow.
const mostCornersInDrag = 10_000; // With more, even a rest in a drag starts none.

let timer: number | undefined;
let baked: LevelJson | undefined;
let shown: LevelJson | undefined;
let nextHandOver = 0; // By `performance.now`.

/** Whether it was the editor that put this level on show, or has been told of it. */
export const isKnown = (json: LevelJson) => json === shown;

/** Gives the newest world to the guards and all else. In a drag, they get at most a fifth of the time. */
function handOver() {
  const next = ahead.peek();
  if (!next) return;
  const start = performance.now();
  batch(() => {
    changeLevel({ world: next });
    ahead.value = undefined;
  });
  nextHandOver = performance.now() + Math.max(rest, 4 * (performance.now() - start));
}

function setAhead(next: WorldInfo | undefined) {
  const skipped = ahead.peek();
  ahead.value = next;
  if (skipped) dropWorld(skipped.world);
}

function catchUp(dragging = false) {
  const { json } = level.peek()!;
  batch(() => {
    behind.value = false;
    fault.value = undefined;
    if (json === baked) return;
    try {
      const start = performance.now();
      setAhead(rebake(newest.peek(), json));
      baked = json;
      bakedSketch.peek();
      costs.value = [...costs.peek(), performance.now() - start].slice(-costsKept);
    } catch (error) {
      fault.value = messageOf(error);
    }
  });
  if (dragging && performance.now() < nextHandOver) timer = window.setTimeout(handOver, rest);
  else handOver();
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
  if (json === baked || untried || Math.min(...costs.peek()) <= mostAtOnce) return catchUp(dragging);
  behind.value = true;
  if (!dragging || cornerCount(json) <= mostCornersInDrag) timer = window.setTimeout(() => catchUp(), rest);
}

/** Another level has been opened, with its own world. */
export function forgetBakes() {
  clearTimeout(timer);
  setAhead(undefined);
  baked = shown = level.peek()?.json;
  behind.value = false;
  fault.value = undefined;
  costs.value = [];
}
