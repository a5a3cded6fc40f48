// What a packet says of the whole mind.
import { FaultNotes } from "../document/fault_views";
import { FormGroup, OpenSlider } from "../document/form_parts";
import { insertItem, removeIfEmpty, removeValue, setValue } from "../document/json_edit";
import { namesOf, objectOf, textOf, type Json, type Path } from "../document/json_source";
import { Combobox, Field, IconButton, TextField } from "../widgets";
import type { Trait } from "./engine";
import { hostNames, packetNames } from "./names";
import { draft, edit, faultsOf, originOf, readable } from "./state";

const set = (path: Path, value: Json | undefined) => edit(({ text }) => setValue(text, path, value), path.join());
const remove = (list: string, item: string | number) => edit(({ text }) => removeIfEmpty(removeValue(text, [list, item]), [list]));

function TraitRow({ trait }: { trait: Trait }) {
  const origin = originOf("traits", trait);
  const onChange = (text: string) => set(["traits", trait.name], text.trim() && Number.isFinite(Number(text)) ? Number(text) : text);
  return (
    <div class="row">
      <TextField label={trait.name} hint={origin === "inherited" ? `Inherited from ${trait.file}` : undefined} value={String(trait.value)} onChange={onChange} />
      <IconButton
        icon={origin === "inherited" ? "layers" : origin === "override" ? "undo" : "close"}
        label={origin === "inherited" ? `${trait.name} is inherited from ${trait.file}` : `${origin === "override" ? "Revert" : "Remove"} ${trait.name}`}
        disabled={origin === "inherited"}
        onClick={() => remove("traits", trait.name)}
      />
    </div>
  );
}

export function PacketForm() {
  const { mind, inherited } = draft.value;
  const written = readable.value.written ?? {};
  const packets = namesOf(written.packets);
  const setText = (key: string) => (text: string) => set([key], text || undefined);
  const addPacket = (name: string) => name.trim() && !packets.includes(name) && edit(({ text }) => insertItem(text, ["packets"], name.trim()));
  const addTrait = (name: string) => name.trim() && !Object.hasOwn(objectOf(written.traits), name.trim()) && set(["traits", name.trim()], 0);
  return (
    <>
      <TextField label="Name" value={textOf(written.name)} placeholder={mind.name} onInput={setText("name")} />
      <Combobox label="Host" hint="Whose concerns, targets and channels it uses" value={textOf(written.host)} placeholder={inherited.host} options={hostNames()} onInput={setText("host")} onChange={setText("host")} />
      <OpenSlider label="Spread" hint="It draws among the options within this share of the best" value={mind.spread} min={0} max={1} onChange={(spread) => set(["spread"], spread === inherited.spread ? undefined : spread)} />
      <FaultNotes faults={faultsOf("packet")} />
      <Field label="About" id="packet-about">
        <textarea id="packet-about" rows={3} value={textOf(written.about)} onInput={(event) => setText("about")(event.currentTarget.value)} />
      </Field>
      <FormGroup title="Builds on">
        {packets.map((name, place) => (
          <div key={place} class="row listed">
            <span class="grow clip">{name}</span>
            <IconButton icon="close" label={`Do without ${name}`} onClick={() => remove("packets", place)} />
          </div>
        ))}
        <Combobox bare label="Add a packet" placeholder="Add a packet…" value="" options={packetNames()} onChange={addPacket} />
      </FormGroup>
      <FormGroup title="Traits">
        {mind.traits.map((trait) => (
          <TraitRow key={trait.name} trait={trait} />
        ))}
        <TextField bare label="Add a trait" placeholder="Add a trait…" value="" onChange={addTrait} />
      </FormGroup>
    </>
  );
}
