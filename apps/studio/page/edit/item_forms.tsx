// The forms for items. Each shows the values of the first that is selected, and sets them on all.
import { asStop, type Door, type Marker, type Obstacle, type Orders, type Region } from "../engine/level_json";
import { storey } from "../state/level";
import { camera } from "../state/view";
import { Checkbox, Combobox, Field, NumberField, Segmented, Select, TextField } from "../widgets";
import { changeEach, rename, setKeys, wholes } from "./changes";
import { commit, settled } from "./history";
import { blockKeys, blocksOf, itemsOf, keysOf, ordersKind, stopsOf, wallKindOf, wallKinds, withKeys, withStops } from "./items";
import type { Blocks, Item, List, Part, WallKind } from "./items";
import { toGrid } from "./snapping";
import { heading, markerKinds, settings, wallKindOptions, type Setting } from "./vocabulary";

interface FormProps {
  parts: readonly Part[];
  item: Item;
}

const set = (parts: readonly Part[], label: string, keys: Record<string, unknown>) =>
  commit(`Set ${label.toLowerCase()}`, setKeys(settled.value, parts, keys));
const namesIn = (list: List) => [...new Set(itemsOf(settled.value, list).flatMap((item) => (item as Region).name || []))];

function SettingField({ parts, item, setting: { key, usual, ...field } }: FormProps & { setting: Setting }) {
  const value = keysOf(item)[key] ?? usual;
  const onChange = (next: number | boolean) => set(parts, field.label, { [key]: next === usual ? undefined : next });
  return typeof usual === "boolean" ? (
    <Checkbox {...field} checked={value as boolean} onChange={onChange} />
  ) : (
    <NumberField {...field} value={value as number} onChange={onChange} />
  );
}

function WallForm({ parts, item }: FormProps) {
  const blocks = blocksOf(item);
  const kind = wallKindOf(item) ?? "other";
  const options = [...wallKindOptions, ...(kind === "other" ? [{ value: "other" as const, label: "Other" }] : [])];
  const flip = (which: number, on: boolean) => set(parts, "what it blocks", blockKeys(blocks.with(which, on) as unknown as Blocks));
  return (
    <>
      <Select<WallKind | "other">
        label="Kind"
        value={kind}
        options={options}
        onChange={(next) => next !== "other" && set(parts, "kind", blockKeys(wallKinds[next]))}
      />
      {["movement", "sight", "sound"].map((what, which) => (
        <Checkbox key={what} label={`Blocks ${what}`} checked={blocks[which]} onChange={(on) => flip(which, on)} />
      ))}
    </>
  );
}

function DoorForm({ parts, item }: FormProps) {
  const { locked, open, key = "" } = item as Door;
  const onState = (state: string) => set(parts, "state", { open: state === "Open" || undefined, locked: state === "Locked" || undefined });
  return (
    <>
      <Field label="Starts">
        <Segmented label="Starts" value={locked ? "Locked" : open ? "Open" : "Shut"} options={["Open", "Shut", "Locked"]} onChange={onState} />
      </Field>
      {(locked || key) && (
        <Combobox
          label="Key"
          placeholder="A marker's name"
          value={key}
          options={namesIn("markers")}
          onChange={(name) => set(parts, "key", { key: name || undefined })}
        />
      )}
    </>
  );
}

function MarkerForm({ parts, item }: FormProps) {
  return (
    <Combobox
      label="Kind"
      value={(item as Marker).kind ?? ""}
      options={markerKinds}
      onChange={(kind) => set(parts, "kind", { kind: kind || undefined })}
    />
  );
}

function ObstacleForm({ parts, item }: FormProps) {
  const sizeOf = (obstacle: Item) => (obstacle as Obstacle).size ?? [1, 1, 1];
  const resize = (axis: number, metres: number) =>
    commit(
      "Set size",
      changeEach(settled.value, parts, (each) => ({ ...each, size: sizeOf(each).with(axis, metres) })),
    );
  return (
    <>
      {["Length", "Width", "Height"].map((label, axis) => (
        <NumberField
          key={label}
          label={label}
          unit="m"
          min={0.001}
          max={1e4}
          step={0.1}
          value={sizeOf(item)[axis]}
          onChange={(metres) => resize(axis, metres)}
        />
      ))}
    </>
  );
}

