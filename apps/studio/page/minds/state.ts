// The packet that is being edited, and all that the engine makes of it.
import { computed, signal } from "@preact/signals";
import { Desk } from "../document/desk";
import { isUsable, mended, placeFaults, suggestionOf, type Fault } from "../document/faults";
import { listOf, nameOf, objectOf, sourceOf, spanAt, type JsonObject, type Path } from "../document/json_source";
import { run } from "../run/clock";
import { messageOf } from "../widgets";
import { builtIn, checkPacket, vocabularyOf, type Mind, type Packet, type Vocabulary } from "./engine";
import { newPacket, setKeys, type Draft, type Origin, type Part } from "./packet_edits";

export const desk: Desk = new Desk({
  kind: "mind",
  title: "Minds",
  noun: "a packet",
  workspace: "minds",
  first: () => buildOn(run.peek()?.kind === "arena" ? "skulk:arena" : "skulk:guard"),
  blank: (name) => newPacket(name.replace(/\.[^.]*$/, ""), { packets: ["skulk:guard"] }),
});

export function startPacket(stem: string, keys: JsonObject) {
  const name = desk.freeName(`${stem}.json`);
  desk.start(name, newPacket(name.replace(/\.json$/, ""), keys));
}

export const buildOn = (packet: string) => startPacket(`my-${packet.replace("skulk:", "")}`, { packets: [packet] });

export type Selection = { part: "packet" } | { part: Part; name: string; /** Of an axis: the action that it was picked in. */ action?: string };
export const selection = signal<Selection>({ part: "packet" });

/** The other open files, as they stand, and those that came with a given packet. */
export const files = computed(() => [
  ...desk.documents.value.filter((each) => each !== desk.current.value).map(({ name, text }) => ({ name, text: text.value })),
  ...desk.companions.value,
]);

const noMind: Mind = { name: "", host: "", spread: 0, axes: [], actions: [], traits: [], faults: [] };

function mindOf(packet: Packet): Mind {
  try {
    return checkPacket(packet);
  } catch (error) {
    return { ...noMind, faults: [{ line: 1, message: messageOf(error), fatal: true }] };
  }
}

export const checked = computed(() => {
  const document = desk.current.value;
  const packet: Packet = { name: document?.name ?? "", text: document?.text.value ?? "", files: files.value };
  const mind = document ? mindOf(packet) : noMind;
  const faults = placeFaults(packet.name, packet.text, mind.faults, (text) => mindOf({ ...packet, text }).faults);
  return { packet, mind, faults, usable: !!document && isUsable(faults), written: sourceOf(packet.text).value };
});

let lastReadable: typeof checked.value | undefined;
/** While the text is half typed, the forms and completion go by the packet as it last was. */
export const readable = computed(() => {
  if (checked.value.written || lastReadable?.packet.name !== checked.value.packet.name) lastReadable = checked.value;
  return lastReadable;
});

const named = computed(() => JSON.stringify({ skulk_mind: 1, packets: readable.value.written?.packets }));
const inherited = computed(() => mindOf({ name: desk.current.value?.name ?? "", text: named.value, files: files.value }));

export const draft = computed<Draft>(() => ({
  text: readable.value.packet.text,
  mind: readable.value.mind,
  inherited: inherited.value,
  files: [...builtIn().packets, ...files.value],
}));

export const host = computed(() => draft.value.mind.host);

/** Empty while the host is not known. */
export const vocabulary = computed<Vocabulary>(() => {
  try {
    return vocabularyOf(host.value, files.value);
  } catch {
    return { channels: [], targets: [], concerns: [] }; // The checks say why.
  }
});

export function edit(change: (draft: Draft) => string, gesture?: string) {
  if (checked.peek().written) desk.current.peek()?.edit(change(draft.peek()), gesture);
}

export function originOf(part: Part | "traits", { name, file }: { name: string; file: string }): Origin {
  if (file !== desk.current.value?.name) return "inherited";
  return draft.value.inherited[part].some((each) => each.name === name) ? "override" : "own";
}

/** A packet opens on a curve: one of its own, if it has any. */
export function selectFirst() {
  const { axes } = draft.value.mind;
  const axis = axes.find((each) => originOf("axes", each) !== "inherited") ?? axes.at(0);
  selection.value = axis ? { part: "axes", name: axis.name } : { part: "packet" };
}

/** What a path of the text is in. */
export function selectionAt(path: Path): Selection {
  const [part, place] = path;
  const written = readable.peek().written ?? {};
  if (part === "ranks" && typeof place === "string") return { part: "actions", name: place };
  if (part !== "axes" && part !== "actions") return { part: "packet" };
  const entry = objectOf(listOf(written[part])[Number(place)]);
  const axis = part === "actions" && path[2] === "axes" && nameOf(listOf(entry.axes)[Number(path[3])]);
  return axis ? { part: "axes", name: axis, action: nameOf(entry.name) } : { part, name: nameOf(entry.name) };
}

export function offsetOf(selected: Selection): number {
  const source = sourceOf(checked.peek().packet.text);
  if (selected.part === "packet") return 0;
  const place = listOf(source.value?.[selected.part]).findIndex((each) => nameOf(objectOf(each).name) === selected.name);
  return spanAt(source, [selected.part, place])?.start ?? 0;
}

/** A message names its axis or action, even when that is in another packet. */
export function subjectOf(fault: Fault): Selection {
  const [, word, name] = /^(axis|action) "(.*?)": /.exec(fault.message) ?? [];
  return word ? { part: word === "axis" ? "axes" : "actions", name } : selectionAt(fault.path?.slice(0, 2) ?? []);
}

export function faultsOf(part: Selection["part"], name?: string): Fault[] {
  return readable.value.faults.filter((fault) => {
    const subject = subjectOf(fault);
    return subject.part === part && (subject.part === "packet" || subject.name === name);
  });
}

/** A concern or a behaviour may be implied by a name, which must then stay as it is. */
export function mendOf(fault: Fault): (() => void) | undefined {
  const subject = subjectOf(fault);
  const key = /: there is no (concern|behaviour)/.exec(fault.message)?.[1];
  const meant = suggestionOf(fault)?.meant;
  if (key && meant && subject.part !== "packet") return () => edit((now) => setKeys(now, subject.part, subject.name, { [key]: meant }));
  const text = mended(checked.peek().packet.text, fault);
  return text === undefined ? undefined : () => edit(() => text);
}
