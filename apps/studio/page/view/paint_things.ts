// Paints what stands in a flat level: doors, lights, markers, obstacles, links and guards' orders.
import { asStop, type Door, type LevelJson, type Position } from "../engine/level_json";
import { icons, type IconName } from "../widgets/icons";
import { ink, palette } from "../widgets/palette";
import type { Pixel, Plan } from "./overlay";
import { paintLabel, textScale } from "./paint_figures";

export type DoorState = "open" | "closed" | "locked";

/** How a run has left a level's doors and lights, each in the level's order. */
export interface Fittings {
  doors?: readonly DoorState[];
  lights?: readonly boolean[];
  /** The game shows what lies at the markers, which would seem to be there still when it has been taken. */
  hidesMarkers?: boolean;
}

export const doorState = (door: Door, now?: DoorState): DoorState => now ?? (door.locked ? "locked" : door.open ? "open" : "closed");

const markerLooks = new Map<string, [IconName, string]>([
  ["spawn", ["flag", ink.text]],
  ["start", ["flag", ink.text]],
  ["goal", ["loot", palette.yellow]],
  ["loot", ["loot", palette.yellow]],
  ["coin", ["coin", palette.yellow]],
  ["key", ["key", palette.yellow]],
  ["locker", ["locker", ink.dim]],
  ["alarm", ["alarm", palette.purple]],
  ["camera", ["camera", palette.sky]],
  ["health", ["health", palette.green]],
  ["armor", ["guard", palette.sky]],
  ["weapon", ["target", palette.orange]],
]);

/** The icon and the colour for a kind of marker. */
export const markerLook = (kind = "") => markerLooks.get(kind) ?? (["marker", ink.dim] as [IconName, string]);

const iconPaths = new Map<IconName, Path2D>();

/** `size` pixels across, with a dark rim. */
export function paintIcon(context: CanvasRenderingContext2D, name: IconName, at: Pixel, size: number, colour: string) {
  if (!iconPaths.has(name)) iconPaths.set(name, new Path2D(icons[name]));
  const path = iconPaths.get(name)!;
  context.save();
  context.translate(at[0] - size / 2, at[1] - size / 2);
  context.scale(size / 20, size / 20);
  context.lineCap = context.lineJoin = "round";
  context.lineWidth = 4.5;
  context.strokeStyle = context.fillStyle = ink.rim;
  context.stroke(path);
  context.fill(path);
  context.lineWidth = 1.7;
  context.strokeStyle = colour;
  context.stroke(path);
  context.restore();
}

const iconSize = (plan: Plan) => Math.min(Math.max(0.85 * plan.pixelsPerMetre, 11), 20 * textScale());
const onStorey = <T extends { position: Position }>(plan: Plan, things: T[] = []) => things.filter(({ position }) => plan.shows(position[2]));

function line({ context }: Plan, pixels: Pixel[], colour: string, width: number, dashes: number[] = []) {
  context.beginPath();
  for (const pixel of pixels) context.lineTo(...pixel);
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.setLineDash(dashes);
  context.stroke();
  context.setLineDash([]);
}

function dot({ context }: Plan, at: Pixel, radius: number, colour: string) {
  context.beginPath();
  context.arc(...at, radius, 0, 2 * Math.PI);
  context.fillStyle = colour;
  context.fill();
}

/** An open door is dotted, a closed one is a bar, and a locked one has a padlock too. */
export function paintDoors(plan: Plan, level: LevelJson, states: readonly DoorState[] = []) {
  const thickness = Math.min(Math.max(0.2 * plan.pixelsPerMetre, 2.5), 9);
  level.doors?.forEach((door, index) => {
    if (!plan.shows(door.from[2])) return;
    const state = doorState(door, states[index]);
    const [from, to] = [door.from, door.to].map(plan.toPixel);
    if (state === "open") line(plan, [from, to], `${palette.orange}c0`, 1.5, [0.5, 4]);
    else line(plan, [from, to], state === "locked" ? palette.vermilion : palette.orange, thickness);
    for (const post of [from, to]) dot(plan, post, thickness / 2, state === "locked" ? palette.vermilion : palette.orange);
    if (state === "locked") paintIcon(plan.context, "lock", [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2], 0.9 * iconSize(plan), ink.text);
  });
}

