// How the tools that draw take their points from the pointer, or from the crosshair.
import { signal } from "@preact/signals";
import type { LevelJson, Position } from "../engine/level_json";
import type { Tool } from "../shell/plugin";
import { storey } from "../state/level";
import { boxAround } from "../view/outlines";
import type { ViewPointer } from "../view/overlay";
import type { Outcome } from "./changes";
import { beginGesture, cancelGesture, commit, preview, settled } from "./history";
import { finishTyping, marks, pointerAt } from "./marks";
import { grip } from "./picking";
import { distance, rectangle, type Edge } from "./plane";
import { snap } from "./snapping";

/**
 * - `point`: a click. A drag from there gives a second point, for it to face.
 * - `span`, `rectangle`: a drag, or two clicks.
 * - `line`, `loop`, `polygon`: a click for each point. A loop is a line that comes back to its start.
 */
export type Form = "point" | "span" | "rectangle" | "line" | "loop" | "polygon";

export interface Drawer {
  /** Such as "a wall". */
  noun: string;
  form(): Form;
  /** The level is rebaked with a rectangle while it is being drawn. */
  live?: boolean;
  /** A rectangle comes as its four corners. */
  make(level: LevelJson, points: Position[], storey: number): Outcome;
}

const drawing = signal<{ drawer: Drawer; points: Position[]; storey: number } | undefined>(undefined);
/** Where the button went down, while it is. */
let pressed: Position | undefined;
let previewed = "";

const hints: Record<Form, string> = {
  point: "Click to place %. Drag to turn it.",
  span: "Drag along a wall or across a gap, or click each post, for %.",
  rectangle: "Drag, or click two corners, for %.",
  line: "Click each point of %, and the last again to finish.",
  loop: "Click each stop of %, and the first or the last again to finish.",
  polygon: "Click each corner of %, and the first or the last again to finish.",
};

function forget() {
  drawing.value = pressed = undefined;
  previewed = "";
  marks.value = {};
}

/** The points of what would be made, or nothing while they are too few or enclose nothing. */
function figure(form: Form, points: Position[]): Position[] | undefined {
  if (form === "point") return points;
  if (points.length < (form === "polygon" ? 3 : 2) || distance(points[0], points[1]) === 0) return undefined;
  if (form !== "rectangle") return points;
  return points[0][0] !== points[1][0] && points[0][1] !== points[1][1] ? rectangle(boxAround(points)) : undefined;
}

export const canFinish = () =>
  !!drawing.value && drawing.value.drawer.form() !== "point" && !!figure(drawing.value.drawer.form(), drawing.value.points);

export function finishDrawing(points = drawing.value!.points) {
  const { drawer, storey: elevation } = drawing.value!;
  const made = figure(drawer.form(), points);
  if (made) commit(`Add ${drawer.noun}`, ...drawer.make(settled.value, made, elevation));
}

function aim(drawer: Drawer, pointer: ViewPointer) {
  const from = drawer.form() === "rectangle" ? undefined : drawing.value?.points.at(-1);
  const first = drawing.value?.points[0];
  const closes = first && drawing.value!.points.length > 2 && distance(first, [...pointer.point]) < (grip / 2) * pointer.metresPerPixel;
  return closes ? { point: first, to: "corner" as const } : snap(settled.value, pointer, { from });
}

function show(drawer: Drawer, pointer: ViewPointer) {
  const snapped = aim(drawer, pointer);
  if (!drawing.value) return void (marks.value = { snap: snapped });
  const form = drawer.form();
  const points = [...drawing.value.points, snapped.point];
  if (form !== "rectangle")
    return void (marks.value = { snap: snapped, line: points, measured: form === "point" ? [] : [points.slice(-2) as unknown as Edge] });
  const [a, b, c, d] = rectangle(boxAround(points));
  marks.value = {
    snap: snapped,
    line: [a, b, c, d, a],
    measured: [
      [a, b],
      [b, c],
    ],
  };
  if (!drawer.live || previewed === snapped.point.join()) return;
  previewed = snapped.point.join();
  const made = figure(form, points);
  preview(made ? drawer.make(settled.value, made, drawing.value.storey)[0] : settled.value, []);
}

function press(drawer: Drawer, pointer: ViewPointer) {
  finishTyping();
  const { point } = aim(drawer, pointer);
  const form = drawer.form();
  if (!drawing.value) {
    beginGesture(forget);
    drawing.value = { drawer, points: [point], storey: storey.value };
    pressed = [...pointer.point];
    return;
  }
  const { points } = drawing.value;
  if (form === "span" || form === "rectangle") finishDrawing([points[0], point]);
  else if (distance(point, points.at(-1)!) === 0) finishDrawing();
  else if (distance(point, points[0]) === 0) finishDrawing(form === "line" ? [...points, point] : points);
  else drawing.value = { ...drawing.value, points: [...points, point] };
}

function release(drawer: Drawer, pointer: ViewPointer) {
  const start = pressed;
  pressed = undefined;
  if (!start || !drawing.value) return;
  const dragged = distance(start, [...pointer.point]) > 0.75 * grip * pointer.metresPerPixel;
  const ends = [drawing.value.points[0], aim(drawer, pointer).point];
  const form = drawer.form();
  if (form === "point") finishDrawing(dragged && distance(ends[0], ends[1]) > 0 ? ends : [ends[0]]);
  else if (dragged && form !== "polygon" && form !== "loop") finishDrawing(ends);
}

function takeBack(event: KeyboardEvent): boolean {
  const undoes = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
  if (!drawing.value || !(undoes || event.key === "Backspace" || event.key === "Delete")) return false;
  const points = drawing.value.points.slice(0, -1);
  if (points.length === 0) cancelGesture();
  else {
    drawing.value = { ...drawing.value, points };
    marks.value = { line: points };
  }
  return true;
}

export function drawingTool(tool: Tool, drawer: Drawer): Tool {
  return {
    cursor: "crosshair",
    hint: () =>
      `${hints[drawer.form()].replace("%", drawer.noun)} ${drawing.value ? "Backspace takes a point back, and Esc drops it." : "Alt turns snapping off."}`,
    down: (pointer) => press(drawer, pointer),
    move(pointer) {
      pointerAt.value = pointer.point.slice(0, 2);
      show(drawer, pointer);
    },
    up: (pointer) => release(drawer, pointer),
    keyDown: takeBack,
    out() {
      pointerAt.value = undefined;
      if (!drawing.value) marks.value = {};
    },
    leave() {
      cancelGesture();
      forget();
    },
    ...tool,
  };
}
