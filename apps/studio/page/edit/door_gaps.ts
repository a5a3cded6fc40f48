// A door that is drawn along a straight wall gets its gap. The level's format has no way to take a piece out of a wall.
import type { LevelJson, Position } from "../engine/level_json";
import { withList } from "./changes";
import { blocksOf, itemsOf, shapeOf, withPoints } from "./items";
import { between, distance, nearestOn, shareAlong, type Edge } from "./plane";

const slack = 0.01; // Metres.

/** The two long sides of a rectangle, run the same way; for a thin wall, itself twice. */
function sidesOf(points: readonly Position[]): [Edge, Edge] | undefined {
  const [a, b, c, d] = points;
  if (points.length === 2)
    return [
      [a, b],
      [a, b],
    ];
  if (points.length !== 4 || distance(between(a, c), between(b, d)) > slack || Math.abs(distance(a, c) - distance(b, d)) > slack) return undefined;
  return distance(a, b) >= distance(b, c)
    ? [
        [a, b],
        [d, c],
      ]
    : [
        [b, c],
        [a, d],
      ];
}

/** What is left of a wall on each side of the posts, and the posts on its centre line; nothing if they are not along it. */
function cut(points: readonly Position[], posts: Edge) {
  const sides = sidesOf(points);
  if (!sides) return undefined;
  const [near, far] = sides;
  const centre: Edge = [between(near[0], far[0]), between(near[1], far[1])];
  const thickness = distance(near[0], far[0]);
  const shares = posts.map((post) => shareAlong(centre, post));
  const isIn = (post: Position) => distance(post, nearestOn(centre, post)) <= thickness / 2 + slack;
  const length = distance(...centre);
  if (!posts.every(isIn) || Math.abs(shares[0] - shares[1]) * length < 0.7 * distance(...posts)) return undefined;
  const piece = (from: number, to: number) =>
    [between(...near, from), between(...near, to), between(...far, to), between(...far, from)].slice(0, points.length);
  const spans = [
    [0, Math.min(...shares)],
    [Math.max(...shares), 1],
  ].filter(([from, to]) => (to - from) * length > slack);
  return { pieces: spans.map(([from, to]) => piece(from, to)), posts: [between(...centre, shares[0]), between(...centre, shares[1])] as Edge };
}

export function openGap(level: LevelJson, storey: number, drawn: Edge): [LevelJson, Edge] {
  let posts: Edge | undefined;
  const walls = itemsOf(level, "walls").flatMap((wall) => {
    const shape = shapeOf("walls", wall);
    const gap = shape.height(0) === storey && blocksOf(wall)[0] ? cut(shape.points, drawn) : undefined;
    posts ??= gap?.posts;
    return gap ? gap.pieces.map((points) => withPoints("walls", wall, points)) : [wall];
  });
  return posts ? [withList(level, "walls", walls), posts] : [level, drawn];
}
