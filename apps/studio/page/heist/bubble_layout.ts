// Finds places for speech bubbles.
import type { Pixel } from "../view/overlay";

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface Wanted {
  /** Where its speaker is. */
  anchor: Pixel;
  width: number;
  height: number;
  /** The place that it had in the last picture, which it keeps while it can. */
  last?: number;
}

const gap = 4; // Pixels between bubbles, and from the edge.
const rows = 6; // Above the speaker, and as many below.

const overlap = (a: Box, b: Box) =>
  a.left < b.left + b.width + gap && b.left < a.left + a.width + gap && a.top < b.top + b.height + gap && b.top < a.top + a.height + gap;

/** Over the speaker, and to either side; then the same under it; then ever farther off. */
function boxAt({ anchor, width, height }: Wanted, place: number, clearance: number, view: Box): Box {
  const side = [0, 1, -1][place % 3];
  const row = Math.floor(place / 3);
  const away = clearance + Math.floor(row / 2) * (height + 2 * gap);
  const within = (at: number, size: number, start: number, room: number) => Math.max(Math.min(at, start + room - size - gap), start + gap);
  return {
    left: within(anchor[0] - width / 2 + (side * width) / 2, width, view.left, view.width),
    top: within(row % 2 === 0 ? anchor[1] - away - height : anchor[1] + away, height, view.top, view.height),
    width,
    height,
  };
}

/**
 * No two overlap, and none covers one of `figures` if it can help it. Earlier ones choose first, and one that finds no
 * room is left out. `clearance` is the pixels between a speaker's middle and its bubble.
 */
export function layBubbles(wanted: readonly Wanted[], figures: readonly Box[], clearance: number, view: Box) {
  const taken: Box[] = [];
  const places = Array.from({ length: 6 * rows }, (_, place) => place);
  return wanted.map((one) => {
    const free = (one.last === undefined ? places : [one.last, ...places])
      .map((place) => ({ place, box: boxAt(one, place, clearance, view) }))
      .filter(({ box }) => !taken.some((other) => overlap(box, other)));
    const chosen = free.slice(0, 13).find(({ box }) => !figures.some((figure) => overlap(box, figure))) ?? free.at(0);
    if (chosen) taken.push(chosen.box);
    return chosen;
  });
}
