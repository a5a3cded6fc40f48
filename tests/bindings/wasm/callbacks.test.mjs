import assert from "node:assert/strict";
import { test } from "node:test";
import { Director, Goal, load, Metric, Mind, Packet, Path, Pathfinder, Replay } from "skulk";
import { collect, east, hunt, room, west } from "./support.mjs";

await load();

test("a callback lives as long as what was made from its handle", async () => {
  let asked = 0;
  const director = new Director(room().withSight(() => ++asked > 0));
  await collect();
  asked = 0;
  director.addGuard({ pose: { position: { x: 1, y: 1 } } });
  director.addIntruder({ pose: { position: { x: 3, y: 1 } } });
  for (let tick = 0; tick < 10; ++tick) director.step(0.1);
  assert.ok(asked > 0);
});

test("a pathfinder does not hoard the callbacks of its searches", async () => {
  const finder = new Pathfinder(room());
  const path = new Path();
  const used = ((passes) => {
    finder.findGoal(west, Goal.tested(passes), undefined, path);
    return new WeakRef(passes);
  })((point) => point.x > 15);
  await collect();
  assert.equal(used.deref(), undefined);
  assert.ok(path.points().at(-1).x > 15);
  finder.dispose();
});

test("what a callback throws, or gives of the wrong type, comes out of the call", () => {
  const world = room().withSight(() => {
    throw new RangeError("mine");
  });
  assert.throws(() => world.sees(west, east), /mine/);
  assert.throws(() => room().withSight(() => {}).sees(west, east), /must be true or false/);
  const finder = new Pathfinder(world);
  assert.throws(() => finder.reaches(west, Goal.moving(() => finder.corners()[0])), { status: "busy" });
  assert.ok(finder.reaches(west, Goal.moving(() => world.nearestFloor(east))));
});

test("a callback may give a long list", () => {
  const moves = () => [...Array(300).fill({ x: 10, y: 6 }), east];
  const path = new Path();
  new Pathfinder(room(), { abilities: [{ name: "blink", speed: 1e6, moves }] }).find(west, east, { metric: Metric.time() }, path);
  assert.ok(path.steps().some((step) => step.ability === "custom" && step.name === "blink"));
});

test("a mind weighs the game's targets", async () => {
  const packet = new Packet({ axes: [{ name: "tasty", concern: "taste", to: 100 }], actions: [{ name: "eat", target: "food", axes: ["tasty"] }] });
  const mind = new Mind(packet, {
    concerns: [{ name: "taste", describes: ["food"], measure: (self, food) => food.position.x }],
    targets: [{ name: "food", gather: () => [{ id: 7, position: west }, { id: 8, position: east }] }],
  });
  await collect();
  mind.step(1, { id: 1 });
  assert.equal(mind.choice(0).target.id, 8n);
});

test("a recording is written piece by piece, and replays", async () => {
  const { director, guards, play } = hunt();
  const pieces = [];
  director.startRecording({ write: (piece) => pieces.push(piece) });
  await collect();
  play(40);
  const replay = new Replay(Buffer.concat([...pieces, director.stopRecording()]));
  replay.seek(40);
  assert.equal(replay.figures().firstDifference, 0);
  assert.deepEqual(replay.intents(guards), director.intents(guards));
});
