// What is under a pixel of a 3D viewport.
import type { Figure, Pixel, Point } from "../view/overlay";
import { add, heightOf } from "../view/space";
import { cutaway, lens, scenery } from "./camera";
import { radiusOf, upFigure } from "./stature";

function pixelsToLine([x, y]: Pixel, from: Pixel, to: Pixel): number {
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  const share = Math.min(Math.max(((x - from[0]) * across + (y - from[1]) * down) / (across ** 2 + down ** 2) || 0, 0), 1);
  return Math.hypot(from[0] + share * across - x, from[1] + share * down - y);
}

/** The nearest to the eye. One behind a wall counts, as it shows through. */
export function figureAt(pixel: Pixel, figures: readonly Figure[]): Figure | undefined {
  const view = lens.peek();
  const isUnder = (figure: Figure) => {
    const [feet, head] = [view.toPixel(figure.position), view.toPixel(upFigure(figure, view, 0.85))];
    return feet && head && pixelsToLine(pixel, feet, head) <= radiusOf(figure, view) / view.metresPerPixel(figure.position) + 2;
  };
  return figures.filter(isUnder).sort((a, b) => view.depthOf(a.position) - view.depthOf(b.position))[0];
}

/** On what is drawn there, so never on what is cut away. */
export const surfaceAt = (pixel: Pixel): Point | undefined => scenery.peek()?.triangles.hit(lens.peek().rayThrough(pixel), cutaway.peek())?.point;

/** For a pixel with nothing under it: level with the camera's target, or as far away as that. */
export function voidAt(pixel: Pixel): Point {
  const { orbit, up } = lens.peek();
  const { from, way } = lens.peek().rayThrough(pixel);
  const steps = (heightOf(orbit.target, up) - heightOf(from, up)) / heightOf(way, up);
  return add(from, way, steps > 0 && steps < 10 * orbit.distance ? steps : orbit.distance);
}
