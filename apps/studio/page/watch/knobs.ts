// The settings that can be tuned, each by its path in a `DirectorDef`. The engine checks them; a range here is a slider's.
import type { Settings } from "../run/types";

export type Value = number | boolean | string;

export interface Knob {
  path: string;
  label: string;
  hint: string;
  range?: readonly [least: number, most: number, step: number];
  unit?: string;
  /** Of an enumeration: its name in C++, and its values. */
  choices?: readonly [type: string, ...values: string[]];
  /** Whether it bears on anything, given the others. */
  counts?(at: (path: string) => Value): boolean;
}

export const valueAt = (settings: Settings, path: string) => path.split(".").reduce((part, key) => part[key] as Settings, settings) as unknown as Value;

/** A copy. */
export function withValue(settings: Settings, path: string, value: Value): Settings {
  const [key, ...rest] = path.split(".");
  return { ...settings, [key]: rest.length === 0 ? value : withValue((settings[key] ?? {}) as Settings, rest.join("."), value) };
}

const weight = [0, 1, 0.05] as const;
const preferences = { distance: "Prefer what is near", separation: "Prefer what is far from the other guards" };

/** Those that count only with one of these methods. */
function forMethods(part: string, methods: string[], knobs: Knob[]): Knob[] {
  return knobs.map((knob) => ({ ...knob, path: `${part}.${knob.path}`, counts: (at) => methods.includes(String(at(`${part}.method`))) && (knob.counts?.(at) ?? true) }));
}

function siteKnobs(part: "patrol" | "search", roadmapMethods: string[]): Knob[] {
  const [label, hint] = part === "patrol" ? ["Staleness", "Prefer what has gone unseen longest"] : ["Likelihood", "Prefer where the intruder is likeliest to be"];
  const choosing = (choice: string): Pick<Knob, "counts"> => ({ counts: (at) => at(`${part}.roadmap.choice`) === choice });
  const [byRoute, bySegment] = [choosing("best_route"), choosing("best_segment")];
  return [
    ...forMethods(part, ["grid"], [
      { path: "grid.staleness", label, hint, range: weight },
      { path: "grid.distance", label: "Distance", hint: preferences.distance, range: weight },
      { path: "grid.separation", label: "Separation", hint: preferences.separation, range: weight },
      { path: "grid.cell_size", label: "Cell size", hint: "The side of a cell", range: [0.25, 4, 0.05], unit: "m" },
    ]),
    ...forMethods(part, roadmapMethods, [
      { path: "roadmap.choice", label: "Choice", hint: "A whole route, or one segment", choices: ["RoadmapChoice", "best_route", "best_segment"] },
      { path: "roadmap.staleness", label, hint, range: weight },
      { path: "roadmap.distance", label: "Distance", hint: preferences.distance, range: weight, ...bySegment },
      { path: "roadmap.separation", label: "Separation", hint: preferences.separation, range: weight, ...bySegment },
      { path: "roadmap.guard_portion", label: "Unclaimed", hint: "Prefer segments that no other guard plans to pass", range: weight, ...byRoute },
      { path: "roadmap.connectivity", label: "Junctions", hint: "Prefer junctions", range: weight, ...byRoute },
      { path: "roadmap.max_route", label: "Longest route", hint: "As a share of the level's diameter", range: [0.05, 1, 0.05], ...byRoute },
      { path: "roadmap.passing_guards", label: "Others count", hint: "By their share of all guards, or in full if any", choices: ["PassingGuards", "actual", "max"], ...byRoute },
      { path: "roadmap.segment_length", label: "Segment length", hint: "At most", range: [0.5, 10, 0.5], unit: "m" },
      { path: "roadmap.branches", label: "Branches into open floor", hint: "For what a guard on the skeleton would miss" },
    ]),
  ];
}

const unlessPlain: Pick<Knob, "counts"> = { counts: (at) => !at("senses.plain") };

