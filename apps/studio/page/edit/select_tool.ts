// Selects, and drags items and their corners.
import { signal } from "@preact/signals";
import type { LevelJson, Position } from "../engine/level_json";
import type { Tool } from "../shell/plugin";
import { camera } from "../state/view";
import { boxAround } from "../view/outlines";
import type { ViewPointer } from "../view/overlay";
import { nudge } from "./actions";
import { insertCorner, move, takesCorners } from "./changes";
import { beginGesture, busy, cancelGesture, commit, preview, selection, settled } from "./history";
import { idOf, shapeAt, type Part } from "./items";
import { finishTyping, marks, pointerAt } from "./marks";
import { grip, handleAt, hitsAt, partsIn } from "./picking";
import { distance, edgeAt, nearestEdge, nearestOn, type Edge } from "./plane";
import { gridStep, snap } from "./snapping";

interface Drag {
  move(pointer: ViewPointer): void;
  finish(pointer: ViewPointer): void;
}

/** The button is down. It becomes a drag once the pointer has moved, and is otherwise a click. */
let press: { at: ViewPointer; start(): Drag; click(): void; drag?: Drag } | undefined;
const cursor = signal("default");
const slack = 4; // Pixels.

const flat = ({ point }: ViewPointer) => [point[0], point[1]];
const keyOf = (part: Part) => `${idOf(part)} ${part.corner}`;
const isSelected = (part: Part) => selection.value.some((other) => keyOf(other) === keyOf(part));
const hits = (pointer: ViewPointer) => hitsAt(settled.value, pointer.point[2], flat(pointer), pointer.metresPerPixel);
const handle = (pointer: ViewPointer) => handleAt(settled.value, selection.value, flat(pointer), pointer.metresPerPixel);
const whole = ({ list, index }: Part): Part => ({ list, index });

/** Corners and whole items are not mixed for one item. */
function toggle(part: Part) {
  const clashes = (other: Part) =>
    idOf(other) === idOf(part) && (other.corner === part.corner || other.corner === undefined || part.corner === undefined);
  selection.value = [...selection.value.filter((other) => !clashes(other)), ...(isSelected(part) ? [] : [part])];
}

function edgesAt(level: LevelJson, part: Part): Edge[] {
  const { points } = shapeAt(level, part);
  const corner = part.corner!;
  return [edgeAt(points, corner), ...(points.length > 2 ? [edgeAt(points, (corner + points.length - 1) % points.length)] : [])];
}

/** Moves `parts` of `level` so that `anchor`, which is one of their points, follows the pointer and snaps. */
function moving(label: string, level: LevelJson, parts: readonly Part[], anchor: Position, grabbed: ViewPointer): Drag {
  let moved = level;
  let last = anchor;
  return {
    move(pointer) {
      const wanted = [0, 1].map((axis) => anchor[axis] + pointer.point[axis] - grabbed.point[axis]);
      const snapped = snap(level, pointer, { point: wanted, moving: parts, from: anchor });
      if (distance(snapped.point, last) > 0) {
        last = snapped.point;
        moved = distance(last, anchor) > 0 ? move(level, parts, [last[0] - anchor[0], last[1] - anchor[1]]) : level;
        preview(moved, parts);
      }
      const few = parts.length <= 2 && parts.every((part) => part.corner !== undefined);
      marks.value = { snap: snapped, measured: few ? parts.flatMap((part) => edgesAt(moved, part)) : [[anchor, last]] };
    },
    finish: () => commit(label, moved, parts),
  };
}

function boxing(start: ViewPointer): Drag {
  const box = (pointer: ViewPointer) => boxAround([flat(start), flat(pointer)]);
  return {
    move: (pointer) => void (marks.value = { box: box(pointer) }),
    finish(pointer) {
      cancelGesture();
      const all = [...(start.shift ? selection.value : []), ...partsIn(settled.value, pointer.point[2], box(pointer))];
      selection.value = [...new Map(all.map((part) => [keyOf(part), part])).values()];
    },
  };
}

