// Where 3D viewports look, and how much of the level they leave out. Two that stand side by side share it.
import { batch, computed, signal } from "@preact/signals";
import type { Point } from "../view/overlay";
import { heightOf } from "../view/space";
import { Lens, turned, type Orbit } from "./lens";
import type { Scenery } from "./scenery";
import type { Cutaway } from "./triangles";

export const scenery = signal<Scenery | undefined>(undefined);
/** Of a viewport, in CSS pixels. */
export const size = signal({ width: 1, height: 1 });

const slanted = { turn: 25, tilt: 48 };
const fromAbove = { turn: 0, tilt: 90 };

/** With only the angles, the whole level is kept in view. */
const chosen = signal<Orbit | typeof slanted>(slanted);
/** Where the one whom the camera follows stands. */
const followed = signal<Point | undefined>(undefined);

/** The camera keeps to the agent who is selected. */
export const following = signal(false);
/** Metres. Infinity leaves the level whole. */
export const cutHeight = signal(Infinity);
/** Whether triangles are drawn from behind. Without, the camera sees into rooms that have no outside. */
export const showsBacks = signal(true);

export const lens = computed(() => {
  const { width, height } = size.value;
  const through = (orbit: Orbit) => new Lens(orbit, scenery.value?.up ?? "z", width, height);
  const wanted = chosen.value;
  if ("target" in wanted) return through(wanted);
  const anywhere = through({ ...wanted, target: [0, 0, 0], distance: 1 });
  return scenery.value ? through(anywhere.fitted(scenery.value.outline)) : anywhere;
});

const shownHeight = computed(() => {
  const [level, feet] = [scenery.value, followed.value];
  if (!level || !feet) return cutHeight.value;
  const chosenCut = cutHeight.value > heightOf(feet, level.up) + 1 ? cutHeight.value : Infinity;
  return Math.min(chosenCut, level.cutOver(feet, showsBacks.value) ?? Infinity);
});

export const cutaway = computed<Cutaway>(() => ({ height: shownHeight.value, backs: showsBacks.value }));
export const isFromAbove = computed(() => chosen.value.tilt === fromAbove.tilt);

export function moveTo(orbit: Orbit) {
  chosen.value = orbit;
}

export function turn(degrees: number, tilt: number) {
  moveTo(turned(lens.peek().orbit, degrees, tilt));
}

export function letGo() {
  batch(() => {
    following.value = false;
    followed.value = undefined;
  });
}

/** Centres on someone's feet, and cuts away what is over them. It comes close at first, and then keeps its distance. */
export function follow(feet: Point | undefined) {
  const close = 42; // Metres, from which a weapon's whole reach is in view.
  const last = followed.peek();
  if (!feet) return letGo();
  if (last?.every((metres, axis) => metres === feet[axis])) return;
  const { orbit } = lens.peek();
  batch(() => {
    followed.value = feet;
    moveTo({ ...orbit, target: feet, distance: last ? orbit.distance : Math.min(orbit.distance, close) });
  });
}

export function pan(right: number, down: number) {
  batch(() => {
    letGo();
    moveTo(lens.peek().panned(right, down));
  });
}

export function fit(angles: typeof slanted = chosen.peek()) {
  batch(() => {
    letGo();
    chosen.value = { turn: angles.turn, tilt: angles.tilt };
  });
}

export function toggleFromAbove() {
  chosen.value = { ...chosen.peek(), ...(isFromAbove.peek() ? slanted : fromAbove) };
}

/** A new version of the same level keeps the camera and the cut. */
export function showScenery(next: Scenery | undefined, sameLevel: boolean) {
  batch(() => {
    if (sameLevel) moveTo(lens.peek().orbit);
    scenery.value = next;
    if (sameLevel || !next) return;
    fit(slanted);
    showsBacks.value = !next.facesInwards;
    cutHeight.value = Infinity;
  });
}

/** Moves the cut to the next stop above, with a `step` of 1, or below, with -1. */
export function climb(step: 1 | -1) {
  const level = scenery.peek();
  const stops = [...(level?.stops.filter((stop) => stop < level.highest) ?? []), Infinity];
  const now = cutHeight.peek();
  cutHeight.value = (step > 0 ? stops.find((stop) => stop > now) : stops.findLast((stop) => stop < now)) ?? now;
}
