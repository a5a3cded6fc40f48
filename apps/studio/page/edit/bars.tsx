// The editor's small parts: its options over the viewport, its status, and the card for a level that does not bake.
import type { Signal } from "@preact/signals";
import { runCommand } from "../shell/registry";
import { world } from "../state/level";
import { workspace } from "../state/view";
import { Button, Checkbox, Icon, IconButton, NumberField, Popover, Section } from "../widgets";
import { partsNamed, reveal } from "./actions";
import { announcement, busy, future, past, settled, undo } from "./history";
import { behind, costs, fault, shownLayers } from "./rebaking";
import { gridStep, snapsTo } from "./snapping";

const Switch = ({ label, setting }: { label: string; setting: Signal<boolean> }) => (
  <Checkbox label={label} checked={setting.value} onChange={(on) => (setting.value = on)} />
);

const snapLabel = () => (snapsTo.grid.value ? `Snap ${gridStep.value} m` : snapsTo.corners.value || snapsTo.edges.value ? "Snap" : "No snap");

const legend = [
  { layer: "floor", label: "Navigation mesh", strokes: "M2 16 10 4l8 12zM10 4l1 12" },
  { layer: "skeleton", label: "Skeleton", strokes: "M2 15l6-5h10M8 10 4 4" },
  { layer: "hiding_spots", label: "Hiding spots", strokes: "M7 5.5v9l8-4.5z" },
] as const;

/** Says what each mark on the level is, and turns it off. */
export function Legend() {
  return (
    <Section title="Baked from it">
      {legend.map(({ layer, label, strokes }) => (
        <Checkbox key={layer} label={label} checked={shownLayers[layer].value} onChange={(on) => (shownLayers[layer].value = on)}>
          <svg class={`icon baked-swatch ${layer}`} viewBox="0 0 20 20" aria-hidden="true">
            <path d={strokes} />
          </svg>
        </Checkbox>
      ))}
    </Section>
  );
}

export function EditOptions() {
  const named = (verb: string, steps: typeof past) => (steps.value.length > 0 ? `${verb}: ${steps.value.at(-1)!.label.toLowerCase()}` : verb);
  return (
    <div class="edit-options">
      <IconButton icon="undo" label={named("Undo", past)} keys="Mod+Z" disabled={past.value.length === 0} onClick={() => runCommand("edit.undo")} />
      <IconButton
        icon="redo"
        label={named("Redo", future)}
        keys="Mod+Shift+Z"
        disabled={future.value.length === 0}
        onClick={() => runCommand("edit.redo")}
      />
      <Popover label={snapLabel()} icon="snap" kind="quiet">
        <div class="stack edit-popover">
          <NumberField label="Grid" unit="m" min={0.01} max={100} step={0.05} value={gridStep.value} onChange={(step) => (gridStep.value = step)} />
          <Switch label="Snap to the grid" setting={snapsTo.grid} />
          <Switch label="Snap to corners" setting={snapsTo.corners} />
          <Switch label="Snap to edges" setting={snapsTo.edges} />
          <p class="note">Hold Alt or Ctrl to snap to nothing.</p>
        </div>
      </Popover>
    </div>
  );
}

export function WhyNotEditable() {
  const why = world.value?.flat
    ? "Only flat levels with z up can be drawn."
    : "Only flat levels can be drawn. This one reloads when its file changes.";
  return <span class="note">{why}</span>;
}

export function BakeStatus() {
  const cost = costs.value.at(-1);
  return (
    <>
      <span class="bake-status number">
        {behind.value ? "Waiting to rebake" : fault.value ? "Does not bake" : cost === undefined ? "Baked" : `Rebaked in ${cost.toFixed(0)} ms`}
      </span>
      <span class="unseen" role="status">
        {announcement.value}
      </span>
    </>
  );
}

export function FaultCard() {
  const text = fault.value;
  if (!text) return null;
  const parts = partsNamed(settled.value, [text]);
  const select = () => {
    workspace.value = "edit";
    reveal(parts);
  };
  return (
    <div class={busy.value ? "bake-fault card row passive" : "bake-fault card row"} role="alert">
      <Icon name="error" />
      <div class="grow">
        <strong>{`This does not bake: ${text}.`}</strong>
        <p class="note">The guards keep the last world that did.</p>
      </div>
      {!busy.value && parts.length > 0 && <Button onClick={select}>Select it</Button>}
      {!busy.value && past.value.length > 0 && <Button onClick={undo}>Undo</Button>}
    </div>
  );
}
