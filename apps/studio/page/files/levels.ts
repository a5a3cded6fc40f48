// Opening a level, from wherever it comes, and saving it.
import { signal } from "@preact/signals";
import { download } from "../drafts/download";
import { callForText } from "../engine/bridge";
import type { LevelJson } from "../engine/level_json";
import { openWorld } from "../engine/world";
import { base, changeLevel, level, showLevel, source, unsaved } from "../state/level";
import { workspace } from "../state/view";
import { attempt, notify } from "../widgets";
import { faults, follow, givenOf, saveInPlace, savesInPlace, unfollow } from "./disk";
import { recall, remember } from "./last_open";
import { levelFrom, levelText, lossOf } from "./level_text";
import { checked, partOf, textOf, type Parcel, type Part } from "./parcel";
import { ask } from "./question";
import { fetchParcel, haveDone, index, whileWaiting, type Sample } from "./server";

interface AboutLevel {
  name: string;
  warnings: string[];
  choices: string[];
}

/** As the flags of the same names. */
export interface Reading {
  scale?: number;
  up?: "y" | "z";
  walls?: string[];
  floors?: string[];
  simplify?: boolean;
}

/** What the reader said of the level that is open. */
export const remarks = signal<Omit<AboutLevel, "name">>({ warnings: [], choices: [] });
/** What saving over the level's file would lose. */
let loss: string | undefined;
/** The level of the command line is not yet on disk. */
let givenIsNew = false;
/** Goes up with each level that is asked for, so that a slow one cannot replace a later one. */
let asked = 0;

const blank: LevelJson = { skulk_level: 1, floors: [[[0, 0], [24, 0], [24, 16], [0, 16]]] };
const newSource = "new/untitled.json";

export const givenLevel = () => givenOf("level").at(0);

function showJson(name: string, from: string, json: LevelJson) {
  const world = openWorld(JSON.stringify(json));
  [remarks.value, loss] = [{ warnings: world.warnings, choices: [] }, undefined];
  showLevel({ name, source: from, json, world });
}

function showParcel(parcel: Parcel<AboutLevel>, from: string) {
  const [tidy, own, baked] = ["level", "source", "world"].map((name) => partOf(parcel, name));
  const json = levelFrom(textOf(tidy!), own && textOf(own));
  const world = openWorld(baked ?? tidy!);
  const { name, warnings, choices } = parcel.about;
  [remarks.value, loss] = [{ warnings, choices }, own && lossOf(textOf(own))];
  showLevel({ name, source: from, json, world });
}

/** The level that is shown is not the command line's. A 3D one that was picked is too large to be remembered. */
function leaveGiven(isSample = false) {
  const [given, { name, world }] = [givenLevel()?.id ?? "", level.peek()!];
  unfollow(given);
  const text = !isSample && world.flat ? JSON.stringify(base.peek()) : undefined;
  if (!remember(isSample || text ? { given, name, source: source.peek(), text } : undefined))
    notify(`This browser cannot keep ${name} through a reload. Open it again then, and your changes come back.`, { kind: "warning" });
}

export function openGiven() {
  const [given, turn] = [givenLevel()!, ++asked];
  let hush: (() => void) | undefined;
  const show: Parameters<typeof follow>[1] = (parcel, { id, name }, changed) => {
    if (changed ? source.peek() !== id : turn !== asked) return;
    givenIsNew = parcel.about.missing ?? false;
    if (givenIsNew) showJson(name, id, { ...blank });
    else showParcel(parcel as Parcel<AboutLevel>, id);
    if (givenIsNew) workspace.value = "edit";
    hush?.();
    if (changed && !unsaved.peek()) hush = notify(`${name} has changed on disk, and is reloaded.`, { key: `disk ${id}` });
    remember(undefined);
  };
  return whileWaiting(`Opening ${given.name}`, () => follow(given, show));
}

export async function openSample({ name, url }: Sample) {
  const turn = ++asked;
  const parcel = checked(await whileWaiting(`Opening ${name}`, () => fetchParcel<AboutLevel>(url)));
  if (turn !== asked) return;
  showParcel(parcel, name);
  leaveGiven(true);
}

/** One of the files is the level, and the others are those that it names. Resolves to whether it was Skulk's own. */
export async function openPickedLevel(parts: Part[], reading: Reading) {
  const turn = ++asked;
  const parcel = await haveDone<AboutLevel>("open", `Reading ${parts[0].name}`, { about: reading, parts });
  if (turn !== asked) return false;
  // Read in another way, it is another level.
  showParcel(parcel, `picked/${parcel.about.name}${Object.keys(reading).length > 0 ? JSON.stringify(reading) : ""}`);
  leaveGiven();
  return partOf(parcel, "source") !== undefined;
}

export async function newLevel() {
  ++asked;
  if (source.peek() !== newSource) showJson("untitled.json", newSource, { ...blank });
  workspace.value = "edit";
  if (unsaved.peek()) {
    const choices = [{ label: "Discard it", kind: "danger" }] as const;
    if (!(await ask("Start again?", "The last new level, which is shown now, has not been saved.", choices))) return leaveGiven();
  }
  const json = { ...blank };
  changeLevel({ json, world: openWorld(JSON.stringify(json)) });
  base.value = json;
  leaveGiven();
}

/** What the tab showed before a reload, or else the command line's level, or else a sample. */
export async function openFirstLevel() {
  const last = recall(givenLevel()?.id ?? "");
  const sampleNamed = (name?: string) => index.peek().samples.find((sample) => sample.name === name);
  await attempt(async () => {
    if (last?.text !== undefined) showJson(last.name, last.source, JSON.parse(last.text) as LevelJson);
    else if (sampleNamed(last?.name)) await openSample(sampleNamed(last?.name)!);
  });
  if (!level.peek() && givenLevel()) await openGiven();
}

/** Always in Skulk's JSON. A 3D level's has its triangles. */
export function downloadLevel(name = level.peek()!.name.replace(/(\.[^.]*)?$/, ".json")) {
  const { json, world } = level.peek()!;
  download(name, world.flat ? levelText(json) : callForText("world.level", { world: world.world }));
  return name;
}

export async function saveLevel() {
  const [{ name, json, world }, from] = [level.peek()!, source.peek()];
  if (savesInPlace(from)) {
    if (!unsaved.peek() && !givenIsNew && !faults.peek().has(from)) return void notify(`${name} has no changes to save.`, { key: `save ${from}` });
    if (!(await saveInPlace(from, name, levelText(json), loss)) || source.peek() !== from) return;
    [base.value, loss, givenIsNew] = [json, undefined, false];
    return;
  }
  const isGiven = from === givenLevel()?.id;
  const why = isGiven && index.peek().live ? ` ${name} is left as it is: only a flat level in Skulk's format, at a scale of 1, is saved over.` : "";
  notify(`Saved as a download, ${downloadLevel()}.${why}`, { kind: "success", key: "download" });
  base.value = json;
  if (!isGiven && world.flat) leaveGiven();
}
