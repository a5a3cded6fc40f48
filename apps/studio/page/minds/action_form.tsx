import { useState } from "preact/hooks";
import { FormGroup, OpenSlider } from "../document/form_parts";
import type { JsonObject } from "../document/json_source";
import { Checkbox, Combobox, IconButton, NumberField } from "../widgets";
import type { Action } from "./engine";
import { scoreText, Working } from "./explanation";
import { optionOf } from "./live";
import { axisNames, behaviourNames, channelNames, concerns, describeConcern, suits } from "./names";
import { addAxisFor, attach, detach, setKeys, setRank } from "./packet_edits";
import { PartFaults, PartHead, PartText } from "./part_form";
import { draft, edit, selection, vocabulary } from "./state";

const newAxis = "new axis: ";

function AxisRow({ action, name }: { action: string; name: string }) {
  const score = optionOf(action)?.axes.find((each) => each.axis === name)?.score;
  return (
    <div class="row listed">
      <button type="button" class="text-button grow clip" onClick={() => (selection.value = { part: "axes", name, action })}>
        {name}
      </button>
      {score !== undefined && <span class="number dim">{scoreText(score)}</span>}
      <IconButton icon="close" label={`Take ${name} away`} onClick={() => edit((now) => detach(now, action, name))} />
    </div>
  );
}

function LiveWorking({ action }: { action: string }) {
  const option = optionOf(action);
  return option ? <Working option={option} /> : null;
}

export function ActionForm({ action }: { action: Action }) {
  const { name } = action;
  const set = (values: JsonObject) => edit((now) => setKeys(now, "actions", name, values), Object.keys(values)[0]);
  const shared = { part: "actions", entry: action } as const;
  // The slider keeps its scale while it is dragged.
  const [topRank] = useState(() => Math.ceil(1.25 * Math.max(2, ...draft.peek().mind.actions.map((each) => each.rank))));
  const offers = [
    ...axisNames(action.target).filter((each) => !action.axes.includes(typeof each === "string" ? each : each.value)),
    ...concerns().filter((each) => suits(each.name, action.target)).map((each) => ({ value: newAxis + each.name, detail: describeConcern(each) })),
  ];
  const addAxis = (chosen: string) =>
    edit((now) => {
      const concern = concerns().find((each) => newAxis + each.name === chosen);
      const added = concern ? addAxisFor(now, concern) : { text: now.text, name: chosen.trim() };
      return added.name ? attach({ ...now, text: added.text }, name, added.name) : now.text;
    });
  return (
    <>
      <PartHead key={name} {...shared} />
      <PartText {...shared} field="channel" label="Channel" options={channelNames()} placeholder={channelNames()[0]} />
      <PartText {...shared} field="behaviour" label="Behaviour" options={behaviourNames(action.channel)} placeholder={name} />
      <PartText {...shared} field="target" label="Target" options={vocabulary.value.targets} placeholder="none" />
      <OpenSlider label="Rank" hint="Its score when every axis gives 1" value={action.rank} min={0} max={topRank} onChange={(rank) => edit((now) => setRank(now, name, rank), "rank")} />
      <PartFaults part="actions" name={name} />
      <FormGroup title="Axes">
        {[...new Set(action.axes)].map((axis) => (
          <AxisRow key={axis} action={name} name={axis} />
        ))}
        <Combobox bare label="Add an axis" placeholder="Add an axis…" value="" options={offers} onChange={addAxis} />
        <LiveWorking action={name} />
      </FormGroup>
      <FormGroup title="Once it is chosen">
        <OpenSlider label="Commitment" hint="The share that is added to its score while it is under way" value={action.commitment} min={0} max={2} onChange={(commitment) => set({ commitment })} />
        <NumberField label="Hold" hint="For this long it gives way only to what is urgent" unit="s" min={0} step={0.1} value={action.hold} onChange={(hold) => set({ hold })} />
        <NumberField label="Cooldown" hint="After it ends, before it can be chosen again" unit="s" min={0} step={0.5} value={action.cooldown} onChange={(cooldown) => set({ cooldown })} />
      </FormGroup>
      <FormGroup title="More">
        <OpenSlider label="Skill" hint="A mind with less does not have this action" value={action.skill} min={0} max={1} onChange={(skill) => set({ skill })} />
        <Checkbox label="Urgent" hint="It need only beat the plain score of what is under way" checked={action.urgent} onChange={(urgent) => set({ urgent })} />
        <PartText {...shared} field="about" label="About" />
      </FormGroup>
    </>
  );
}
