// The names that fit each place of a packet, from its host's vocabulary.
import { listOf, nameOf, objectOf } from "../document/json_source";
import type { Completer } from "../document/text_completion";
import type { Suggestion } from "../widgets";
import { builtIn, type Action, type Concern } from "./engine";
import { brief } from "./explanation";
import { draft, files, readable, vocabulary } from "./state";

export const subjectOfConcern = ({ describes }: Concern) =>
  describes.length === 0 ? "itself" : describes.includes("*") ? "any target" : describes.join(" or ");

/** Each name once, with the traits that are numbers. Several concerns may share a name, for different targets. */
export function concerns(): Concern[] {
  const all = new Map<string, Concern>();
  for (const { name, value } of draft.value.mind.traits)
    if (typeof value === "number") all.set(name, { name, describes: [], lowest: 0, highest: 1, meaning: `A trait, which is ${value}` });
  for (const concern of vocabulary.value.concerns)
    all.set(concern.name, { ...concern, describes: [...(all.get(concern.name)?.describes ?? []), ...concern.describes] });
  return [...all.values()];
}

export function describeConcern(concern: Concern): string {
  const endless = Math.max(-concern.lowest, concern.highest) >= 1e9;
  const range = endless ? "" : `, ${brief(concern.lowest)} to ${brief(concern.highest)}`;
  return `${concern.meaning}${concern.meaning && " "}(of ${subjectOfConcern(concern)}${range})`;
}

/** Only a hint of what suits: the checks decide. */
export function suits(concernName: string, target: string): boolean {
  const describes = concerns().find((each) => each.name === concernName)?.describes ?? [];
  return describes.length === 0 || (target !== "" && (describes.includes("*") || describes.includes(target)));
}

export const channelOf = (action: Pick<Action, "channel">) => action.channel || (vocabulary.value.channels[0]?.name ?? "");
export const concernNames = (): Suggestion[] => concerns().map((each) => ({ value: each.name, detail: describeConcern(each) }));
export const channelNames = () => vocabulary.value.channels.map((each) => each.name);
export const behaviourNames = (channel: string) =>
  vocabulary.value.channels.find((each) => each.name === channelOf({ channel }))?.behaviours ?? [];
export const axisNames = (target: string): Suggestion[] =>
  draft.value.mind.axes.filter((axis) => suits(axis.concern, target)).map((axis) => ({ value: axis.name, detail: `reads ${axis.concern}` }));

const isVocabulary = ({ text }: { text: string }) => text.includes('"skulk_vocabulary"');
export const hostNames = () => [...builtIn().hosts, ...files.value.filter(isVocabulary).map((file) => file.name)];
export const packetNames = (): Suggestion[] =>
  draft.value.files
    .filter((file) => !isVocabulary(file))
    .map(({ name, text }) => ({ value: name, detail: /"about":\s*"([^".]*)/.exec(text)?.[1] }));

function keysOf(part: unknown): string[] {
  const own = (usual: object) => [...Object.keys(usual), "about"];
  if (part === "axes") return own(builtIn().axis);
  if (part === "actions") return own(builtIn().action);
  if (part === "ranks") return draft.value.mind.actions.map((action) => action.name);
  if (part === "traits") return draft.value.inherited.traits.map((trait) => trait.name);
  return ["name", "about", "host", "packets", "spread", "axes", "actions", "ranks", "without", "traits"];
}

export const completeInPacket: Completer = ([part, place, key], isKey) => {
  if (isKey) return keysOf(part);
  const { inherited } = draft.value;
  const action = objectOf(listOf(readable.value.written?.actions)[Number(place)]);
  const choices: Record<string, () => readonly Suggestion[]> = {
    host: hostNames,
    packets: packetNames,
    without: () => inherited.actions.map((each) => each.name),
    "axes.concern": concernNames,
    "axes.curve": () => builtIn().curves,
    "actions.channel": channelNames,
    "actions.behaviour": () => behaviourNames(nameOf(action.channel)),
    "actions.target": () => vocabulary.value.targets,
    "actions.axes": () => axisNames(nameOf(action.target)),
  };
  const where = key === undefined ? String(part) : `${part}.${key}`;
  return Object.hasOwn(choices, where) ? choices[where]() : [];
};
