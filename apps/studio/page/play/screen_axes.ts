// Which way in the level the screen's right and up lie, in any viewport.
import type { Pixel, Point, Screen } from "../view/overlay";
import type { Way } from "./game";
import type { Stick } from "./gamepad";

export interface Axes {
  right: Way;
  up: Way;
  /** The way from the point to a pixel of the window, 1 long; or nought, if that is the point's own. */
  towards?(pixel: Pixel): Way;
}

/** Nothing, if the point is out of sight or the floor is seen edge on. */
export function axesAt(screen: Screen, [x, y, z]: Point, up: "y" | "z"): Axes | undefined {
  const step = 0.1; // Metres.
  const here = screen.toPixel([x, y, z]);
  const first = screen.toPixel([x + step, y, z]);
  const second = screen.toPixel(up === "z" ? [x, y + step, z] : [x, y, z + step]);
  if (!here || !first || !second) return undefined;
  const [a, b, c, d] = [first[0] - here[0], second[0] - here[0], first[1] - here[1], second[1] - here[1]];
  const hand = Math.sign(a * d - b * c);
  if (!hand) return undefined;
  // Lines across the screen keep their direction in perspective, wherever they are. Up is square to them.
  const size = Math.hypot(c, d);
  const towards = (pixel: Pixel): Way => {
    const { left, top } = screen.context.canvas.getBoundingClientRect();
    const [across, down] = [pixel[0] - left - here[0], pixel[1] - top - here[1]];
    const way = [d * across - b * down, a * down - c * across];
    const length = hand * Math.hypot(...way) || 1;
    return [way[0] / length, way[1] / length];
  };
  return { right: [(hand * d) / size, (-hand * c) / size], up: [-c / size, -d / size], towards };
}

export const turned = ([right, up]: Stick, axes: Axes): Way => [
  right * axes.right[0] + up * axes.up[0],
  right * axes.right[1] + up * axes.up[1],
];
