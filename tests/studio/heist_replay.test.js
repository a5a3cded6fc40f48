// Rounds that were played natively must end in the same way in the studio's WebAssembly, from their inputs alone.
// tests/games/heist_replay_test.cpp writes and checks the same file.
const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { folder, program, root } = require("./driver");
const { loadEngine } = require("./engine");

for (const { level, rules, companion, inputs, ending } of require("../fixtures/heist_rounds.json")) {
  test(`${rules} on ${level} ends as it does natively`, () => {
    const call = loadEngine();
    const baked = path.join(folder, `${level}.skw`);
    execFileSync(program, ["bake", path.join(root, "levels", `${level}.json`), "-o", baked]);
    const { world } = call("world.open", {}, fs.readFileSync(baked));
    const tuning = { guards: 4, patrol: { method: "roadmap" }, search: { method: "roadmap" } };
    const { run } = call("run.start", { kind: "heist", world, options: { player: true, seed: 1, rules, companion, tuning } });
    let frame;
    for (const [x, y, flags] of inputs) {
      const [crouch, runs, use, toss] = [1, 2, 4, 8].map((bit) => (flags & bit) !== 0);
      frame = call("run.advance", { run, ticks: 10, input: JSON.stringify({ x, y, crouch, run: runs, use, toss }) });
    }
    const endingOf = ({ game: { tally }, actors }) => {
      const place = (role) => actors.find((actor) => actor.role === role).position.map((metres) => Math.round(1000 * metres) + 0);
      return { score: tally.score, coins: tally.coins, seenTicks: Math.round(50 * tally.seenSeconds), thief: place("player"), guard: place("guard") };
    };
    assert.deepEqual(endingOf(frame), ending);

    // So does going back into the round, and on again.
    call("run.seek", { run, tick: Math.floor(0.6 * frame.tick), most_ticks: 1e6 });
    assert.deepEqual(endingOf(call("run.seek", { run, tick: frame.tick, most_ticks: 1e6 })), ending);
  });
}
