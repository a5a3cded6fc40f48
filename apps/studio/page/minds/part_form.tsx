// What the forms of an axis and of an action have in common.
import { batch } from "@preact/signals";
import { useState } from "preact/hooks";
import { FaultNotes } from "../document/fault_views";
import { textOf } from "../document/json_source";
import { Combobox, Icon, IconButton, TextField, type Suggestion } from "../widgets";
import { duplicate, namesIn, override, removeAction, removeAxis, rename, revert, setKeys, writtenPart, type Part } from "./packet_edits";
import { draft, edit, faultsOf, originOf, selection } from "./state";

interface Entry {
  name: string;
  file: string;
}

export function PartHead({ part, entry }: { part: Part; entry: Entry }) {
  const { name } = entry;
  const [refusal, setRefusal] = useState<string>();
  const origin = originOf(part, entry);
  const noun = part === "axes" ? "axis" : "action";
  const source = draft.value.inherited[part].find((each) => each.name === name)?.file;
  const onRename = (typed: string) => {
    const next = typed.trim();
    const taken = next !== name && namesIn(draft.peek(), part).includes(next);
    setRefusal(taken ? `There is already an ${noun} called "${next}".` : undefined);
    if (taken || next === "" || next === name) return;
    batch(() => {
      edit((now) => rename(now, part, name, next));
      selection.value = { ...selection.peek(), part, name: next };
    });
  };
  const onDuplicate = () =>
    edit((now) => {
      const added = duplicate(now, part, name);
      selection.value = { part, name: added.name };
      return added.text;
    });
  return (
    <>
      <div class="row part-head">
        <TextField bare label={`Name of the ${noun}`} value={name} error={refusal} onChange={onRename} />
        <IconButton icon="copy" label={`Duplicate the ${noun}`} onClick={onDuplicate} />
        {(part === "actions" || origin === "own") && (
          <IconButton icon="trash" label={`Remove the ${noun}`} onClick={() => edit((now) => (part === "axes" ? removeAxis : removeAction)(now, name))} />
        )}
      </div>
      {origin !== "own" && (
        <p class="row note origin-note">
          <Icon name={origin === "inherited" ? "layers" : "edit"} />
          <span class="grow" title={origin === "inherited" ? "Changing it overrides it in this packet" : undefined}>
            {origin === "inherited" ? "Inherited from" : "Overrides that of"} {source}
          </span>
          <button type="button" class="text-button" onClick={() => edit((now) => (origin === "inherited" ? override : revert)(now, part, name))}>
            {origin === "inherited" ? "Override" : "Revert"}
          </button>
        </p>
      )}
    </>
  );
}

/** They go under the controls that most often cause them, so that none of those moves while it is in use. */
export function PartFaults({ part, name }: { part: Part; name: string }) {
  return <FaultNotes faults={faultsOf(part, name).map((fault) => ({ ...fault, message: fault.message.replace(/^(axis|action) ".*?": /, "") }))} />;
}

interface NameProps {
  part: Part;
  entry: Entry;
  field: string;
  label: string;
  /** With none, it is plain text. */
  options?: readonly Suggestion[];
  placeholder?: string;
}

/** It is written at each key, so that the checks follow the typing. */
export function PartText({ part, entry, field, label, options, placeholder }: NameProps) {
  const value = textOf(writtenPart(draft.value, part, entry.name)[field]);
  const set = (text: string) => text !== value && edit((now) => setKeys(now, part, entry.name, { [field]: text || undefined }), field);
  const shared = { label, value, placeholder, onInput: set };
  return options ? <Combobox {...shared} options={options} onChange={set} /> : <TextField {...shared} />;
}