function pressAt(pointer: ViewPointer): Pick<NonNullable<typeof press>, "start" | "click"> {
  const level = settled.value;
  const choose = (part?: Part) => (pointer.shift ? part && toggle(part) : (selection.value = part ? [part] : []));
  const together = (part: Part) => (isSelected(part) ? selection.value : (selection.value = [part]));
  const held = handle(pointer);
  if (held?.edge !== undefined) {
    const start = () => moving("Add a corner", ...insertCorner(level, held.part, held.edge!, held.at), held.at, pointer);
    return { start, click: () => choose(held.part) };
  }
  if (held) return { start: () => moving("Move a corner", level, together(held.part), held.at, pointer), click: () => choose(held.part) };

  const under = hits(pointer);
  const chosen = under.findIndex((hit) => isSelected(whole(hit)));
  // A second click reaches what lies beneath.
  const clicked = under[!pointer.shift && selection.value.length === 1 && chosen >= 0 ? (chosen + 1) % under.length : 0];
  const click = () => choose(clicked && whole(clicked));
  const grabbed = under[chosen] && (!under[chosen].ground || under[0].ground) ? under[chosen] : under.find((hit) => !hit.ground);
  if (!grabbed || pointer.shift) return { start: () => boxing(pointer), click };
  const anchor = grabbed.shape.rim.reduce((best, point) => (distance(point, flat(pointer)) < distance(best, flat(pointer)) ? point : best));
  return { start: () => moving("Move", level, together(whole(grabbed)), anchor, pointer), click };
}

function hover(pointer: ViewPointer) {
  const held = handle(pointer);
  const hit = held ? undefined : hits(pointer).at(0);
  cursor.value = held ? (held.edge === undefined ? "move" : "copy") : hit && (!hit.ground || isSelected(whole(hit))) ? "move" : "default";
  const hovered = hit && !hit.ground ? whole(hit) : undefined;
  const shown = marks.value.hovered;
  if ((hovered && idOf(hovered)) !== (shown && idOf(shown))) marks.value = { hovered };
}

function forget() {
  press = undefined;
  marks.value = {};
}

const arrows: Record<string, Position> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export const selectTool: Tool = {
  id: "edit.select",
  title: "Select",
  icon: "select",
  key: "V",
  cursor: () => cursor.value,
  hint: () =>
    selection.value.length > 0
      ? "Drag it or its corners, or use the arrows. Shift keeps it straight, Alt turns snapping off, and Esc lets go."
      : "Click to select, or drag a box. Drag a wall, and the guards find a new way.",
  down(pointer) {
    finishTyping();
    cancelGesture();
    press = { at: pointer, ...pressAt(pointer) };
  },
  move(pointer) {
    pointerAt.value = flat(pointer);
    if (!press) return hover(pointer);
    if (!press.drag && distance(flat(pointer), flat(press.at)) > slack * pointer.metresPerPixel) {
      press.drag = press.start();
      beginGesture(forget);
    }
    press.drag?.move(pointer);
  },
  up(pointer) {
    if (press?.drag) press.drag.finish(pointer);
    else press?.click();
    forget();
  },
  doubleClick(pointer) {
    const level = settled.value;
    const hit = hits(pointer).find((other) => !other.ground && takesCorners(level, other));
    const near = hit && nearestEdge(hit.shape.points, flat(pointer), grip * pointer.metresPerPixel);
    if (!hit || !near) return;
    const edge = edgeAt(hit.shape.points, near.index);
    const point = nearestOn(edge, snap(level, pointer).point);
    if (edge.every((end) => distance(end, point) > grip * pointer.metresPerPixel))
      commit("Add a corner", ...insertCorner(level, hit, near.index, point));
  },
  keyDown(event) {
    const arrow = arrows[event.key];
    if (!arrow || press || busy.value || selection.value.length === 0 || event.ctrlKey || event.metaKey) return false;
    const step = gridStep.value * (event.altKey ? 0.1 : event.shiftKey ? 5 : 1);
    nudge([step * arrow[0], step * arrow[1] * camera.down.value]);
    return true;
  },
  out() {
    pointerAt.value = undefined;
    if (!press) marks.value = {};
  },
  leave() {
    cancelGesture();
    forget();
  },
};
