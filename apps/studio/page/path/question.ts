// What the path tool asks, and the library's answer.
import { batch, computed, signal } from "@preact/signals";
import type { Point } from "../view/overlay";
import { messageOf } from "../widgets";
import { body, bodyWorld } from "./body";
import { findPath, type Measure, type Observer, type PathAnswer, type PathQuestion } from "./engine";

export const from = signal<Point | undefined>(undefined);
export const to = signal<Point | undefined>(undefined);
export const observers = signal<readonly Observer[]>([]);
export const goal = signal<PathQuestion["goal"]>("point");
export const weights = signal<PathQuestion["weights"]>({ distance: 1 });
export const crouched = signal(false);
export const smooth = signal(false);

/** What the next click puts down. */
export const placing = signal<"from" | "to" | "observer">("from");

const watched: readonly Measure[] = ["visibility", "cover"];
export const needsObservers = computed(() => goal.value !== "point" || watched.some((measure) => weights.value[measure]));

/** `waiting` says what is still needed. */
export const answer = computed<{ path?: PathAnswer; waiting?: string; error?: string }>(() => {
  const { world, error } = bodyWorld.value;
  if (error) return { error };
  if (!from.value) return { waiting: "Click the floor where the path starts, or choose a start below." };
  if (goal.value === "point" && !to.value) return { waiting: "Now click where it should end." };
  if (needsObservers.value && observers.value.length === 0) return { waiting: "This needs an observer: click to place one." };
  if (world === undefined || !body.value) return { waiting: "Baking the level for this body…" };
  try {
    const settings = { weights: weights.value, observers: observers.value, crouched: crouched.value, smooth: smooth.value };
    return { path: findPath({ world, body: body.value, from: from.value, to: to.value, goal: goal.value, ...settings }) };
  } catch (fault) {
    return { error: messageOf(fault) };
  }
});

export function clearPath() {
  batch(() => {
    from.value = to.value = undefined;
    observers.value = [];
    placing.value = "from";
  });
}

/** Makes the next click put down what is lacking, or else move the goal. */
export function placeWhatIsLacking() {
  const lacksGoal = goal.peek() === "point" && !to.peek();
  const lacksObserver = needsObservers.peek() && observers.peek().length === 0;
  if (!from.peek()) placing.value = "from";
  else if (!lacksGoal && lacksObserver) placing.value = "observer";
  else placing.value = goal.peek() === "point" ? "to" : "from";
}
