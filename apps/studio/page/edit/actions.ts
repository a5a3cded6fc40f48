// What commands and panels do to the selection.
import { asOutline, storeyAt, type LevelJson, type Position } from "../engine/level_json";
import { storey, storeys } from "../state/level";
import { camera } from "../state/view";
import { boxAround } from "../view/outlines";
import { messageOf } from "../widgets";
import { add, excerpt, insertCorner, merge, move, regionsOf, remove, takesCorners, wholes } from "./changes";
import { readLevel } from "./engine";
import { announcement, commit, selection, settled } from "./history";
import { describe, itemAt, itemsOf, itemsOn, listNames, shapeAt, shapeOf, type Part } from "./items";
import { pointerAt } from "./marks";
import { between, edgeAt, edgeCount, middleOf, tidy } from "./plane";
import { gridStep, toGrid } from "./snapping";

/** The points that parts name. A guard with a zone is where its regions are. */
export function pointsOfParts(level: LevelJson, parts: readonly Part[]): Position[] {
  return parts.flatMap((part) => {
    const { points } = shapeAt(level, part);
    if (part.corner !== undefined) return [points[part.corner]];
    return points.length > 0 || part.list !== "guards" ? points : pointsOfParts(level, regionsOf(level, itemAt(level, part)));
  });
}

/** Selects them, and brings the last into view on its storey. */
export function reveal(parts: readonly Part[]) {
  selection.value = parts;
  const last = parts.at(-1);
  const points = last ? pointsOfParts(settled.value, [last]) : [];
  if (!last || points.length === 0) return;
  const shape = shapeAt(settled.value, last);
  if (shape.points.length > 0) storey.value = storeyAt(storeys.value, shape.height(last.corner ?? 0));
  camera.reveal(middleOf(boxAround(points)), 12);
}

/** The items that the library's messages name, as in `walls[3]`. */
export function partsNamed(level: LevelJson, texts: readonly string[]): Part[] {
  const found = texts.map((text) => /^(\w+)\[(\d+)\]/.exec(text) ?? []);
  return found.flatMap(([, name, index]) =>
    listNames.filter((list) => list === name && Number(index) < itemsOf(level, list).length).map((list) => ({ list, index: Number(index) })),
  );
}

export function nudge(by: Position) {
  if (
    pointsOfParts(
      settled.value,
      selection.value.filter((part) => shapeAt(settled.value, part).points.length > 0),
    ).length === 0
  )
    return;
  commit("Move by keys", move(settled.value, selection.value, by), selection.value, true);
  const [x, y] = pointsOfParts(settled.value, selection.value)[0];
  announcement.value = `Moved to ${tidy(x)}, ${tidy(y)}`;
  if (selection.value.length === 1) reveal(selection.value);
}

export const selectAll = () => (selection.value = wholes(itemsOn(settled.value, storey.value)));

export const deleteSelection = (label = "Delete") => commit(label, remove(settled.value, selection.value), []);

const aside = () => [2 * gridStep.value, 2 * gridStep.value * camera.down.value];

export const duplicate = () => commit("Duplicate", ...merge(settled.value, excerpt(settled.value, selection.value), aside()));

/** The one item that is selected, whole or by its corners, if it has more than one point. */
export function soleItem(): Part | undefined {
  const [item, other] = wholes(selection.value);
  return item && !other && shapeAt(settled.value, item).points.length > 1 ? item : undefined;
}

export function stepCorner(step: 1 | -1) {
  const item = soleItem()!;
  const { points } = shapeAt(settled.value, item);
  const corner = ((selection.value.at(-1)!.corner ?? Math.min(-step, 0)) + step + points.length) % points.length;
  reveal([{ ...item, corner }]);
  announcement.value = `${describe(settled.value, item)[0]}, corner ${corner + 1} of ${points.length}, at ${tidy(points[corner][0])}, ${tidy(points[corner][1])}`;
}

export const canAddCorner = () => soleItem() !== undefined && takesCorners(settled.value, soleItem()!);

/** Half way from the selected corner to the next. */
export function addCorner() {
  const item = soleItem()!;
  const { points } = shapeAt(settled.value, item);
  const edge = Math.min(selection.value.at(-1)!.corner ?? 0, edgeCount(points) - 1);
  commit("Add a corner", ...insertCorner(settled.value, item, edge, between(...edgeAt(points, edge))));
}

/** Over the highest, with the floors of the one that is shown. */
export function addStorey() {
  const level = settled.value;
  const elevation = tidy(storeys.value.at(-1)! + 4);
  const floors = (level.floors ?? []).map((floor) => asOutline(floor)).filter((floor) => (floor.elevation ?? 0) === storey.value);
  commit(
    "Add a storey",
    ...add(
      level,
      "floors",
      floors.map((floor) => ({ ...floor, elevation })),
    ),
  );
  storey.value = elevation;
}

/** What was last copied here, and whether the system's clipboard has refused it. */
export const clipboard = { text: "", refused: false };

/** As a level of its own, so that it can be pasted in another tab or a text editor. */
export async function copy() {
  clipboard.text = JSON.stringify(excerpt(settled.value, selection.value));
  clipboard.refused = true;
  announcement.value = "Copied";
  try {
    await navigator.clipboard.writeText(clipboard.text);
    clipboard.refused = false;
  } catch {
    // A page that is not served securely has no clipboard. Pasting here still works.
  }
}

export function cut() {
  void copy();
  selection.value = wholes(selection.value);
  deleteSelection("Cut");
}

/** On the storey that is shown: round the pointer if it is over the level, or else beside where it came from. */
export function paste(text: string) {
  let other: LevelJson;
  try {
    other = readLevel(text);
  } catch (error) {
    throw new Error(`The clipboard cannot be pasted: ${error instanceof SyntaxError ? "it is not a level in Skulk's format" : messageOf(error)}.`);
  }
  const shapes = listNames.flatMap((list) => itemsOf(other, list).map((item) => shapeOf(list, item))).filter(({ points }) => points.length > 0);
  const middle = middleOf(boxAround(shapes.flatMap(({ points }) => points)));
  const lowest = shapes.reduce((least, shape) => Math.min(least, shape.height(0)), Infinity);
  const outlined = other.floors ?? other.walls ?? other.regions;
  const rise = shapes.length > 0 ? storey.value - (outlined ? lowest : storeyAt(storeys.value, lowest)) : 0;
  const by = pointerAt.value && shapes.length > 0 ? pointerAt.value.map((metres, axis) => toGrid(metres - middle[axis])) : rise ? [0, 0] : aside();
  commit("Paste", ...merge(settled.value, other, [...by, rise]));
}
