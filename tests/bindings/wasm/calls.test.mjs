import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as skulk from "skulk";
import { east, hunt, room, west } from "./support.mjs";

const { Director, Level, Pathfinder, Sketch, SkulkError, World } = skulk;
const module = new WebAssembly.Module(readFileSync(new URL(import.meta.resolve("skulk/skulk.wasm"))));

test("it must be loaded first, and a load that failed can be tried again", async () => {
  assert.throws(() => new Level(), /await load\(\) first/);
  await assert.rejects(skulk.load(Uint8Array.of(1, 2, 3)), WebAssembly.CompileError);
  await assert.rejects(skulk.load(Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0)), /not Skulk's/);
  await skulk.load(module);
  assert.equal(skulk.getBuild().minor, skulk.VERSION_MINOR);
});

test("a hunt ends in the same snapshot as in C", () => {
  const { director, play } = hunt();
  play(600);
  assert.equal(Buffer.from(director.save()).toString("hex"), readFileSync("reference.txt", "utf8"));
});

test("every function of the module has a method, and every def's defaults come back", () => {
  const classes = readFileSync(new URL(import.meta.resolve("skulk")), "utf8");
  const names = WebAssembly.Module.exports(module).map(({ name }) => name).filter((name) => name.startsWith("skulk_"));
  assert.ok(names.length > 250);
  assert.deepEqual(names.filter((name) => !/_(init|destroy)$/.test(name) && !classes.includes(`"${name}"`)).sort(), ["skulk_bytes_view", "skulk_director_set_tasks", "skulk_last_message"]);
  for (const name of names.filter((each) => each.endsWith("_init")))
    assert.notDeepEqual(skulk.defaults(name.slice(5, -5).replace(/_(.)/g, (_, letter) => letter.toUpperCase())), {});
  assert.equal(skulk.defaults("Body").speed, 2.4);
});

test("refusals carry their status and message", () => {
  assert.throws(() => new Director(room(), { body: { radius: -1 } }), { name: "SkulkError", status: "refused", message: /radius/ });
  assert.throws(() => Level.loadFile("level.json"), { status: "refused", message: /level\.json/ });
  assert.throws(() => room().saveFile("level.skw"), { status: "refused", message: /level\.skw/ });
  const { director, play } = hunt();
  assert.throws(() => director.restore(Uint8Array.of(1, 2, 3)), SkulkError);
  assert.throws(() => director.step(NaN), { status: "refused" });
  director.dispose();
  director[Symbol.dispose]();
  assert.throws(() => play(1), { status: "invalid_handle" });
});

test("what has the wrong type is named", () => {
  const { director, guards } = hunt();
  const mistakes = [
    [() => new Director(room(), { boddy: {} }), /DirectorDef has no "boddy"; it has .*body/],
    [() => new Director(room(), { patrol: { method: "toString" } }), /method must be one of random, grid/],
    [() => new Director(new Level()), /world must be a World, not a value of the class Level/],
    [() => new Director(room(), { seed: 2 ** 60 }), /seed must be a whole number/],
    [() => director.addGuard({ squad: -1 }), /squad must be a whole number from 0/],
    [() => director.addGuard({ keys: "gate" }), /keys must be an array/],
    [() => director.raiseAlarm([1, 2, 0]), /position must be a Vec3 object/],
    [() => director.raiseAlarm({ x: 1 }), /y must be a number, not undefined/],
    [() => director.step("1"), /Director.step: seconds must be a number/],
    [() => director.setPoses(guards, new Float32Array(8)), /poses must be an array or a Float64Array/],
    [() => director.setPoses(guards, new Float64Array(7)), /multiple of 4/],
    [() => director.setNamedDoor("a\0b", "open"), /no zero/],
  ];
  for (const [act, message] of mistakes) assert.throws(act, { name: "TypeError", message });
});

test("defs come back as they went", () => {
  const route = [{ position: west, wait: 2, heading: 90 }, { position: east, wait: 0 }];
  const level = new Level({ name: "Cour d'été 🌙", walls: [{ blocksSound: false }, {}], guards: [{ zone: ["east", "west"], route }] });
  assert.equal(level.settings().name, "Cour d'été 🌙");
  assert.deepEqual(level.walls().map((wall) => wall.blocksSound), [false, undefined]);
  assert.deepEqual(level.guards(), [{ zone: ["east", "west"], route }]);
  assert.deepEqual(new Level({ walls: level.walls() }).walls(), level.walls());
});

test("long lists come whole, and the same when they are packed", () => {
  const finder = new Pathfinder(room());
  const trips = Array(5000).fill({ from: west, to: east });
  const plain = finder.findMany(trips);
  const packed = finder.findManyPacked(trips);
  assert.equal(plain.points.length, 20000);
  assert.ok(Math.abs(plain.figures[4999].length - 12 - 2 * Math.sqrt(13)) < 1e-3);
  assert.deepEqual(packed.points, Float64Array.from(plain.points.flatMap(({ x, y, z }) => [x, y, z])));
  assert.deepEqual(packed.figures.length, Float64Array.from(plain.figures, (each) => each.length));
  assert.deepEqual(packed.figures.status, Array(5000).fill("complete"));
  assert.equal(room().nearestFloor({ x: 10, y: 6 }), undefined);

  const sketch = new Sketch();
  sketch.addWorld(room(), { layers: 2 ** skulk.enumerations.SketchLayer.walls });
  assert.deepEqual(new Set(sketch.linesPacked().layer), new Set(["walls"]));
});

test("a level is parsed, and its bots and sneakers move", () => {
  const world = World.bake(Level.parse('{"skulk_level": 1, "floors": [[[0,0],[20,0],[20,12],[0,12]]]}'));
  const sneaker = new skulk.Sneaker(world, { position: west });
  sneaker.goTo(east);
  const bot = new skulk.Bot(world, skulk.Packet.load("skulk:bot"), { id: 1n });
  const fighters = [{ id: 1n, team: 1, pose: { position: west } }, { id: 2n, team: 2, pose: { position: { x: 9, y: 6 } } }];
  let fastest = 0;
  for (let tick = 0; tick < 20; ++tick) {
    sneaker.step(0.05);
    bot.step(0.05, { fighters });
    fastest = Math.max(fastest, sneaker.intent().velocity.x);
  }
  assert.ok(fastest > 1);
  assert.equal(bot.combat().foe, 2n);
});
