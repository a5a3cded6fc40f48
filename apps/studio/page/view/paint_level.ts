// Paints a flat level's floors, walls and regions.
import type { LevelJson, Outline, Position, Region, Wall } from "../engine/level_json";
import { ink, palette } from "../widgets/palette";
import { roundStep } from "./camera";
import { inView, pathOf } from "./outlines";
import type { Plan } from "./overlay";

const colours = { floor: "#1d2531", wall: "#46536a", edge: "#8d9bb3", foliage: "#8a9a4a" };

/** All are rimmed before any is filled, so only the edge of their union shows. */
function paintUnion(plan: Plan, outlines: Outline[], fill: string, edge: string, pixels: number) {
  const { context } = plan;
  plan.inMetres(() => {
    context.strokeStyle = edge;
    context.fillStyle = fill;
    context.lineJoin = "miter";
    context.miterLimit = 2;
    for (const { points } of outlines) {
      context.lineWidth = (points.length > 2 ? 2 * pixels : 2.5) / plan.pixelsPerMetre;
      context.stroke(pathOf(points));
    }
    for (const { points } of outlines) context.fill(pathOf(points));
    // This hides the hairline between two that only touch.
    context.strokeStyle = fill;
    context.lineWidth = 0.7 / plan.pixelsPerMetre;
    for (const { points } of outlines) if (points.length > 2) context.stroke(pathOf(points));
  });
}

export function paintFloor(plan: Plan, level: LevelJson) {
  paintUnion(plan, inView(plan, level.floors), colours.floor, colours.edge, 1.75);
}

export function paintGrid(plan: Plan) {
  const { context, width, height } = plan;
  const step = roundStep(16 / plan.pixelsPerMetre);
  const corners = [plan.toMetres([0, 0]), plan.toMetres([width, height])];
  const device = 1 / context.getTransform().a;
  for (const axis of [0, 1]) {
    const [low, high] = corners.map((corner) => corner[axis] / step).sort((a, b) => a - b);
    for (let line = Math.ceil(low); line <= high; line++) {
      const at = Math.floor(plan.toPixel([line * step, line * step])[axis] / device) * device;
      context.fillStyle = `rgb(160 185 220 / ${line % 5 === 0 ? 0.075 : 0.035})`;
      if (axis === 0) context.fillRect(at, 0, device, height);
      else context.fillRect(0, at, width, device);
    }
  }
}

/** Fills an outline with a pattern that keeps its size on the screen, so that its kind does not rest on colour. */
function texture(plan: Plan, points: Position[], colour: string, strokes: string) {
  const { context } = plan;
  const tile = document.createElement("canvas");
  const [size, fine] = [10, 2];
  tile.width = tile.height = size * fine;
  const pen = tile.getContext("2d")!;
  pen.scale(fine, fine);
  pen.strokeStyle = colour;
  pen.stroke(new Path2D(strokes));
  const pattern = context.createPattern(tile, "repeat")!;
  const scale = 1 / (fine * plan.pixelsPerMetre);
  pattern.setTransform(new DOMMatrix().scale(scale, Math.sign(context.getTransform().d) * scale));
  context.fillStyle = pattern;
  context.fill(pathOf(points));
}

const textures = { hatch: "M-1 11 11 -1M-1 1 1 -1M9 11 11 9", tufts: "M3 4 5 7 7 4", ripples: "M2 5h5" };

export function paintRegions(plan: Plan, level: LevelJson, outlined: boolean) {
  const { context } = plan;
  const pixel = 1 / plan.pixelsPerMetre;
  plan.inMetres(() => {
    for (const { points, off_limits, concealment = 0, cost = 1 } of inView<Region>(plan, level.regions)) {
      if (off_limits) texture(plan, points, `${palette.vermilion}80`, textures.hatch);
      if (concealment > 0) texture(plan, points, `${colours.foliage}a0`, textures.tufts);
      if (cost > 1) texture(plan, points, `${palette.orange}70`, textures.ripples);
      if (!outlined) continue;
      context.setLineDash([4 * pixel, 4 * pixel]);
      context.lineWidth = pixel;
      context.strokeStyle = `${ink.dim}60`;
      context.stroke(pathOf(points));
    }
  });
}

/** Solid walls are grey. Glass is hollow and blue, and foliage or a curtain is dashed and olive. */
export function paintWalls(plan: Plan, level: LevelJson) {
  const { context } = plan;
  const walls = inView<Wall>(plan, level.walls);
  const isSolid = (wall: Wall) => wall.blocks_movement !== false && wall.blocks_sight !== false;
  const pixel = 1 / plan.pixelsPerMetre;
  plan.inMetres(() => {
    for (const { points, blocks_movement = true, blocks_sight = true } of walls.filter((wall) => !isSolid(wall))) {
      const colour = blocks_movement ? palette.sky : blocks_sight ? colours.foliage : palette.grey;
      context.fillStyle = `${colour}${blocks_movement ? "28" : "58"}`;
      context.fill(pathOf(points));
      context.strokeStyle = colour;
      context.lineWidth = (points.length > 2 ? 1.25 : 2) * pixel;
      context.setLineDash(blocks_movement ? [] : [3 * pixel, 3.5 * pixel]);
      context.stroke(pathOf(points));
    }
  });
  paintUnion(plan, walls.filter(isSolid), colours.wall, colours.edge, 1);
}
