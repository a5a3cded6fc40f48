// The selection, and the steps that can be undone. A step holds a whole level, which shares what did not change.
import { batch, computed, signal } from "@preact/signals";
import type { LevelJson } from "../engine/level_json";
import { level } from "../state/level";
import type { Part } from "./items";
import { showEdited } from "./rebaking";

interface Step {
  label: string;
  json: LevelJson;
  selection: readonly Part[];
}

const mostSteps = 500;

export const selection = signal<readonly Part[]>([]);
export const past = signal<readonly Step[]>([]);
export const future = signal<readonly Step[]>([]);

/** The last thing done, for screen readers. */
export const announcement = signal("");

/** A drag or a drawing that is under way, with how things stood before it. */
const gesture = signal<(Omit<Step, "label"> & { drop(): void }) | undefined>(undefined);
export const busy = computed(() => gesture.value !== undefined);

/** The level without what a gesture is doing to it. */
export const settled = computed<LevelJson>(() => gesture.value?.json ?? level.value?.json ?? { skulk_level: 1 });

/** `drop` makes the tool forget it, however it ends. */
export function beginGesture(drop: () => void) {
  cancelGesture();
  gesture.value = { json: settled.peek(), selection: selection.peek(), drop };
}

function endGesture() {
  const ended = gesture.peek();
  gesture.value = undefined;
  ended?.drop();
  return ended;
}

/** The selection goes first: it must never name an item that the level lacks while anything looks. */
function show(json: LevelJson, selected: readonly Part[], dragging = false) {
  if (selected !== selection.peek()) selection.value = [];
  showEdited(json, dragging);
  selection.value = selected;
}

/** Shows how a gesture would leave the level. */
export const preview = (json: LevelJson, selected = selection.peek()) => show(json, selected, true);

export function cancelGesture() {
  const ended = endGesture();
  if (ended && ended.json !== level.peek()?.json) show(ended.json, ended.selection);
}

/** Makes one step, and ends any gesture. With `joins`, a run of steps with one label on one selection is one step. */
export function commit(label: string, json: LevelJson, selected = selection.peek(), joins = false) {
  const before = { label, json: settled.peek(), selection: gesture.peek()?.selection ?? selection.peek() };
  endGesture();
  if (json !== before.json) {
    const last = past.peek().at(-1);
    const joined = joins && last?.label === label && last.selection === selected && future.peek().length === 0;
    batch(() => {
      if (!joined) past.value = [...past.peek().slice(1 - mostSteps), before];
      future.value = [];
      announcement.value = label;
    });
  }
  show(json, selected);
}

function travel(from: typeof past, to: typeof past, verb: string) {
  const step = from.peek().at(-1)!;
  batch(() => {
    from.value = from.peek().slice(0, -1);
    to.value = [...to.peek(), { label: step.label, json: settled.peek(), selection: selection.peek() }];
    announcement.value = `${verb}: ${step.label}`;
  });
  show(step.json, step.selection);
}

export const undo = () => travel(past, future, "Undone");
export const redo = () => travel(future, past, "Redone");

/** Another level has been opened. */
export function forgetSteps() {
  endGesture();
  selection.value = past.value = future.value = [];
}