export const knobs: Record<string, readonly Knob[]> = {
  Guards: [
    { path: "guards", label: "Guards", hint: "How many there are", range: [0, 32, 1] },
    { path: "body.view_range", label: "Range", hint: "Of their sight", range: [1, 40, 0.5], unit: "m" },
    { path: "body.view_angle", label: "Angle", hint: "From one edge of the cone to the other", range: [10, 360, 5], unit: "°" },
  ],
  Patrol: [
    { path: "patrol.method", label: "Method", hint: "Vismesh and hybrid need a flat level", choices: ["PatrolMethod", "lookahead", "roadmap", "grid", "vismesh", "hybrid", "random"] },
    ...forMethods("patrol", ["lookahead"], [{ path: "lookahead.surprise", label: "Surprise", hint: "0 is steady and thorough; 1 is hard to predict", range: weight }]),
    ...siteKnobs("patrol", ["roadmap", "hybrid"]),
    ...forMethods("patrol", ["vismesh", "hybrid"], [
      { path: "vismesh.staleness", label: "Piece staleness", hint: "Prefer what has gone unseen longest", range: weight },
      { path: "vismesh.area", label: "Piece area", hint: "Prefer large pieces", range: weight },
      { path: "vismesh.distance", label: "Piece distance", hint: preferences.distance, range: weight },
      { path: "vismesh.separation", label: "Piece separation", hint: preferences.separation, range: weight },
      { path: "vismesh.coverage_threshold", label: "Start afresh at", hint: "The share of the floor that must be seen first", range: [0.05, 1, 0.05] },
      { path: "vismesh.update_interval", label: "Update every", hint: "Seconds between updates", range: [0, 5, 0.1], unit: "s" },
      { path: "vismesh.inheritance", label: "Inherit", hint: "Which old piece gives a new one its staleness", choices: ["Inheritance", "largest_overlap", "stalest", "average"] },
      { path: "vismesh.keep_staleness", label: "Keep staleness through a fresh start", hint: "So that a fresh start has an order" },
    ]),
    ...forMethods("patrol", ["lookahead", "roadmap", "grid", "vismesh", "hybrid"], [
      { path: "sightings.strength", label: "Heed sightings", hint: "How much more they patrol where they have seen an intruder", range: [0, 20, 0.5] },
    ]),
  ],
  Search: [
    { path: "search.method", label: "Method", hint: "How they hunt an intruder who is out of sight", choices: ["SearchMethod", "lookahead", "roadmap", "grid", "cheating", "random"] },
    ...forMethods("search", ["lookahead", "roadmap", "grid"], [
      { path: "intruder_speed", label: "Intruder's speed", hint: "Metres a second that they take an intruder to run at most", range: [0.5, 12, 0.1] },
    ]),
    ...forMethods("search", ["roadmap", "grid"], [{ path: "spread", label: "Spread", hint: "How likelihood moves", choices: ["Spread", "propagate", "diffuse"] }]),
    ...siteKnobs("search", ["roadmap"]),
  ],
  Senses: [
    { path: "senses.plain", label: "Plain: a bare cone that notices at once", hint: "There is no light, hearing or suspicion" },
    { path: "senses.notice_seconds", label: "Time to notice", hint: "That a meter takes to fill when every factor is 1", range: [0.05, 5, 0.05], unit: "s", ...unlessPlain },
    { path: "senses.hold_seconds", label: "Meter holds", hint: "After the last sign of anything", range: [0, 20, 0.5], unit: "s", ...unlessPlain },
    { path: "senses.drain_seconds", label: "Meter drains", hint: "That a full meter takes to empty", range: [0.5, 60, 0.5], unit: "s", ...unlessPlain },
    { path: "senses.side_angle", label: "Side angle", hint: "Across the wider, slower cone", range: [0, 360, 5], unit: "°", ...unlessPlain },
    { path: "senses.side_range", label: "Side range", hint: "Its share of the range", range: weight, ...unlessPlain },
    { path: "senses.point_blank", label: "Point blank", hint: "Within it, darkness, smoke and foliage hide nothing", range: [0, 10, 0.25], unit: "m", ...unlessPlain },
    { path: "senses.footstep_range", label: "Footsteps carry", hint: "Those of an upright intruder at full speed", range: [0, 30, 0.5], unit: "m", ...unlessPlain },
  ],
};

export const countsIn = (settings: Settings, knob: Knob) => knob.counts?.((path) => valueAt(settings, path)) ?? true;

/** Those that bear on `settings`, and are otherwise in `other`. */
export const differing = (settings: Settings, other: Settings) =>
  Object.values(knobs)
    .flat()
    .filter((knob) => countsIn(settings, knob) && valueAt(settings, knob.path) !== valueAt(other, knob.path));

/** As statements of C++, for what is not as in `defaults`. */
export function settingsCode(settings: Settings, defaults: Settings): string {
  const lines = differing(settings, defaults)
    .filter(({ path }) => path !== "guards")
    .map(({ path, choices }) => `def.${path} = ${choices ? `skulk::${choices[0]}::` : ""}${String(valueAt(settings, path))};`);
  return [`skulk::DirectorDef def;  // Guards: ${Number(settings.guards)}.`, ...lines, ""].join("\n");
}
