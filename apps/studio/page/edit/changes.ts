// Edits of a level. Each returns a new one, which shares with the old all that it does not change.
import type { Door, LevelJson, Marker, Orders, Outline, Position, Region } from "../engine/level_json";
import { idOf, isOutline, itemAt, itemsOf, listNames, shapeAt, shapeOf, stopsOf, withKeys, withPoints, withStops } from "./items";
import type { Item, List, Part } from "./items";
import { shifted, tidy } from "./plane";

/** A level, and what is to be selected in it. */
export type Outcome = [level: LevelJson, selection: Part[]];

/** An empty list is left out. */
export function withList(level: LevelJson, list: List, items: readonly Item[]): LevelJson {
  const next = { ...level, [list]: items };
  if (items.length === 0) delete next[list];
  return next;
}

/** For each item of `parts`: the numbers of the points that they name, or nothing if they name all of it. */
export function cornersBy(parts: readonly Part[]): Map<string, Set<number> | undefined> {
  const corners = new Map<string, Set<number> | undefined>();
  for (const part of parts) {
    const id = idOf(part);
    if (part.corner === undefined) corners.set(id, undefined);
    else if (corners.has(id)) corners.get(id)?.add(part.corner);
    else corners.set(id, new Set([part.corner]));
  }
  return corners;
}

/** The items that `parts` are of, each once. */
export const wholes = (parts: readonly Part[]): Part[] => [
  ...new Map(parts.map(({ list, index }) => [idOf({ list, index }), { list, index }])).values(),
];

/** Puts what `change` gives in the place of each item of `parts`, or takes it out if that is nothing. */
export function changeEach(level: LevelJson, parts: readonly Part[], change: (item: Item, list: List, corners?: Set<number>) => Item | undefined) {
  const corners = cornersBy(parts);
  for (const list of new Set(parts.map((part) => part.list))) {
    const changed = itemsOf(level, list).map((item, index) => {
      const id = idOf({ list, index });
      return corners.has(id) ? change(item, list, corners.get(id)) : item;
    });
    level = withList(
      level,
      list,
      changed.filter((item) => item !== undefined),
    );
  }
  return level;
}

export function add(level: LevelJson, list: List, items: readonly Item[]): Outcome {
  const before = itemsOf(level, list);
  return [withList(level, list, [...before, ...items]), items.map((_, index) => ({ list, index: before.length + index }))];
}

function shiftedItem(item: Item, list: List, [x, y, rise = 0]: Position, corners?: Set<number>): Item {
  const move = (point: Position) => shifted(rise && point.length === 2 && !isOutline(list) ? [...point, 0] : point, [x, y, rise]);
  const moved = withPoints(
    list,
    item,
    shapeOf(list, item).points.map((point, corner) => (corners?.has(corner) === false ? point : move(point))),
  );
  return rise && isOutline(list) ? withKeys(list, moved, { elevation: tidy(((item as Outline).elevation ?? 0) + rise) || undefined }) : moved;
}

/** A third number in `by` lifts them; an outline rises as a whole. */
export const move = (level: LevelJson, parts: readonly Part[], by: Position) =>
  changeEach(level, parts, (item, list, corners) => shiftedItem(item, list, by, corners));

export const setKeys = (level: LevelJson, parts: readonly Part[], keys: Record<string, unknown>) =>
  changeEach(level, parts, (item, list) => withKeys(list, item, keys));

const namesIn = (level: LevelJson, list: "regions" | "markers") => new Set(itemsOf(level, list).map((item) => (item as Marker).name));

