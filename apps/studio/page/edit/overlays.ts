// What the Edit workspace paints over the level: what was baked, the selection, and the marks of the tool in hand.
import { computed } from "@preact/signals";
import type { Light, Marker, Position } from "../engine/level_json";
import { wordsPerPolygon, type Sketch } from "../engine/sketch";
import { level } from "../state/level";
import { boxAround } from "../view/outlines";
import type { Overlay, Pixel, Plan } from "../view/overlay";
import { paintLabel, textScale } from "../view/paint_figures";
import { paintSketch } from "../view/paint_sketch";
import { paintIcon } from "../view/paint_things";
import { ink, palette } from "../widgets";
import { cornersBy, regionsOf, takesCorners, wholes } from "./changes";
import { selection } from "./history";
import { idOf, isOutline, itemAt, shapeAt, type Part } from "./items";
import { marks } from "./marks";
import { hasRoomForHandles, shortestSplit, withHandles } from "./picking";
import { between, distance, edgeAt, edgeCount, rectangle, within, type Edge } from "./plane";
import { problems } from "./problems";
import { bakedSketch, behind } from "./rebaking";

const mostHandles = 1500; // In view at once. With more, they wait for a closer look.
const viewOf = (plan: Plan) => boxAround([plan.toMetres([0, 0]), plan.toMetres([plan.width, plan.height])]);

/** Each inner edge is in two polygons, which run it opposite ways, so only one way is stroked. */
function paintMesh(plan: Plan, { polygons, corners }: Sketch) {
  const { context } = plan;
  const [left, low, right, high] = viewOf(plan);
  plan.inMetres(() => {
    context.lineWidth = 1 / plan.pixelsPerMetre;
    context.strokeStyle = "#33455c";
    for (let at = 0; at < polygons.length; at += wordsPerPolygon) {
      const [first, count] = [polygons[at], polygons[at + 1]];
      if (!plan.shows(corners[3 * first + 2])) continue;
      context.beginPath();
      for (let corner = 0; corner < count; corner++) {
        const [from, to] = [3 * (first + corner), 3 * (first + ((corner + 1) % count))];
        const [x, y, toX, toY] = [corners[from], corners[from + 1], corners[to], corners[to + 1]];
        if ((toX - x || toY - y) < 0 || toX < left || x > right || Math.max(y, toY) < low || Math.min(y, toY) > high) continue;
        context.moveTo(x, y);
        context.lineTo(toX, toY);
      }
      context.stroke();
    }
  });
}

function trace({ context, toPixel }: Plan, points: readonly Position[], closed: boolean) {
  context.beginPath();
  for (const point of points) context.lineTo(...toPixel(point));
  if (closed) context.closePath();
}

function ring({ context }: Plan, at: Pixel, radius: number) {
  context.beginPath();
  context.arc(...at, radius, 0, 2 * Math.PI);
}

function paintItem(plan: Plan, part: Part, width: number) {
  const { context } = plan;
  const json = level.value!.json;
  const item = itemAt(json, part);
  if (!item) return;
  const { rim, height } = shapeAt(json, part);
  if (part.list === "guards") for (const region of regionsOf(json, item)) paintItem(plan, region, width);
  if (!rim.some((_, corner) => plan.shows(height(corner)))) return;
  if (rim.length === 1) ring(plan, plan.toPixel(rim[0]), 12 * textScale());
  else trace(plan, rim, true);
  context.fillStyle = `${ink.accent}${part.list === "floors" ? "0c" : "22"}`;
  if (isOutline(part.list) || rim.length === 1) context.fill();
  context.strokeStyle = palette.white;
  context.lineWidth = width;
  context.stroke();
  if (part.list === "lights") {
    ring(plan, plan.toPixel(rim[0]), ((item as Light).range ?? 8) * plan.pixelsPerMetre);
    context.lineWidth = 0.5;
    context.stroke();
  }
  if (part.list === "markers" && (item as Marker).heading !== undefined) {
    const angle = ((item as Marker).heading! * Math.PI) / 180;
    const out = (pixels: number) => [Math.cos, Math.sin].map((way, axis) => rim[0][axis] + (way(angle) * pixels * textScale()) / plan.pixelsPerMetre);
    trace(plan, [out(12), out(24)], false);
    context.stroke();
  }
}

