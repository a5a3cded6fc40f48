// The level that is open.
import { batch, computed, signal } from "@preact/signals";
import { storeysOf, type LevelJson } from "../engine/level_json";
import { dropWorld, levelOf, openWorld, type WorldInfo } from "../engine/world";

export interface OpenLevel {
  /** Of its file. */
  name: string;
  /** Tells it from every other file, if its name does not. */
  source?: string;
  /** Never changed in place. A 3D level's has no triangles. */
  json: LevelJson;
  /** The last that baked. */
  world: WorldInfo;
  /** Goes up when a file is opened, but not when the level is edited. */
  opening: number;
}

const current = signal<OpenLevel | undefined>(undefined);

export const level = computed(() => current.value);
/** These two change less often than `level` does. */
export const world = computed(() => current.value?.world);
export const opening = computed(() => current.value?.opening ?? 0);
/** It stays the same when the file is read again after a change on disk. */
export const source = computed(() => current.value?.source ?? current.value?.name ?? "");

/** The level as it was last read or saved. */
export const base = signal<LevelJson | undefined>(undefined);
export const unsaved = computed(() => current.value?.json !== base.value);

export const storeys = computed(() => (current.value ? storeysOf(current.value.json) : [0]));
/** The elevation of the storey of a flat level that is shown. */
export const storey = signal(0);

/** Whoever holds on to the world that was shown before has a copy of it in the engine by the time this returns. */
function replace(next: OpenLevel, alongside?: () => void) {
  const earlier = current.peek()?.world.world;
  batch(() => {
    current.value = next;
    alongside?.();
  });
  if (earlier !== undefined && earlier !== next.world.world) dropWorld(earlier);
}

/** Shows a file that has just been opened, and takes over its world. */
export function showLevel(opened: Omit<OpenLevel, "opening">) {
  replace({ ...opened, opening: opening.peek() + 1 }, () => {
    base.value = opened.json;
    const all = storeysOf(opened.json);
    if (!all.includes(storey.peek())) storey.value = all[0];
  });
}

/** From Skulk's JSON or a `.skw`. If it throws, the level that was open stays. */
export function openLevel(name: string, file: Uint8Array | string) {
  const baked = openWorld(file);
  showLevel({ name, world: baked, json: levelOf(baked.world) });
}

/** After an edit, a rebake or a new name. It takes over a new world. */
export function changeLevel(change: Partial<Omit<OpenLevel, "opening">>) {
  const open = current.peek();
  if (open) replace({ ...open, ...change });
}
