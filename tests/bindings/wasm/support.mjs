import { setImmediate as nextTurn } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { Director, Level, World } from "skulk";

export const west = { x: 1, y: 6, z: 0 };
export const east = { x: 19, y: 6, z: 0 };

/** 20 by 12 m, round a wall from 4, 4 to 16, 8. */
export function room() {
  const level = new Level();
  level.addTiles(Uint8Array.of(0, 0, 0, 0, 0, 0, 1, 1, 1, 0, 0, 0, 0, 0, 0), { columns: 5, rows: 3, tile: 4 });
  return World.bake(level);
}

/** The hunt of reference.c, in typed arrays. */
export function hunt() {
  const director = new Director(room(), { seed: 2n ** 64n - 2n, body: { viewRange: 9 } });
  const poses = Float64Array.of(1, 1, 0, 0, 19, 11, 0, 0);
  const guards = BigUint64Array.from([0, 4], (first) => director.addGuard({ pose: { position: { x: poses[first], y: poses[first + 1] } } }));
  director.alert(guards[0], { x: 10, y: 2 });
  function play(ticks) {
    for (let frame = 0; frame < ticks; ++frame) {
      director.setPoses(guards, poses);
      director.step(1 / 32);
      const { velocity, heading } = director.intentsPacked(guards);
      for (const guard of [0, 1]) {
        for (const axis of [0, 1]) poses[4 * guard + axis] += velocity[3 * guard + axis] / 32;
        poses[4 * guard + 3] = heading[guard];
      }
    }
  }
  return { director, guards, play };
}

setFlagsFromString("--expose-gc");
const collectNow = runInNewContext("gc");

export async function collect() {
  for (let pass = 0; pass < 3; ++pass) {
    await nextTurn();
    collectNow();
  }
}