/** A corner is a square, which is larger and filled once it is selected. A dot in mid edge makes a new one. */
function paintHandles(plan: Plan) {
  const { context } = plan;
  const json = level.value!.json;
  const view = viewOf(plan);
  const chosen = cornersBy(selection.value);
  const gripped = new Set(withHandles(selection.value).map(idOf));
  context.lineWidth = 1.25;
  for (const part of wholes(selection.value)) {
    const { points, height } = shapeAt(json, part);
    const roomy = gripped.has(idOf(part)) && hasRoomForHandles(shapeAt(json, part), plan.pixelsPerMetre);
    const all = roomy && points.filter((point) => within(view, point)).length <= mostHandles;
    const corners = chosen.get(idOf(part));
    for (let edge = 0; all && takesCorners(json, part) && edge < edgeCount(points); edge++) {
      const ends = edgeAt(points, edge);
      if (distance(...ends) * plan.pixelsPerMetre < shortestSplit || !plan.shows(height(edge))) continue;
      ring(plan, plan.toPixel(between(...ends)), 2.5 * textScale());
      context.fillStyle = ink.accent;
      context.fill();
    }
    points.forEach((point, corner) => {
      const selected = corners?.has(corner);
      if (!(all || selected) || !within(view, point) || !plan.shows(height(corner))) return;
      const [x, y] = plan.toPixel(point);
      const half = (selected ? 5 : 3) * textScale();
      [context.fillStyle, context.strokeStyle] = selected ? [ink.accent, palette.white] : [ink.ground, palette.white];
      context.fillRect(x - half, y - half, 2 * half, 2 * half);
      context.strokeRect(x - half, y - half, 2 * half, 2 * half);
    });
  }
}

function paintLength(plan: Plan, [from, to]: Edge) {
  const metres = distance(from, to);
  if (metres === 0) return;
  const [[fromX, fromY], [toX, toY]] = [plan.toPixel(from), plan.toPixel(to)];
  const reach = textScale() / Math.hypot(toX - fromX, toY - fromY);
  const at: Pixel = [
    (fromX + toX) / 2 + 28 * reach * Math.abs(toY - fromY),
    (fromY + toY) / 2 - 13 * reach * (toX - fromX) * (toY >= fromY && toX !== fromX ? 1 : -1),
  ];
  paintLabel(plan, `${Number(metres.toFixed(2))} m`, at, palette.white, 12);
}

function paintMarks(plan: Plan) {
  const { context } = plan;
  const { snap, hovered, line, measured = [], box } = marks.value;
  if (hovered) paintItem(plan, hovered, 0.75);
  context.strokeStyle = ink.accent;
  context.fillStyle = `${ink.accent}18`;
  context.lineWidth = 2;
  if (line) {
    trace(plan, line, false);
    context.stroke();
  }
  context.lineWidth = 1;
  context.setLineDash([4, 4]);
  for (const dashed of box ? [rectangle(box)] : measured) {
    trace(plan, dashed, box !== undefined);
    context.fill();
    context.stroke();
  }
  context.setLineDash([]);
  if (snap) {
    // A square on a corner, a diamond on an edge, and otherwise a small cross.
    const shapes = { corner: "M-7-7H7V7H-7Z", edge: "M0-8 8 0 0 8-8 0Z", free: "M-5 0H5M0-5V5" };
    context.save();
    context.translate(...plan.toPixel(snap.point));
    context.strokeStyle = snap.to ? palette.yellow : palette.white;
    context.lineWidth = 1.5;
    context.stroke(new Path2D(shapes[snap.to ?? "free"]));
    context.restore();
  }
  for (const edge of measured) paintLength(plan, edge);
}

function paintSelection(plan: Plan) {
  for (const part of wholes(selection.value)) paintItem(plan, part, 1.5);
  paintHandles(plan);
}

function paintProblems(plan: Plan) {
  for (const { position } of problems.value ?? [])
    if (position && plan.shows(position[2])) paintIcon(plan.context, "warning", plan.toPixel(position), 15 * textScale(), palette.orange);
}

/** A large one is put away while it is out of date, so that a drag does not wait for it to be painted. */
const baked = computed(() => (behind.value && (bakedSketch.value?.polygonCount ?? 0) > 2000 ? undefined : bakedSketch.value));
const bakedLines = computed(() => baked.value && { ...baked.value, polygonCount: 0, polygons: new Uint32Array() });

/** Dimmed, since there are many hiding spots and the level must show through. */
function paintBaked(plan: Plan) {
  plan.context.globalAlpha = 0.62;
  if (bakedLines.value) paintSketch(plan, bakedLines.value, 1.25);
}

export const editOverlays: Overlay[] = [
  { id: "edit.mesh", order: 5, still: true, paint: (plan) => baked.value && paintMesh(plan, baked.value) },
  { id: "edit.baked", order: 19, still: true, paint: paintBaked },
  { id: "edit.problems", order: 30, still: true, paint: paintProblems },
  { id: "edit.selection", order: 38, still: true, paint: paintSelection },
  { id: "edit.marks", paint: paintMarks },
];
