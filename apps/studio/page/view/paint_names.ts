// Writes the names of regions where they cover nothing.
import type { LevelJson, Position, Region } from "../engine/level_json";
import { boxAround, boxOf, inView, overlap, pathOf, type Box } from "./outlines";
import type { Pixel, Plan } from "./overlay";
import { font, textScale } from "./paint_figures";

/** Where a level line is inside an outline, as pairs of x. */
function spansAt(pixels: Pixel[], y: number): [number, number][] {
  const crossings = pixels.flatMap((from, index) => {
    const to = pixels[(index + 1) % pixels.length];
    return from[1] <= y === to[1] <= y ? [] : [from[0] + ((y - from[1]) / (to[1] - from[1])) * (to[0] - from[0])];
  });
  crossings.sort((a, b) => a - b);
  return crossings.flatMap((x, index): [number, number][] => (index % 2 === 1 ? [[crossings[index - 1], x]] : []));
}

/** The middles of places inside an outline that are `width` pixels wide, the most central first. */
function placesIn(pixels: Pixel[], width: number): Pixel[] {
  const [, top, , bottom] = boxAround(pixels);
  return [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8].flatMap((share) => {
    const y = top + share * (bottom - top);
    return spansAt(pixels, y).flatMap(([left, right]): Pixel[] => (right - left > width ? [[(left + right) / 2, y]] : []));
  });
}

function coversWall(plan: Plan, walls: Position[][], box: Box): boolean {
  const metres = boxAround([plan.toMetres([box[0], box[1]]), plan.toMetres([box[2], box[3]])]);
  const near = walls.filter((points) => overlap(boxOf(points), metres));
  const { context } = plan;
  const samples = Math.ceil((box[2] - box[0]) / 5);
  context.save();
  context.resetTransform();
  context.lineWidth = 5 / plan.pixelsPerMetre;
  const covers = near.map(pathOf).some((path) => {
    for (let sample = 0; sample <= samples; sample++) {
      const x = metres[0] + ((metres[2] - metres[0]) * sample) / samples;
      if ([metres[1], (metres[1] + metres[3]) / 2, metres[3]].some((y) => context.isPointInPath(path, x, y) || context.isPointInStroke(path, x, y))) return true;
    }
    return false;
  });
  context.restore();
  return covers;
}

/** A name that fits nowhere in its region waits for a closer look. */
export function paintRegionNames(plan: Plan, level: LevelJson) {
  const { context } = plan;
  context.font = font(plan.pixelsPerMetre < 12 ? 9.5 : 11);
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.lineWidth = 3;
  context.strokeStyle = "rgb(22 28 38 / 0.5)";
  context.fillStyle = "#aab6c8";
  const around = ([x, y]: Pixel, across: number): Box => [x - across, y - 6 * textScale(), x + across, y + 6 * textScale()];
  const things = [...(level.markers ?? []), ...(level.lights ?? [])].filter(({ position }) => plan.shows(position[2]));
  const taken = things.map(({ position }) => around(plan.toPixel(position), 8));
  const walls = inView(plan, level.walls).map(({ points }) => points);
  for (const { name, points } of inView<Region>(plan, level.regions)) {
    if (!name) continue;
    const { width } = context.measureText(name);
    const place = placesIn(points.map(plan.toPixel), width + 2).find((at) => {
      const box = around(at, width / 2);
      return !taken.some((other) => overlap(other, box)) && !coversWall(plan, walls, box);
    });
    if (!place) continue;
    taken.push(around(place, width / 2 + 4));
    context.strokeText(name, ...place);
    context.fillText(name, ...place);
  }
}
