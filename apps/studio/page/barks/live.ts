// The running guards, who speak the edited lines.
import { computed, signal } from "@preact/signals";
import { run, selectedActor } from "../run/clock";
import { defaultBarks, desk, usable } from "./state";

export const guards = computed(() => run.value?.glance.value.actors.filter((actor) => actor.role === "guard") ?? []);
export const guardInView = computed(() => guards.value.find(({ id }) => id === selectedActor.value) ?? guards.value.at(0));

export const refusal = signal<string | null>(null);

let differed = false;
/** Nothing is sent for Skulk's own lines until others have been, so that a look at them leaves a run alone. */
export const wish = computed(() => {
  const text = desk.visited.value && run.value?.guarded ? usable.value?.text : undefined;
  differed ||= text !== undefined && text !== defaultBarks;
  return text !== undefined && differed ? { key: text, value: { text } } : undefined;
});
