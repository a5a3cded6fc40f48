// The items of a level's lists, each seen as some points. They stay as the file wrote them, with any keys of its own.
import { asOutline, asStop, storeyAt, storeysOf } from "../engine/level_json";
import type { Door, LevelJson, Marker, Obstacle, Orders, Outline, Position, Stop, Wall } from "../engine/level_json";
import { boxAround, type Box } from "../view/outlines";
import type { IconName } from "../widgets";
import { shifted, thickened } from "./plane";

/** In the order in which they are listed. */
export const lists = {
  guards: { one: "Guard", many: "Guards", icon: "guard" },
  regions: { one: "Region", many: "Regions", icon: "region" },
  doors: { one: "Door", many: "Doors", icon: "door" },
  markers: { one: "Marker", many: "Markers", icon: "marker" },
  lights: { one: "Light", many: "Lights", icon: "light" },
  obstacles: { one: "Obstacle", many: "Obstacles", icon: "crate" },
  links: { one: "Link", many: "Links", icon: "link" },
  walls: { one: "Wall", many: "Walls", icon: "wall" },
  floors: { one: "Floor", many: "Floors", icon: "floor" },
} as const satisfies Record<string, { one: string; many: string; icon: IconName }>;

export type List = keyof typeof lists;
export const listNames = Object.keys(lists) as List[];

/** An object, or an outline that is only its points. */
export type Item = object;

/** An item, or one of its points. */
export interface Part {
  list: List;
  index: number;
  corner?: number;
}

export const itemsOf = (level: LevelJson, list: List): readonly Item[] => level[list] ?? [];
export const itemAt = (level: LevelJson, { list, index }: Part) => itemsOf(level, list)[index];
export const idOf = ({ list, index }: Part) => `${list}-${index}`;
export const isOutline = (list: List) => list === "floors" || list === "walls" || list === "regions";
export const keysOf = (item: Item) => (Array.isArray(item) ? { points: item } : item) as Record<string, unknown>;
export const stopsOf = ({ post, route = [] }: Orders) => (post ? [post] : route);

export interface Shape {
  /** What can be dragged. A guard with no post or route has none. */
  points: readonly Position[];
  /** What is seen: the same, but for an obstacle's footprint. */
  rim: readonly Position[];
  /** Of the rim. */
  box: Box;
  /** Of each point, in metres. */
  height(corner: number): number;
}

function pointsOf(list: List, item: Item): Position[] {
  if (isOutline(list)) return asOutline(item as Outline).points;
  if (list === "guards") return stopsOf(item).map((stop) => asStop(stop).position);
  return list === "doors" || list === "links" ? [(item as Door).from, (item as Door).to] : [(item as Marker).position];
}

function footprint({ position, size: [long, wide] = [1, 1], heading = 0 }: Obstacle): Position[] {
  const end = (sign: number) =>
    shifted(
      position,
      [Math.cos, Math.sin].map((part) => (sign * long * part((heading * Math.PI) / 180)) / 2),
    );
  return thickened([end(-1), end(1)], wide);
}

const shapes = new WeakMap<Item, Shape>();

export function shapeOf(list: List, item: Item): Shape {
  let shape = shapes.get(item);
  if (!shape) {
    const points = pointsOf(list, item);
    const rim = list === "obstacles" ? footprint(item as Obstacle) : points;
    const height = (corner: number) => (isOutline(list) ? (item as Outline).elevation : points[corner]?.[2]) ?? 0;
    shapes.set(item, (shape = { points, rim, box: boxAround(rim), height }));
  }
  return shape;
}

export const shapeAt = (level: LevelJson, part: Part) => shapeOf(part.list, itemAt(level, part));

/** `points` are as many as it has, unless it is an outline. */
export function withPoints(list: List, item: Item, points: Position[]): Item {
  if (isOutline(list)) return Array.isArray(item) ? points : { ...item, points };
  if (list === "doors" || list === "links") return { ...item, from: points[0], to: points[1] };
  if (list !== "guards") return { ...item, position: points[0] };
  return withStops(
    item,
    stopsOf(item).map((stop, index) => (Array.isArray(stop) ? points[index] : { ...stop, position: points[index] })),
  );
}

