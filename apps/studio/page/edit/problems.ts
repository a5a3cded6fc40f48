// The doctor's findings, renewed when editing pauses.
import { computed, effect, signal } from "@preact/signals";
import { opening, world } from "../state/level";
import { workspace } from "../state/view";
import { attempt } from "../widgets";
import { findProblems, type Problem } from "./engine";
import { busy, settled } from "./history";
import { cornerCount } from "./items";
import { behind, editable, fault } from "./rebaking";

const pause = 300; // Milliseconds.
const mostCorners = 5000; // A level with more is checked only when the user asks.

const found = signal<{ world: number; opening: number; problems: Problem[] } | undefined>(undefined);

/** Of the level as it was last checked, so that the list does not blink at each edit. */
export const problems = computed(() => (found.value?.opening === opening.value ? found.value.problems : undefined));
/** They are of the level that is shown, so its items have the numbers that they give. */
export const problemsFresh = computed(() => found.value?.world === world.value?.world && !behind.value && !fault.value);
export const checksItself = computed(() => cornerCount(settled.value) <= mostCorners);

export function check() {
  const number = world.peek()!.world;
  found.value = { world: number, opening: opening.peek(), problems: findProblems(number) };
}

export function checkWhenPaused() {
  effect(() => {
    const wanted = workspace.value === "edit" && editable.value && !busy.value && !behind.value && checksItself.value;
    if (!wanted || found.peek()?.world === world.value!.world) return;
    const timer = setTimeout(() => void attempt(check), pause);
    return () => clearTimeout(timer);
  });
}
