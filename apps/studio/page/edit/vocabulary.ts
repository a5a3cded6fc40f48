// The words and ranges of the level's format, as docs/levels.md gives them, for the forms.
import type { Suggestion } from "../widgets/combobox";
import type { List, WallKind } from "./items";

export const wallKindOptions: { value: WallKind; label: string }[] = [
  { value: "solid", label: "Solid" },
  { value: "glass", label: "Glass" },
  { value: "fence", label: "Fence" },
  { value: "foliage", label: "Foliage" },
  { value: "curtain", label: "Curtain" },
];

export const markerKinds: Suggestion[] = [
  { value: "spawn", detail: "where a player or a bot starts" },
  { value: "start", detail: "where an intruder comes in" },
  { value: "goal", detail: "what an intruder is after" },
  { value: "loot", detail: "the same as a goal" },
  { value: "key", detail: "opens a door that names it" },
  { value: "locker", detail: "a place to hide" },
  { value: "alarm", detail: "a panel that guards run to" },
  { value: "camera", detail: "watches the way that it faces" },
  ...["health", "armor", "weapon", "ammo"].map((value) => ({ value, detail: "a pickup of the arena" })),
];

/** A key whose value is a number or a flag. With its `usual` value it is left out of the file. */
export interface Setting {
  key: string;
  label: string;
  usual: number | boolean;
  min?: number;
  max?: number;
  step?: number;
  unit?: string;
  hint?: string;
}

export const heading: Setting = { key: "heading", label: "Heading", usual: 0, min: -360, max: 360, step: 15, unit: "°", hint: "From +x towards +y" };
const share = { min: 0, max: 1, step: 0.05 };
const seconds = { key: "seconds", min: 0, max: 3600, step: 0.5, unit: "s" };

export const settings: Partial<Record<List, Setting[]>> = {
  regions: [
    {
      key: "importance",
      label: "Importance",
      usual: 1,
      min: 0,
      max: 100,
      step: 0.5,
      hint: "How fast it goes stale: 2 is twice as fast, and 0 is never",
    },
    { key: "cost", label: "Cost", usual: 1, min: 1, max: 1000, step: 0.5, hint: "How many times longer a metre of it takes" },
    { key: "concealment", label: "Concealment", usual: 0, ...share, hint: "How well it hides a crouching body, as tall grass does" },
    { key: "off_limits", label: "Off limits to guards", usual: false },
  ],
  doors: [
    { ...seconds, label: "Opens in", usual: 1 },
    { key: "muffling", label: "Muffling", usual: 0.75, ...share, hint: "The share that it takes from the range of a sound while it is shut" },
    { key: "blocks_sight", label: "Blocks sight while shut", usual: true },
  ],
  lights: [
    { key: "range", label: "Range", usual: 8, min: 0.001, max: 1e6, step: 0.5, unit: "m", hint: "Where it has faded to nothing" },
    { key: "brightness", label: "Brightness", usual: 1, min: 0, max: 100, step: 0.1, hint: "1 is full light" },
    { key: "on", label: "On at the start", usual: true },
  ],
  markers: [heading],
  obstacles: [heading, { key: "pushable", label: "Can be pushed", usual: false }],
  links: [
    { ...seconds, label: "Takes", usual: 0, hint: "With 0, its length at the body's speed" },
    { key: "one_way", label: "One way", usual: false },
  ],
};
