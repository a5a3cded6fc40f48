import { FormGroup, OpenSlider } from "../document/form_parts";
import type { JsonObject } from "../document/json_source";
import { Checkbox, Combobox, IconButton, NumberField, Select } from "../widgets";
import { place } from "./carrying";
import { CurvePlot } from "./curve_plot";
import { builtIn, type Axis, type CurveKind } from "./engine";
import { liveInput } from "./live";
import { concernNames, concerns, describeConcern, suits } from "./names";
import { detach, setCurve, setKeys } from "./packet_edits";
import { PartFaults, PartHead, PartText } from "./part_form";
import { draft, edit, selection } from "./state";

type Knob = "slope" | "shape" | "rise" | "shift" | "threshold";

/** The numbers that each curve heeds, with the range of each one's slider. Any number may be typed. */
const knobs: Record<CurveKind, [Knob, number, number][]> = {
  linear: [["slope", -4, 4], ["rise", -1, 2], ["shift", -1, 1]],
  polynomial: [["slope", -5, 5], ["shape", 0.1, 8], ["rise", -1, 2], ["shift", -1, 1]],
  logit: [["slope", -4, 4], ["shape", 1.1, 10], ["rise", -1, 1]],
  sine: [["slope", -4, 4], ["shape", -2, 2], ["rise", -1, 1], ["shift", -1, 1]],
  boolean: [["threshold", 0, 1]],
};

const titled = (word: string) => word[0].toUpperCase() + word.slice(1);

function LivePlot({ axis, action, set }: { axis: Axis; action?: string; set(values: JsonObject, gesture: string): void }) {
  const onChange = (moved: Axis, handle: string) => {
    const keys = ["from", "to", ...knobs[axis.curve].map(([knob]) => knob)] as const;
    const changed = keys.filter((key) => moved[key] !== axis[key]);
    if (changed.length > 0) set(Object.fromEntries(changed.map((key) => [key, moved[key]])), `handle ${handle}`);
  };
  return <CurvePlot axis={axis} input={liveInput(axis, action)} onChange={onChange} />;
}

export function AxisForm({ axis, action }: { axis: Axis; action?: string }) {
  const { name } = axis;
  const { actions } = draft.value.mind;
  const set = (values: JsonObject, gesture?: string) => edit((now) => setKeys(now, "axes", name, values), gesture);
  const concern = concerns().find((each) => each.name === axis.concern);
  const others = actions.filter((each) => !each.axes.includes(name) && suits(axis.concern, each.target)).map((each) => each.name);
  const step = 10 ** Math.floor(Math.log10(Math.abs(axis.to - axis.from) || 1) - 1);
  return (
    <>
      <PartHead key={name} part="axes" entry={axis} />
      <PartText part="axes" entry={axis} field="concern" label="Concern" options={concernNames()} placeholder={name} />
      {concern && <p class="note">{describeConcern(concern)}</p>}
      <LivePlot axis={axis} action={action} set={set} />
      <PartFaults part="axes" name={name} />
      <Select label="Curve" value={axis.curve} options={builtIn().curves} onChange={(curve) => edit((now) => setCurve(now, name, curve))} />
      {knobs[axis.curve].map(([knob, min, max]) => (
        <OpenSlider key={knob} label={titled(knob)} value={axis[knob]} min={min} max={max} onChange={(value) => set({ [knob]: value }, knob)} />
      ))}
      {axis.curve === "boolean" && <Checkbox label="Score 1 past the threshold" checked={axis.above} onChange={(above) => set({ above })} />}
      <div class="pair">
        <NumberField label="From" hint="The concern's value at the start of the curve" value={axis.from} step={step} onChange={(from) => set({ from }, "from")} />
        <NumberField label="To" hint="The concern's value at the end of the curve" value={axis.to} step={step} onChange={(to) => set({ to }, "to")} />
      </div>
      <PartText part="axes" entry={axis} field="about" label="About" />
      <FormGroup title="Used by">
        {actions.filter((each) => each.axes.includes(name)).map((user) => (
          <div key={user.name} class="row listed">
            <button type="button" class="text-button grow clip" onClick={() => (selection.value = { part: "actions", name: user.name })}>
              {user.name}
            </button>
            <IconButton icon="close" label={`Take it from ${user.name}`} onClick={() => edit((now) => detach(now, user.name, name))} />
          </div>
        ))}
        <Combobox
          bare
          label="Add it to an action"
          placeholder="Add it to an action…"
          value=""
          options={others}
          onChange={(user) => actions.some((each) => each.name === user) && place({ kind: "axis", name }, user)}
        />
      </FormGroup>
    </>
  );
}