/** A post or a route starts from what the guard had, or else from the middle of the view. */
function reorder(orders: Orders, kind: string): Item {
  const { x, y } = camera.pose.value;
  const stop = stopsOf(orders)[0] ?? [toGrid(x), toGrid(y), ...(storey.value ? [storey.value] : [])];
  const second = asStop(stop).position.with(0, toGrid(asStop(stop).position[0] + 3));
  const given = { zone: namesIn("regions").slice(0, 1), post: stop, route: [stop, second] };
  return withKeys("guards", orders, Object.fromEntries(Object.entries(given).map(([key, value]) => [key, key === kind ? value : undefined])));
}

function StopForm({ parts, item }: FormProps) {
  const orders = item as Orders;
  const number = orders.post ? 0 : parts[0].corner;
  if (number === undefined) return <p class="note">Select a stop, by a click or with ] and [, to give it a wait and a heading.</p>;
  const stop = asStop(stopsOf(orders)[number]);
  const change = (label: string, keys: Record<string, unknown>) => {
    const restop = (guard: Item, corners?: Set<number>) =>
      stopsOf(guard).map((each, at) => (corners?.has(at) === false ? each : (withKeys("guards", asStop(each), keys) as typeof stop)));
    commit(
      label,
      changeEach(settled.value, parts, (guard, _, corners) => withStops(guard, restop(guard, corners))),
    );
  };
  return (
    <>
      {!orders.post && (
        <NumberField
          label="Wait"
          unit="s"
          min={0}
          max={3600}
          value={stop.wait ?? 0}
          onChange={(wait) => change("Set wait", { wait: wait || undefined })}
        />
      )}
      <Checkbox
        label="Faces one way"
        checked={stop.heading !== undefined}
        onChange={(on) => change("Set heading", { heading: on ? 0 : undefined })}
      />
      {stop.heading !== undefined && (
        <NumberField {...heading} value={stop.heading} onChange={(degrees) => change("Set heading", { heading: degrees })} />
      )}
    </>
  );
}

function GuardForm({ parts, item }: FormProps) {
  const { zone = [] } = item as Orders;
  const kind = ordersKind(item);
  const names = [...new Set([...namesIn("regions"), ...zone])];
  const options = [
    { value: "everywhere", label: "Patrols everywhere" },
    { value: "zone", label: "Patrols a zone", disabled: names.length === 0 },
    { value: "post", label: "Stands at a post" },
    { value: "route", label: "Walks a route" },
  ];
  const onKind = (next: string) =>
    commit(
      "Set orders",
      changeEach(settled.value, parts, (guard) => reorder(guard, next)),
      wholes(parts),
    );
  const onRegion = (name: string, on: boolean) => {
    const next = on ? [...zone, name] : zone.filter((other) => other !== name);
    set(parts, "zone", { zone: next.length > 0 ? next : undefined, post: undefined, route: undefined });
  };
  return (
    <>
      <Select label="Orders" value={kind} options={options} onChange={onKind} />
      {kind === "zone" && (
        <div class="zone-names" role="group" aria-label="Regions of the zone">
          {names.map((name) => (
            <Checkbox key={name} label={name} checked={zone.includes(name)} onChange={(on) => onRegion(name, on)} />
          ))}
        </div>
      )}
      {(kind === "post" || kind === "route") && <StopForm parts={parts} item={item} />}
    </>
  );
}

const forms: Partial<Record<List, typeof WallForm>> = {
  walls: WallForm,
  doors: DoorForm,
  markers: MarkerForm,
  obstacles: ObstacleForm,
  guards: GuardForm,
};

/** `parts` are all of one list. */
export function ItemForm({ parts, item }: FormProps) {
  const { list } = parts[0];
  const Own = forms[list];
  const named = list !== "floors" && list !== "walls" && list !== "guards";
  return (
    <>
      {named && (
        <TextField
          label="Name"
          value={(item as Marker).name ?? ""}
          onChange={(name) => commit("Rename", rename(settled.value, parts, name.trim()))}
        />
      )}
      {Own && <Own parts={parts} item={item} />}
      {settings[list]?.map((setting) => (
        <SettingField key={setting.key} parts={parts} item={item} setting={setting} />
      ))}
    </>
  );
}