/** Zones and locks go by name. When the last bearer of a name is renamed or deleted, they follow. */
function followNames(before: LevelJson, level: LevelJson, renamed?: string): LevelJson {
  const gone = (list: "regions" | "markers") => {
    const [had, has] = [namesIn(before, list), namesIn(level, list)];
    return (name?: string) => name !== undefined && had.has(name) && !has.has(name);
  };
  const [regionGone, markerGone] = [gone("regions"), gone("markers")];
  const follow = <T extends Item>(list: List, keys: (item: T) => Record<string, unknown> | false | undefined) => {
    const changes = itemsOf(level, list).map((item) => keys(item as T));
    if (changes.some(Boolean))
      level = withList(
        level,
        list,
        itemsOf(level, list).map((item, index) => (changes[index] ? withKeys(list, item, changes[index]) : item)),
      );
  };
  follow<Orders>("guards", ({ zone = [] }) => {
    const names = [...new Set(zone.flatMap((name) => (regionGone(name) ? renamed || [] : name)))];
    return zone.some(regionGone) && { zone: names.length > 0 ? names : undefined };
  });
  follow<Door>("doors", ({ key }) => markerGone(key) && { key: renamed || undefined });
  return level;
}

export const rename = (level: LevelJson, parts: readonly Part[], name: string) =>
  followNames(level, setKeys(level, parts, { name: name || undefined }), name);

/** An item that would be left with too few points goes as a whole. */
export function remove(level: LevelJson, parts: readonly Part[]): LevelJson {
  const left = changeEach(level, parts, (item, list, corners) => {
    if (!corners) return undefined;
    const stays = (_: unknown, corner: number) => !corners.has(corner);
    const points = shapeOf(list, item).points.filter(stays);
    if (list === "guards") return points.length > 0 ? withStops(item, stopsOf(item).filter(stays)) : undefined;
    return isOutline(list) && points.length >= (list === "walls" ? 2 : 3) ? withPoints(list, item, points) : undefined;
  });
  return followNames(level, left);
}

export const takesCorners = (level: LevelJson, part: Part) =>
  isOutline(part.list) || (part.list === "guards" && ((itemAt(level, part) as Orders).route?.length ?? 0) > 1);

/** On the edge that leaves the point numbered `edge`. A thin wall becomes two, since three points would be a solid one. */
export function insertCorner(level: LevelJson, { list, index }: Part, edge: number, [x, y]: Position): Outcome {
  const part = { list, index };
  const item = itemAt(level, part);
  const { points } = shapeAt(level, part);
  const point = [x, y, ...points[edge].slice(2)];
  const inserted = <T>(all: readonly T[]) => [...all.slice(0, edge + 1), point, ...all.slice(edge + 1)];
  if (list === "walls" && points.length === 2) {
    const shortened = changeEach(level, [part], () => withPoints(list, item, [points[0], point]));
    const [next, [added]] = add(shortened, list, [withPoints(list, item, [point, points[1]])]);
    return [
      next,
      [
        { ...part, corner: 1 },
        { ...added, corner: 0 },
      ],
    ];
  }
  const longer = list === "guards" ? withStops(item, inserted(stopsOf(item))) : withPoints(list, item, inserted(points));
  return [changeEach(level, [part], () => longer), [{ ...part, corner: edge + 1 }]];
}

/** A level of only these items. */
export function excerpt(level: LevelJson, parts: readonly Part[]): LevelJson {
  const chosen = cornersBy(parts);
  const pick = (list: List) => itemsOf(level, list).filter((_, index) => chosen.has(idOf({ list, index })));
  return listNames.reduce<LevelJson>((copy, list) => withList(copy, list, pick(list)), { skulk_level: 1 });
}

/** Adds all the items of `other`, moved. */
export function merge(level: LevelJson, other: LevelJson, by: Position): Outcome {
  const added = listNames.flatMap((list) => {
    const [next, parts] = add(
      level,
      list,
      itemsOf(other, list).map((item) => shiftedItem(item, list, by)),
    );
    if (parts.length > 0) level = next;
    return parts;
  });
  return [level, added];
}

/** Such as "room 3": the first that no region has. */
export function freshName(level: LevelJson, stem: string): string {
  const taken = namesIn(level, "regions");
  let number = 1;
  while (taken.has(`${stem} ${number}`)) number++;
  return `${stem} ${number}`;
}

export const regionsOf = (level: LevelJson, { zone = [] }: Orders): Part[] =>
  itemsOf(level, "regions").flatMap((region, index) => (zone.includes((region as Region).name ?? "") ? [{ list: "regions", index }] : []));
