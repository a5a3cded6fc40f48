// The tools that add to a level, and their options.
import { signal, type Signal } from "@preact/signals";
import type { LevelJson, Position } from "../engine/level_json";
import type { Tool } from "../shell/plugin";
import { toolInHand } from "../shell/registry";
import { Combobox, NumberField, Segmented, Select } from "../widgets";
import { add, freshName, type Outcome } from "./changes";
import { openGap } from "./door_gaps";
import { drawingTool, type Form } from "./drawing";
import { cancelGesture } from "./history";
import { blockKeys, wallKinds, withKeys, type List, type WallKind } from "./items";
import { between, distance, headingTo, thickened, tidy } from "./plane";
import { markerKinds, wallKindOptions } from "./vocabulary";

const areaForm = signal<Form>("rectangle");
const wallForm = signal<Form>("line");
const wallKind = signal<WallKind>("solid");
const wallThickness = signal(0.4);
const markerKind = signal("spawn");

const lampHeight = 2.5; // Metres over the floor.
const coverHeight = 1.1; // Metres: over a crouching body's top, and under a standing guard's eyes.

const formNames = { line: "Line", rectangle: "Rectangle", polygon: "Polygon" };
const formsOf = (form: Signal<Form>) => (Object.keys(formNames) as (keyof typeof formNames)[]).slice(form === wallForm ? 0 : 1);

function setForm(form: Signal<Form>, value: Form) {
  cancelGesture();
  form.value = value;
}

function FormChoice({ form }: { form: Signal<Form> }) {
  const options = formsOf(form).map((value) => ({ value, label: formNames[value] }));
  return <Segmented<Form> label="Shape" value={form.value} options={options} onChange={(value) => setForm(form, value)} />;
}

const AreaOptions = () => <FormChoice form={areaForm} />;

function WallOptions() {
  return (
    <>
      <FormChoice form={wallForm} />
      <Select bare label="Kind of wall" value={wallKind.value} options={wallKindOptions} onChange={(kind) => (wallKind.value = kind)} />
      {wallForm.value === "line" && (
        <NumberField
          bare
          label="Thickness"
          hint="Thickness. 0 makes a thin wall."
          unit="m"
          min={0}
          max={10}
          step={0.1}
          value={wallThickness.value}
          onChange={(metres) => (wallThickness.value = metres)}
        />
      )}
    </>
  );
}

const MarkerOptions = () => (
  <Combobox bare label="Kind of marker" value={markerKind.value} options={markerKinds} onChange={(kind) => (markerKind.value = kind)} />
);

/** The choice of shape of the tool in hand, if it has one. */
export const formInHand = () =>
  toolInHand.value?.Options === WallOptions ? wallForm : toolInHand.value?.Options === AreaOptions ? areaForm : undefined;

export function nextForm() {
  const form = formInHand()!;
  const forms: Form[] = formsOf(form);
  setForm(form, forms[(forms.indexOf(form.value) + 1) % forms.length]);
}

const outline = (list: List, points: Position[], storey: number, keys = {}) => withKeys(list, keys, { elevation: storey || undefined, points });
const placed = ([x, y]: Position, height: number) => (height === 0 ? [x, y] : [x, y, tidy(height)]);
const facing = ([from, to]: Position[]) => (to ? { heading: headingTo(from, to) } : {});

/** A wall for each stretch. Thick ones reach past a bend, so that its outside has no notch. */
function stretches(points: Position[], thickness: number): Position[][] {
  const closed = distance(points[0], points.at(-1)!) === 0;
  const past = (index: number) => (closed || (index > 0 && index < points.length - 1) ? thickness / 2 : 0);
  return points
    .slice(1)
    .map((to, index) => (thickness > 0 ? thickened([points[index], to], thickness, past(index), past(index + 1)) : [points[index], to]));
}

function addWalls(level: LevelJson, points: Position[], storey: number): Outcome {
  const outlines = wallForm.value === "line" ? stretches(points, wallThickness.value) : [points];
  return add(
    level,
    "walls",
    outlines.map((each) => outline("walls", each, storey, blockKeys(wallKinds[wallKind.value]))),
  );
}

function addDoor(level: LevelJson, [first, second]: Position[], storey: number): Outcome {
  const [opened, [from, to]] = openGap(level, storey, [first, second]);
  return add(opened, "doors", [{ from: placed(from, storey), to: placed(to, storey) }]);
}

function addCover(level: LevelJson, [a, b, c]: Position[], storey: number): Outcome {
  return add(level, "obstacles", [{ position: placed(between(a, c), storey), size: [tidy(distance(a, b)), tidy(distance(b, c)), coverHeight] }]);
}

function addZone(level: LevelJson, points: Position[], storey: number): Outcome {
  const name = freshName(level, "zone");
  return add(add(level, "regions", [outline("regions", points, storey, { name })])[0], "guards", [{ zone: [name] }]);
}

function addPost(level: LevelJson, points: Position[], storey: number): Outcome {
  return add(level, "guards", [{ post: { position: placed(points[0], storey), ...facing(points) } }]);
}

const area = () => areaForm.value;

export const drawingTools: Tool[] = [
  drawingTool(
    { id: "edit.floor", title: "Floor", icon: "floor", key: "F", Options: AreaOptions },
    { noun: "a floor", form: area, live: true, make: (level, points, storey) => add(level, "floors", [outline("floors", points, storey)]) },
  ),
  drawingTool(
    { id: "edit.wall", title: "Wall", icon: "wall", key: "W", Options: WallOptions },
    { noun: "a wall", form: () => wallForm.value, live: true, make: addWalls },
  ),
  drawingTool({ id: "edit.door", title: "Door", icon: "door", key: "D" }, { noun: "a door", form: () => "span", make: addDoor }),
  drawingTool(
    { id: "edit.cover", title: "Low cover", icon: "crate", key: "C" },
    { noun: "low cover", form: () => "rectangle", live: true, make: addCover },
  ),
  drawingTool(
    { id: "edit.light", title: "Light", icon: "light", key: "L", hint: "Click to hang a light. Alt turns snapping off." },
    {
      noun: "a light",
      form: () => "point",
      make: (level, [point], storey) => add(level, "lights", [{ position: placed(point, storey + lampHeight) }]),
    },
  ),
  drawingTool(
    { id: "edit.marker", title: "Marker", icon: "marker", key: "M", Options: MarkerOptions },
    {
      noun: "a marker",
      form: () => "point",
      make: (level, points, storey) => add(level, "markers", [{ kind: markerKind.value, position: placed(points[0], storey), ...facing(points) }]),
    },
  ),
  drawingTool(
    { id: "edit.region", title: "Region", icon: "region", key: "R", Options: AreaOptions },
    {
      noun: "a named region",
      form: area,
      make: (level, points, storey) => add(level, "regions", [outline("regions", points, storey, { name: freshName(level, "room") })]),
    },
  ),
  drawingTool(
    { id: "edit.zone", title: "Zone", icon: "zone", key: "Z", Options: AreaOptions },
    { noun: "a guard's zone", form: area, make: addZone },
  ),
  drawingTool({ id: "edit.post", title: "Post", icon: "post", key: "O" }, { noun: "a guard's post", form: () => "point", make: addPost }),
  drawingTool(
    { id: "edit.route", title: "Route", icon: "route", key: "U" },
    {
      noun: "a guard's route",
      form: () => "loop",
      make: (level, points, storey) => add(level, "guards", [{ route: points.map((point) => placed(point, storey)) }]),
    },
  ),
];
