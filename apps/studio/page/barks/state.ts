// The file of barks that is being edited, and all that the engine makes of it.
import { computed, signal } from "@preact/signals";
import defaultBarks from "../../../../data/barks.json?raw";
import { Desk } from "../document/desk";
import { faultsUnder, isUsable, placeFaults } from "../document/faults";
import { setValue } from "../document/json_edit";
import { listOf, objectOf, sourceOf, type Json, type Path } from "../document/json_source";
import { checkBarks } from "./engine";

export { defaultBarks };
export const emptyBarks = '{\n  "skulk_barks": 1,\n  "rules": []\n}\n';
export const startFromDefault = () => desk.start("barks.json", defaultBarks);

export const desk: Desk = new Desk({
  kind: "barks",
  title: "Barks",
  noun: "a file of barks",
  workspace: "barks",
  first: startFromDefault,
  blank: () => defaultBarks,
});

/** The place of a rule in the file; or -1 for the file's own facts, triggers and rooms. */
export const selected = signal(0);

export const checked = computed(() => {
  const document = desk.current.value;
  const text = document?.text.value ?? emptyBarks;
  const { faults, triggers, facts } = checkBarks(text);
  const placed = placeFaults("", text, faults, (again) => checkBarks(again).faults);
  return { document, text, triggers, facts, faults: placed, usable: !!document && isUsable(faults), written: sourceOf(text).value };
});

type Check = typeof checked.value;

let lastReadable: Check | undefined;
/** While the text is half typed, the forms and completion go by the file as it last was. */
export const readable = computed(() => {
  if (checked.value.written || !lastReadable || lastReadable.document !== checked.value.document) lastReadable = checked.value;
  return lastReadable;
});

let lastUsable: Check | undefined;
/** The file as it last was with no errors: what guards speak, and what a trial tries. */
export const usable = computed(() => (checked.value.usable ? (lastUsable = checked.value) : lastUsable));

export const rules = computed(() => listOf(readable.value.written?.rules).map(objectOf));
export const faultsAt = (...path: Path) => faultsUnder(readable.value.faults, path);

export function edit(change: (text: string) => string, gesture?: string) {
  const { document, text, written } = checked.peek();
  if (written) document?.edit(change(text), gesture);
}

/** Typing in one field is one step to undo. */
export const set = (path: Path, value: Json | undefined) => edit((text) => setValue(text, path, value), path.join());
