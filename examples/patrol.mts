// Two guards patrol a room for a minute. The game owns their bodies; Skulk says where they want to go.
import { Director, Level, load, World } from "skulk";

await load();
const level = new Level();
const tiles = [0, 0, 0, 0, 0, 0, 1, 1, 1, 0, 0, 0, 0, 0, 0]; // Three rows, with a wall in the middle.
level.addTiles(tiles, { columns: 5, rows: 3, tile: 4 });
const world = World.bake(level);
const director = new Director(world);

const poses = [{ position: { x: 1, y: 1 }, heading: 0 }, { position: { x: 19, y: 11 }, heading: 0 }];
const guards = poses.map((pose) => director.addGuard({ pose }));

const tick = 1 / 60;
for (let frame = 1; frame <= 3600; ++frame) {
  director.setPoses(guards, poses);
  director.step(tick);
  director.intents(guards).forEach(({ velocity, heading }, i) => {
    const { x, y } = poses[i].position;
    const position = { x: x + velocity.x * tick, y: y + velocity.y * tick }; // Or root motion, or physics.
    poses[i] = { position, heading };
    if (frame % 600 === 0) console.log(`guard ${i} at ${position.x.toFixed(1)}, ${position.y.toFixed(1)}`);
  });
}
for (const handle of [director, world, level]) handle.dispose();
