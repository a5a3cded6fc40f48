// What the mind editor does to a packet's text. Each edit takes the packet as it stands and gives its new text.
import { freeName, insertItem, removeIfEmpty, removeValue, setValue } from "../document/json_edit";
import { listOf, nameOf, namesOf, objectOf, sourceOf, type Json, type JsonObject } from "../document/json_source";
import { builtIn, type Concern, type CurveKind, type Mind, type NamedText } from "./engine";

export type Part = "axes" | "actions";
export type Origin = "own" | "override" | "inherited";

export interface Draft {
  text: string;
  mind: Mind;
  /** What the packets that it names make without it. */
  inherited: Mind;
  /** Those that it may name, the built-in ones too. */
  files: readonly NamedText[];
}

const packetOf = (text: string) => sourceOf(text).value ?? {};
const placeOf = (text: string, part: Part, name: string) =>
  listOf(packetOf(text)[part]).findIndex((each) => nameOf(objectOf(each).name) === name);
const entryOf = (text: string, part: Part, name: string) => objectOf(listOf(packetOf(text)[part])[placeOf(text, part, name)]);
const inheritedPart = (draft: Draft, part: Part, name: string) => draft.inherited[part].find((each) => each.name === name);
const hasRank = (text: string, name: string) => Object.hasOwn(objectOf(packetOf(text).ranks), name);
const dropRank = (text: string, name: string) =>
  hasRank(text, name) ? removeIfEmpty(removeValue(text, ["ranks", name]), ["ranks"]) : text;

export const namesIn = (draft: Draft, part: Part) => [...draft.mind[part], ...draft.inherited[part]].map((each) => each.name);

/** As it is written, in this packet or else in the one that it comes from. */
export function writtenPart(draft: Draft, part: Part, name: string): JsonObject {
  if (placeOf(draft.text, part, name) >= 0) return entryOf(draft.text, part, name);
  const file = inheritedPart(draft, part, name)?.file;
  return entryOf(draft.files.find((each) => each.name === file)?.text ?? "", part, name);
}

/** With the rank that it has now, wherever that was set. */
function copyOf(draft: Draft, part: Part, name: string): JsonObject {
  const copy = { ...writtenPart(draft, part, name) };
  const rank = part === "actions" ? draft.mind.actions.find((each) => each.name === name)?.rank : undefined;
  if (rank !== undefined && rank !== (copy.rank ?? builtIn().action.rank)) copy.rank = rank;
  return copy;
}

/** Writes an inherited axis or action into this packet, where it can be changed. */
export function override(draft: Draft, part: Part, name: string): string {
  if (placeOf(draft.text, part, name) >= 0) return draft.text;
  const text = insertItem(draft.text, [part], copyOf(draft, part, name));
  return part === "actions" ? dropRank(text, name) : text;
}

/** Drops what this packet says of it, so that what is inherited shows through. */
export function revert(draft: Draft, part: Part, name: string): string {
  const place = placeOf(draft.text, part, name);
  const text = place < 0 ? draft.text : removeIfEmpty(removeValue(draft.text, [part, place]), [part]);
  return part === "actions" ? dropRank(text, name) : text;
}

/** A key that is given its default, or nothing, is left out. */
export function setKeys(draft: Draft, part: Part, name: string, values: JsonObject): string {
  const defaults: JsonObject = { ...(part === "axes" ? builtIn().axis : builtIn().action), about: "" };
  let text = override(draft, part, name);
  for (const [key, value] of Object.entries(values))
    text = setValue(text, [part, placeOf(text, part, name), key], key !== "concern" && value === defaults[key] ? undefined : value);
  return text;
}

/** An inherited action stays so: only its rank is written. */
export function setRank(draft: Draft, name: string, rank: number): string {
  const own = placeOf(draft.text, "actions", name) >= 0;
  if (own && !hasRank(draft.text, name)) return setKeys(draft, "actions", name, { rank });
  const asInherited = !own && draft.inherited.actions.some((each) => each.name === name && each.rank === rank);
  return asInherited ? dropRank(draft.text, name) : setValue(draft.text, ["ranks", name], rank);
}

const usualCurves: Record<CurveKind, JsonObject> = {
  linear: {},
  polynomial: { shape: 2 },
  logit: { shape: 2.718, rise: 0.5 },
  sine: {},
  boolean: {},
};

/** The numbers of one kind of curve mean little to another, so it starts from its usual shape. */
export function setCurve(draft: Draft, name: string, curve: CurveKind): string {
  const cleared = Object.fromEntries(["slope", "shape", "rise", "shift", "threshold", "above"].map((key) => [key, undefined]));
  return setKeys(draft, "axes", name, { curve, ...cleared, ...usualCurves[curve] });
}

