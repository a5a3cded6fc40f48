// The facts and triggers that a file declares for its game, and what it calls rooms.
import { FaultNotes } from "../document/fault_views";
import { FormGroup } from "../document/form_parts";
import { insertItem } from "../document/json_edit";
import { listOf, namesOf, objectOf, textOf, type JsonObject } from "../document/json_source";
import { IconButton, TextField } from "../widgets";
import { removeItem } from "./bark_edits";
import { Adder, TextList } from "./rule_form";
import { edit, faultsAt, readable, set } from "./state";

const nothing = () => [];

function NamedRow({ list, place, entry }: { list: "facts" | "rooms"; place: number; entry: JsonObject }) {
  const noun = `${list === "facts" ? "fact" : "room"} ${place + 1}`;
  const setWords = (text: string) => set([list, place, "words"], text.trim() ? text.trim().split(/[\s,|]+/) : undefined);
  return (
    <div>
      <div class="row listed">
        <TextField bare label={`Name of ${noun}`} value={textOf(entry.name)} onInput={(name) => set([list, place, "name"], name)} />
        {list === "facts" ? (
          <TextField bare label={`Words of ${noun}`} placeholder="a number" value={namesOf(entry.words).join(" ")} onChange={setWords} />
        ) : (
          <TextField bare label={`Text of ${noun}`} value={textOf(entry.text)} onInput={(text) => set([list, place, "text"], text)} />
        )}
        <IconButton icon="close" label={`Remove ${noun}`} onClick={() => edit((text) => removeItem(text, [list], place))} />
      </div>
      <FaultNotes faults={faultsAt(list, place)} />
    </div>
  );
}

export function OwnForm() {
  const written = readable.value.written ?? {};
  const rows = (list: "facts" | "rooms") => listOf(written[list]).map((entry, place) => <NamedRow key={place} list={list} place={place} entry={objectOf(entry)} />);
  return (
    <section class="editor-column" aria-label="The game's own">
      <div class="column-head row">
        <h3>The game's own</h3>
      </div>
      <div class="column-body form">
        <FaultNotes faults={readable.value.faults.filter(({ path }) => path && path.length < 2)} />
        <FormGroup title="Facts">
          <p class="note">The game sets these. Give each the words that it can be, or none for a number; "false true" makes a flag.</p>
          {rows("facts")}
          <Adder label="Add a fact" options={nothing} onAdd={(name) => edit((text) => insertItem(text, ["facts"], { name }))} />
        </FormGroup>
        <FormGroup title="Triggers">
          <TextList path={["triggers"]} items={listOf(written.triggers).map(textOf)} noun="trigger" options={nothing} />
        </FormGroup>
        <FormGroup title="What rooms are called">
          {rows("rooms")}
          <Adder label="Add a room" options={nothing} onAdd={(name) => edit((text) => insertItem(text, ["rooms"], { name, text: name }))} />
        </FormGroup>
      </div>
    </section>
  );
}
