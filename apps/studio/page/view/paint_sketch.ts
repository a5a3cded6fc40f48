// Paints a sketch from above.
import { cssColour, wordsPerLine, wordsPerPolygon, type Sketch } from "../engine/sketch";
import type { Plan } from "./overlay";
import { textScale } from "./paint_figures";

/** Shapes of one layer and colour share a path, so that no seam shows between neighbours. */
class Batches {
  private readonly paths = new Map<number, Path2D>();

  path(layer: number, colour: number): Path2D {
    const key = layer * 2 ** 32 + colour;
    let path = this.paths.get(key);
    if (!path) this.paths.set(key, (path = new Path2D()));
    return path;
  }

  /** Lowest layer first. */
  list(filled: boolean) {
    return [...this.paths].map(([key, path]) => ({ layer: Math.floor(key / 2 ** 32), colour: cssColour(key % 2 ** 32), path, filled }));
  }
}

function batchesOf(sketch: Sketch, shows: (height: number) => boolean) {
  const { polygons, corners, lines, lineWords } = sketch;
  const fills = new Batches();
  for (let at = 0; at < polygons.length; at += wordsPerPolygon) {
    const first = 3 * polygons[at];
    const end = first + 3 * polygons[at + 1];
    if (!shows(corners[first + 2])) continue;
    const path = fills.path(polygons[at + 3], polygons[at + 2]);
    path.moveTo(corners[first], corners[first + 1]);
    for (let corner = first + 3; corner < end; corner += 3) path.lineTo(corners[corner], corners[corner + 1]);
    // A fill closes it. `closePath` takes time in proportion to the whole path.
  }
  const strokes = new Batches();
  for (let at = 0; at < lines.length; at += wordsPerLine) {
    if (!shows(lines[at + 2]) && !shows(lines[at + 5])) continue;
    const path = strokes.path(lineWords[at + 7], lineWords[at + 6]);
    path.moveTo(lines[at], lines[at + 1]);
    path.lineTo(lines[at + 3], lines[at + 4]);
  }
  return [...fills.list(true), ...strokes.list(false)].sort((a, b) => a.layer - b.layer);
}

const kept = new WeakMap<Sketch, { storey: number; batches: ReturnType<typeof batchesOf> }>();

export function paintSketch(plan: Plan, sketch: Sketch, lineWidth = 1.25) {
  const { context, storey } = plan;
  if (kept.get(sketch)?.storey !== storey) kept.set(sketch, { storey, batches: batchesOf(sketch, plan.shows) });
  plan.inMetres(() => {
    context.lineWidth = (lineWidth * textScale()) / plan.pixelsPerMetre;
    for (const { colour, path, filled } of kept.get(sketch)!.batches) {
      context.fillStyle = context.strokeStyle = colour;
      if (filled) context.fill(path);
      else context.stroke(path);
    }
  });
}
