// Paints a sketch from above.
import { cssColour, sketchLayers, wordsPerLine, wordsPerPolygon, type Sketch } from "../engine/sketch";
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

const cones = sketchLayers.indexOf("cones");

/** A cone is a fan of triangles from the eye. Its rim tells it from lamplight, to those who cannot by colour. */
function outlineCones({ polygons, corners }: Sketch, shows: (height: number) => boolean, strokes: Batches) {
  const corner = (index: number) => [corners[3 * index], corners[3 * index + 1]] as const;
  let open: { agent: number; path: Path2D; eye: readonly [number, number]; left: readonly [number, number] } | undefined;
  for (let at = 0; at < polygons.length; at += wordsPerPolygon) {
    const first = polygons[at];
    if (polygons[at + 3] !== cones || polygons[at + 1] !== 3 || !shows(corners[3 * first + 2])) continue;
    const [eye, right, left] = [corner(first), corner(first + 1), corner(first + 2)];
    const agent = polygons[at + 4];
    const bearing = ([x, y]: readonly number[]) => Math.atan2(y - eye[1], x - eye[0]);
    const adjoins = open?.agent === agent && Math.cos(bearing(open.left) - bearing(right)) > 0.9999;
    const path = strokes.path(cones, (polygons[at + 2] & 0xffffff) + 0xb0000000);
    if (!adjoins) {
      open?.path.lineTo(...open.eye);
      path.moveTo(...eye);
    }
    path.lineTo(...right);
    path.lineTo(...left);
    open = { agent, path, eye, left };
  }
  open?.path.lineTo(...open.eye);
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
  outlineCones(sketch, shows, strokes);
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