export function paintLights(plan: Plan, level: LevelJson, states: readonly boolean[] = []) {
  level.lights?.forEach(({ position, on = true }, index) => {
    if (!plan.shows(position[2])) return;
    const at = plan.toPixel(position);
    const size = 0.85 * iconSize(plan);
    const lit = states[index] ?? on;
    paintIcon(plan.context, "light", at, size, lit ? "#ffe6a8" : "#6d798c");
    if (lit) dot(plan, [at[0], at[1] - 0.11 * size], 0.22 * size, "#ffe6a8");
  });
}

export function paintMarkers(plan: Plan, level: LevelJson, named: boolean) {
  const size = iconSize(plan);
  for (const { position, kind, name } of onStorey(plan, level.markers)) {
    const [icon, colour] = markerLook(kind);
    const [x, y] = plan.toPixel(position);
    paintIcon(plan.context, icon, [x, y], size, colour);
    if (named && name && plan.pixelsPerMetre > 36 * textScale()) paintLabel(plan, name, [x, y + size], ink.dim, 10);
  }
}

export function paintObstacles(plan: Plan, level: LevelJson) {
  const { context } = plan;
  for (const { position, size: [long, wide] = [1, 1], heading = 0, pushable } of onStorey(plan, level.obstacles)) {
    plan.inMetres(() => {
      context.translate(position[0], position[1]);
      context.rotate((heading * Math.PI) / 180);
      const [x, y] = [long / 2, wide / 2];
      const box = new Path2D(`M${-x} ${-y}H${x}V${y}H${-x}Z${pushable ? `L${x} ${y}M${x} ${-y}L${-x} ${y}` : ""}`);
      context.fillStyle = "#4a4438";
      context.strokeStyle = "#a89a7c";
      context.lineWidth = 1 / plan.pixelsPerMetre;
      context.fill(box);
      context.stroke(box);
    });
  }
}

export function paintLinks(plan: Plan, level: LevelJson) {
  for (const { from, to } of level.links ?? []) {
    const ends = [from, to].filter((end) => plan.shows(end[2])).map(plan.toPixel);
    if (ends.length === 2) line(plan, ends, palette.purple, 1.25, [5, 4]);
    for (const end of ends) paintIcon(plan.context, "link", end, iconSize(plan), palette.purple);
  }
}

/** Posts and routes, each with its guard's number. */
export function paintOrders(plan: Plan, level: LevelJson) {
  level.guards?.forEach(({ post, route = [] }, index) => {
    const stops = onStorey(plan, (post ? [post] : route).map(asStop));
    const pixels = stops.map(({ position }) => plan.toPixel(position));
    if (pixels.length === 0) return;
    line(plan, [...pixels, pixels[0]], `${palette.sky}a0`, 1.25, [6, 5]);
    stops.forEach(({ position: [x, y], heading }, stop) => {
      if (heading !== undefined) {
        const [reach, angle] = [16 / plan.pixelsPerMetre, (heading * Math.PI) / 180];
        line(plan, [pixels[stop], plan.toPixel([x + reach * Math.cos(angle), y + reach * Math.sin(angle)])], palette.sky, 2);
      }
      dot(plan, pixels[stop], post ? 6.5 : 4.5, palette.sky);
      dot(plan, pixels[stop], post ? 4.5 : 2.75, ink.ground);
    });
    paintLabel(plan, `${post ? "post" : "route"} ${index + 1}`, [pixels[0][0], pixels[0][1] + 16], palette.sky, 10);
  });
}
