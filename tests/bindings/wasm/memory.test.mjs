import assert from "node:assert/strict";
import { test } from "node:test";
import { Level, load, World } from "skulk";
import { native } from "./node_modules/skulk/memory.js";
import { collect, hunt, room } from "./support.mjs";

await load();

test("handles that are disposed of, or forgotten, give their memory back", async () => {
  const sizes = [];
  for (let round = 0; round < 12; ++round) {
    const level = new Level({ name: "x".repeat(8e6) });
    if (round % 2) level.dispose();
    else await collect();
    sizes.push(native().memory.buffer.byteLength);
  }
  assert.ok(sizes[11] - sizes[3] < 16e6, String(sizes));
});

test("running out of memory is a status, and the rest goes on", () => {
  const { play, director } = hunt();
  const level = Level.generate({ columns: 30, rows: 30 });
  const blocks = [];
  for (let size = 2 ** 29; size >= 2 ** 16; size /= 2) for (let block; (block = native().malloc(size)); ) blocks.push(block);
  assert.throws(() => World.bake(level), { name: "SkulkError", status: "out_of_memory" });
  assert.throws(() => World.restore(new Uint8Array(2 ** 24)), { status: "out_of_memory" });
  for (const block of blocks) native().free(block);
  play(32);
  assert.equal(director.time(), 1);
  assert.ok(Math.abs(room().figures().area - 192) < 1e-3);
});