/** Runs an edit on the list of an action's axes, once the action is this packet's own. */
function editAxes(draft: Draft, action: string, edit: (text: string, path: (string | number)[], axes: string[]) => string) {
  const text = override(draft, "actions", action);
  return edit(text, ["actions", placeOf(text, "actions", action), "axes"], namesOf(entryOf(text, "actions", action).axes));
}

export const detach = (draft: Draft, action: string, axis: string) =>
  editAxes(draft, action, (text, path, axes) =>
    axes.includes(axis) ? removeIfEmpty(removeValue(text, [...path, axes.indexOf(axis)]), path) : text,
  );

/** Before another of its axes, or else at the end. One that it has already is moved there. */
export function attach(draft: Draft, action: string, axis: string, before?: string): string {
  const has = namesOf(writtenPart(draft, "actions", action).axes);
  const [at, next] = [has.indexOf(axis), before === undefined ? -1 : has.indexOf(before)];
  if (at >= 0 && (axis === before || has[at + 1] === has[next])) return draft.text;
  return editAxes({ ...draft, text: detach(draft, action, axis) }, action, (text, path, axes) =>
    insertItem(text, path, axis, next < 0 ? Infinity : axes.indexOf(before ?? "")),
  );
}

const usersOf = (draft: Draft, axis: string) => draft.mind.actions.filter((action) => action.axes.includes(axis));

export function removeAxis(draft: Draft, name: string): string {
  const text = usersOf(draft, name).reduce((text, action) => detach({ ...draft, text }, action.name, name), draft.text);
  return revert({ ...draft, text }, "axes", name);
}

export function removeAction(draft: Draft, name: string): string {
  const text = revert(draft, "actions", name);
  return inheritedPart(draft, "actions", name) ? insertItem(text, ["without"], name) : text;
}

export function restoreAction(text: string, name: string): string {
  const place = namesOf(packetOf(text).without).indexOf(name);
  return place < 0 ? text : removeIfEmpty(removeValue(text, ["without", place]), ["without"]);
}

/** Its concern or its behaviour, where that was only implied by its name. */
function impliedByName(part: Part, written: JsonObject): JsonObject {
  const key = part === "axes" ? "concern" : "behaviour";
  return nameOf(written[key]) ? {} : { [key]: nameOf(written.name) };
}

/** It does and reads what it did, and all that used it follow. */
export function rename(draft: Draft, part: Part, name: string, next: string): string {
  const copy = copyOf(draft, part, name);
  let text = setKeys(draft, part, name, { ...impliedByName(part, copy), ...(part === "actions" && { rank: copy.rank }) });
  text = setValue(text, [part, placeOf(text, part, name), "name"], next);
  if (part === "actions") return removeAction({ ...draft, text }, name);
  for (const action of usersOf(draft, name))
    text = editAxes({ ...draft, text }, action.name, (text, path, axes) =>
      axes.reduce((text, axis, place) => (axis === name ? setValue(text, [...path, place], next) : text), text),
    );
  return text;
}

export interface Added {
  text: string;
  name: string;
}

export function add(draft: Draft, part: Part, stem: string, values: JsonObject): Added {
  const name = freeName(stem, namesIn(draft, part));
  const entry: JsonObject = { name, ...values };
  entry.name = name;
  return { name, text: insertItem(draft.text, [part], entry) };
}

export function duplicate(draft: Draft, part: Part, name: string): Added {
  const copy = copyOf(draft, part, name);
  return add(draft, part, name, { ...copy, ...impliedByName(part, copy) });
}

/** A straight line over the concern's range, or over 10 of its units if that has no end. */
export function addAxisFor(draft: Draft, concern: Pick<Concern, "name" | "lowest" | "highest">): Added {
  const bounded = (value: number) => Math.abs(value) <= 1000;
  const from = bounded(concern.lowest) ? concern.lowest : 0;
  const to = bounded(concern.highest) && concern.highest > from ? concern.highest : from + 10;
  const unless = (value: number, usual: number): Json | undefined => (value === usual ? undefined : value);
  return add(draft, "axes", concern.name, { concern: concern.name, from: unless(from, 0), to: unless(to, 1) });
}

export function newPacket(name: string, keys: JsonObject): string {
  const start = `{\n  "skulk_mind": 1\n}\n`;
  return Object.entries({ name, ...keys }).reduce((text, [key, value]) => setValue(text, [key], value), start);
}