export function withStops(orders: Orders, stops: (Stop | Position)[]): Orders {
  if (orders.post) return { ...orders, post: stops[0] };
  return orders.route ? { ...orders, route: stops } : orders;
}

/** A key that is given `undefined` is taken out. An outline with no other key becomes its points, where it may. */
export function withKeys(list: List, item: Item, keys: Record<string, unknown>): Item {
  const entries = Object.entries({ ...keysOf(item), ...keys }).filter(([, value]) => value !== undefined);
  return (list === "floors" || list === "walls") && entries.length === 1 ? (entries[0][1] as Item) : Object.fromEntries(entries);
}

export interface Placed extends Part {
  shape: Shape;
}

let lastShown: { level: LevelJson; storey: number; placed: Placed[] } | undefined;

/** The items that have a point on a storey. */
export function itemsOn(level: LevelJson, storey: number): readonly Placed[] {
  if (lastShown?.level === level && lastShown.storey === storey) return lastShown.placed;
  const storeys = storeysOf(level);
  const placed: Placed[] = [];
  for (const list of listNames)
    itemsOf(level, list).forEach((item, index) => {
      const shape = shapeOf(list, item);
      const isHere = (_: Position, corner: number) => storeys.length < 2 || storeyAt(storeys, shape.height(corner)) === storey;
      if (shape.points.some(isHere)) placed.push({ list, index, shape });
    });
  lastShown = { level, storey, placed };
  return placed;
}

export const cornerCount = (level: LevelJson) =>
  (["floors", "walls"] as const).flatMap((list) => itemsOf(level, list).map((item) => shapeOf(list, item).points.length)).reduce((a, b) => a + b, 0);

/** Whether each blocks movement, sight and sound. */
export const wallKinds = {
  solid: [true, true, true],
  glass: [true, false, true],
  fence: [true, false, false],
  foliage: [false, true, false],
  curtain: [false, true, true],
} as const;
export type WallKind = keyof typeof wallKinds;
export type Blocks = readonly [movement: boolean, sight: boolean, sound: boolean];

export function blocksOf(item: Item): Blocks {
  const { blocks_movement = true, blocks_sight = true, blocks_sound = blocks_movement } = item as Wall;
  return [blocks_movement, blocks_sight, blocks_sound];
}

/** Each is left out if it has its default value. */
export const blockKeys = ([movement, sight, sound]: Blocks) => ({
  blocks_movement: movement ? undefined : false,
  blocks_sight: sight ? undefined : false,
  blocks_sound: sound === movement ? undefined : sound,
});

export const wallKindOf = (item: Item) => (Object.keys(wallKinds) as WallKind[]).find((kind) => wallKinds[kind].join() === blocksOf(item).join());

export const ordersKind = ({ zone, post, route }: Orders) => (post ? "post" : route?.length ? "route" : zone?.length ? "zone" : "everywhere");

/** Its name or its number, and a word or two on what sort it is. */
export function describe(level: LevelJson, part: Part): [title: string, detail: string] {
  const item = itemAt(level, part);
  const { name, kind = "", locked, open, off_limits } = item as Partial<Marker & Door> & { off_limits?: boolean };
  const details: Partial<Record<List, () => string>> = {
    guards: () => ordersKind(item),
    regions: () => (off_limits ? "off limits" : ""),
    doors: () => (locked ? "locked" : open ? "open" : ""),
    walls: () => [shapeOf("walls", item).points.length === 2 ? "thin" : "", wallKindOf(item)?.replace("solid", "")].join(" ").trim(),
  };
  return [(typeof name === "string" && name) || `${lists[part.list].one} ${part.index + 1}`, String(details[part.list]?.() ?? kind)];
}
