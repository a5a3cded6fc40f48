// The panel for what is selected, or else for the level; and under it, what is wrong with the level.
import { useState } from "preact/hooks";
import { storeyAt, type BodyJson, type LevelJson } from "../engine/level_json";
import { runCommand } from "../shell/registry";
import { level, storey, storeys, world } from "../state/level";
import { camera } from "../state/view";
import { boxAround } from "../view/outlines";
import { attempt, Button, Icon, IconButton, NumberField, Section, TextField } from "../widgets";
import { addStorey, canAddCorner, partsNamed, reveal } from "./actions";
import { Legend } from "./bars";
import { add, move, wholes } from "./changes";
import type { Problem } from "./engine";
import { busy, commit, selection, settled } from "./history";
import { ItemForm } from "./item_forms";
import { describe, idOf, isOutline, itemAt, lists, shapeAt, type Part } from "./items";
import { distance, tidy } from "./plane";
import { check, checksItself, problems, problemsFresh } from "./problems";
import { fault } from "./rebaking";

const metres = { unit: "m", min: -1e9, max: 1e9, step: 0.1 };

/** Of a corner, or of the low corner of the box round the selection. */
function PlaceForm({ json, parts }: { json: LevelJson; parts: readonly Part[] }) {
  const placed = parts.filter((part) => shapeAt(json, part).points.length > 0);
  if (placed.length === 0) return null;
  const points = placed.flatMap((part) => (part.corner === undefined ? shapeAt(json, part).points : [shapeAt(json, part).points[part.corner]]));
  const box = boxAround(points);
  const height = shapeAt(json, placed[0]).height(placed[0].corner ?? 0);
  const lift = (to: number) => {
    commit("Set elevation", move(settled.value, placed, [0, 0, to - height]));
    storey.value = storeyAt(storeys.value, to);
  };
  const size =
    points.length === 2
      ? `${tidy(Number(distance(points[0], points[1]).toFixed(3)))} m long`
      : `${Number((box[2] - box[0]).toFixed(3))} by ${Number((box[3] - box[1]).toFixed(3))} m`;
  return (
    <>
      <div class="place">
        {["x", "y"].map((label, axis) => (
          <NumberField
            key={label}
            label={label}
            {...metres}
            value={box[axis]}
            onChange={(to) => commit("Move", move(settled.value, placed, [0, 0].with(axis, to - box[axis])))}
          />
        ))}
      </div>
      {(parts[0].corner === undefined || !isOutline(parts[0].list)) && (
        <NumberField label="Elevation" {...metres} step={0.5} value={height} onChange={lift} />
      )}
      {points.length > 1 && <p class="note">{points.length > 2 ? `${size}, ${points.length.toLocaleString("en")} corners` : size}</p>}
    </>
  );
}

function titleOf(json: LevelJson, parts: readonly Part[], alike: boolean): string {
  const [first] = parts;
  if (parts.length > 1)
    return `${parts.length} ${parts.every((part) => part.corner !== undefined) ? "corners" : alike ? lists[first.list].many.toLowerCase() : "items"}`;
  return describe(json, first)[0] + (first.corner === undefined ? "" : `, ${first.list === "guards" ? "stop" : "corner"} ${first.corner + 1}`);
}

function SelectionForm({ json, parts }: { json: LevelJson; parts: readonly Part[] }) {
  const alike = parts.every((part) => part.list === parts[0].list);
  const buttons = (
    <>
      {canAddCorner() && <IconButton icon="plus" label="Add a corner" keys="I" onClick={() => runCommand("edit.corner")} />}
      <IconButton icon="copy" label="Duplicate" keys="Mod+D" onClick={() => runCommand("edit.duplicate")} />
      <IconButton icon="trash" label="Delete" keys="Delete" onClick={() => runCommand("edit.delete")} />
    </>
  );
  return (
    <Section title={titleOf(json, parts, alike)} aside={buttons}>
      {alike && <ItemForm key={idOf(parts[0])} parts={parts} item={itemAt(json, parts[0])} />}
      {alike && wholes(parts).length > 1 && <p class="note">These are the values of the first. A change goes to all.</p>}
      <PlaceForm json={json} parts={parts} />
    </Section>
  );
}

function LevelForm({ json }: { json: LevelJson }) {
  const change = (label: string, keys: Partial<LevelJson>) => commit(label, { ...settled.value, ...keys });
  const body = { ...world.value!.body, ...json.body };
  const setBody = (keys: BodyJson) => change("Set the body", { body: { ...json.body, ...keys } });
  const ambient = json.ambient_light ?? (json.lights?.length ? 0.1 : 1);
  return (
    <Section title="Level">
      <TextField label="Name" value={json.name ?? ""} onChange={(name) => change("Rename the level", { name: name.trim() || undefined })} />
      <NumberField
        label="Ambient light"
        hint="The light that is everywhere, from 0 to 1"
        min={0}
        max={1}
        step={0.05}
        value={ambient}
        onChange={(light) => change("Set ambient light", { ambient_light: light })}
      />
      <NumberField
        label="Body radius"
        hint="Of whom the level is for"
        unit="m"
        min={0}
        max={100}
        step={0.05}
        value={body.radius}
        onChange={(radius) => setBody({ radius })}
      />
      <div class="row wrap">
        <Button icon="guard" onClick={() => commit("Add a guard", ...add(settled.value, "guards", [{}]))}>
          Add a guard
        </Button>
        <Button icon="layers" onClick={addStorey}>
          Add a storey
        </Button>
      </div>
    </Section>
  );
}

function goTo({ position, sources }: Problem) {
  if (problemsFresh.value) reveal(partsNamed(settled.value, sources));
  if (!position) return;
  storey.value = storeyAt(storeys.value, position[2]);
  camera.reveal(position, 80);
}

function Problems() {
  const [most, setMost] = useState(20);
  const all = problems.value;
  const asks = !checksItself.value && !problemsFresh.value;
  if (fault.value)
    return (
      <Section title="Problems">
        <p class="note">The level is checked again once it bakes.</p>
      </Section>
    );
  return (
    <Section title="Problems" aside={all && <span class="tag">{all.length}</span>}>
      {asks && <p class="note">A level this large is checked only when you ask.</p>}
      {asks && <Button onClick={() => void attempt(check)}>Check now</Button>}
      <div class="problems" aria-busy={!problemsFresh.value}>
        {all?.length === 0 && <p class="note">None found.</p>}
        {all?.slice(0, most).map((problem, index) => (
          <button key={index} type="button" disabled={busy.value} onClick={() => goTo(problem)}>
            <Icon name="warning" />
            <span class="grow">{problem.message}</span>
          </button>
        ))}
      </div>
      {all && all.length > most && <Button onClick={() => setMost(most + 100)}>Show more</Button>}
    </Section>
  );
}

export function Properties() {
  const { json } = level.value!;
  return (
    <>
      {selection.value.length > 0 ? <SelectionForm json={json} parts={selection.value} /> : <LevelForm json={json} />}
      <Legend />
      <Problems />
    </>
  );
}
