// A run's past, through the engine's own calls.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { root } = require("./driver");
const { loadEngine } = require("./engine");

const call = loadEngine();
const embassy = JSON.parse(fs.readFileSync(path.join(root, "levels", "embassy.json"), "utf8"));
const room = (width) => ({ skulk_level: 1, floors: [[[0, 0], [width, 0], [width, 6], [0, 6]]] });
const open = (level) => call("world.open", {}, JSON.stringify(level)).world;

function driving({ run }) {
  const frame = () => call("run.advance", { run, ticks: 0 });
  return {
    run,
    frame,
    advance: (ticks, input) => call("run.advance", { run, ticks, input: input && JSON.stringify(input) }),
    seek: (tick) => call("run.seek", { run, tick, most_ticks: 1e9 }),
    change: (kind, value = {}, world = undefined) => call("run.change", { run, kind, world }, JSON.stringify(value)),
    /** All that the page can tell of this tick. */
    told() {
      const { tick, time, actors, game, doors } = frame();
      const minds = actors.map(({ id }) => [call("watch.inspect", { run, actor: id }), call("minds.explain", { run, actor: id })]);
      call("watch.sketch", { run, noises: true, cell: 2 });
      return { tick, time, actors, game, doors, minds, drawn: call.bytes.toString("base64"), measures: call("run.measures", { run }) };
    },
  };
}

const start = (kind, level, options) => driving(call("run.start", { kind, world: open(level), options }));

function expectSamePast(run, past) {
  for (const then of [...past].reverse().concat(past.slice(2, 4))) {
    run.seek(then.tick);
    assert.deepEqual(run.told(), then, `at tick ${then.tick}`);
  }
}

test("every tick of the past is as it was, through changes of all kinds", () => {
  const run = start("heist", embassy, { intruder: "lookahead" });
  const walled = open({ ...embassy, walls: [...embassy.walls, [[20, 12], [20.3, 12], [20.3, 13], [20, 13]]] });
  const changes = [
    ["noise", { position: [22, 16] }],
    ["tuning", { patrol: { method: "vismesh" }, search: { method: "roadmap" } }],
    ["alert", { position: [22, 16] }],
    ["world", {}, walled],
    ["guards", { count: 6 }],
    ["tuning", { senses: { notice_seconds: 2 }, body: { view_range: 9 } }],
    ["calm"],
  ];
  const past = [run.told()];
  for (const change of changes) {
    run.advance(83);
    run.change(...change);
    past.push(run.told());
    run.advance(51);
    past.push(run.told());
  }
  expectSamePast(run, past);
});

test("a match's past is as it was, with its minds' scores", () => {
  const run = start("arena", room(30), { endless: true });
  const past = [1, 2, 3, 4].map(() => (run.advance(170), run.told()));
  assert.ok(past[3].minds.some(([, decision]) => decision.options?.length > 0));
  expectSamePast(run, past);
});

test("a player's inputs are played again, until a new one is given", () => {
  const run = start("heist", room(30), { player: true, tuning: { guards: 0 } });
  run.advance(60, { y: 100 });
  const { actors } = run.advance(60, { x: -100, y: -30 });
  run.seek(30);
  assert.deepEqual(run.advance(90).actors, actors);
  run.seek(30);
  assert.equal(run.advance(10, { x: 100 }).end, 40);
});

test("going on from the past drops what came after, but for edits of the level", () => {
  const run = start("heist", room(12), { tuning: { guards: 1 } });
  run.advance(100);
  run.change("tuning", { patrol: { method: "grid" } });
  const { ground } = run.change("world", {}, open(room(14)));
  run.advance(100);
  assert.equal(run.seek(50).outdated, true);
  assert.throws(() => run.change("tuning", { body: { view_range: -1 } }), /view_range/);
  assert.throws(() => run.change("noise", {}), /position/);
  assert.equal(run.frame().end, 200, "a change that is refused drops nothing");
  const now = run.change("noise", { position: [3, 3] });
  assert.deepEqual([now.end, now.outdated, now.ground], [50, false, ground]);
  assert.equal(call("run.settings", { run: run.run }).patrol.method, "lookahead");
  assert.deepEqual(call("run.marks", { run: run.run }).map(({ text }) => text), ["You made a noise", "You edited the level"]);
});

test("a long run keeps its last half hour, in memory that stops growing", () => {
  const run = start("heist", room(8), { tuning: { guards: 1, patrol: { method: "random" } } });
  const minute = 3000;
  const runFor = (minutes) => Array.from({ length: minutes }, () => run.advance(minute)).at(-1);
  runFor(35);
  const [memory, then] = [call.memory(), run.told()];
  const { first, end } = runFor(25);
  assert.ok(end - first >= 30 * minute && end - first < 35 * minute, `it keeps ${(end - first) / minute} minutes`);
  assert.equal(call.memory(), memory);
  assert.equal(run.seek(0).tick, first);
  run.seek(then.tick);
  assert.deepEqual(run.told(), then);
});

test("only so many worlds are kept, even while it is paused", () => {
  const run = start("heist", room(8), { tuning: { guards: 1, patrol: { method: "random" } } });
  const worlds = [open(room(9)), open(room(10))];
  run.advance(50);
  for (let edit = 0; edit < 300; ++edit) run.change("world", {}, worlds[edit % 2]);
  run.advance(20);
  const now = run.told();
  assert.equal(run.seek(0).tick, 50);
  run.seek(70);
  assert.deepEqual(run.told(), now);
});

test("a saved run replays as it ran, and a damaged one is refused", () => {
  const run = start("heist", embassy, { intruder: "shortest" });
  const guards = ({ actors }) => actors.filter(({ role }) => role === "guard").map(({ state, suspicion, bark }) => [state, suspicion, bark]);
  run.advance(100);
  run.change("tuning", { patrol: { method: "grid" } });
  run.change("alert", { position: [22, 16] });
  const middle = run.advance(200);
  const why = call("watch.inspect", { run: run.run, actor: middle.actors[0].id }).rationale;
  run.advance(400);
  call("run.record", { run: run.run });
  const bytes = call.bytes;
  const replay = driving(call("run.open_recording", {}, bytes));
  assert.equal(replay.seek(700).over, true);
  assert.deepEqual(call("run.marks", { run: replay.run }).filter(({ kind }) => kind === "differs" || kind === "refused"), []);
  assert.deepEqual(guards(replay.seek(300)), guards(middle));
  assert.ok(why.choices.length > 0);
  assert.deepEqual(call("watch.inspect", { run: replay.run, actor: middle.actors[0].id }).rationale, why);
  assert.throws(() => replay.change("calm"), /cannot be changed/);
  assert.equal(call("run.open_recording", {}, bytes.subarray(0, -500)).frame.game.cut_short, true);
  bytes[bytes.length >> 1] ^= 1;
  assert.throws(() => call("run.open_recording", {}, bytes), /damaged/);
});
