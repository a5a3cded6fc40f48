// How large an agent is shown in 3D.
import type { Figure, Point } from "../view/overlay";
import { textScale } from "../view/paint_figures";
import { lifted } from "../view/space";
import type { Lens } from "./lens";

/** A figure's height, in radii. */
export const slenderness = 5;

/** Metres. From afar it grows, so that it can still be seen and clicked. */
export const radiusOf = (figure: Figure, lens: Lens) => Math.max(figure.radius ?? 0.35, 5 * textScale() * lens.metresPerPixel(figure.position));

/** The point so far up the figure, from 0 at its feet to 1. A camera hangs at its position. */
export function upFigure(figure: Figure, lens: Lens, share: number): Point {
  return lifted(figure.position, share * radiusOf(figure, lens) * (figure.shape === "triangle" ? 1 : slenderness), lens.up);
}
