// What the server reads and writes.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { copyOf, root } = require("./driver");
const { run, withServer } = require("./serving");

const contents = (...names) => Object.fromEntries(names.map((name) => [name, fs.readFileSync(path.join(root, "levels", name))]));
const room = (name) => JSON.stringify({ skulk_level: 1, name, floors: [[[0, 0], [9, 0], [9, 9], [0, 9]]] });
const textOf = (file) => fs.readFileSync(file, "utf8");

test("picked files are read with each other, and with no file on disk", async () => {
  const mesh = copyOf("levels/foundry.obj");
  await withServer([], async ({ send }) => {
    const foundry = await send("/open", {}, contents("foundry.obj", "foundry.json"));
    assert.equal(foundry.name, "foundry.json");
    assert.equal(`${foundry.parts.world.subarray(0, 8)}`, "SKULKWLD");
    assert.equal((await send("/open", {}, contents("outpost-tiles.png", "outpost.tmx"))).name, "outpost.tmx");
    const widthAt = async (scale) => Math.max(...JSON.parse((await send("/open", { scale }, contents("crypt.png"))).parts.level).floors.flat().map(([x]) => x));
    assert.equal(await widthAt(0.5), 2 * (await widthAt(0.25)));

    const buffers = [{ uri: mesh, byteLength: 36 }];
    const scene = { asset: { version: "2.0" }, scenes: [{ nodes: [0] }], nodes: [{ mesh: 0 }], meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }] };
    Object.assign(scene, { buffers, bufferViews: [{ buffer: 0, byteLength: 36 }], accessors: [{ bufferView: 0, componentType: 5126, count: 3, type: "VEC3" }] });
    const naming = {
      "a.json": JSON.stringify({ skulk_level: 1, mesh }),
      [path.join(path.dirname(mesh), "b.json")]: JSON.stringify({ skulk_level: 1, mesh: "foundry.obj" }),
      "c.tmx": `<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8"><tileset firstgid="1" source="${mesh}"/></map>`,
      "d.gltf": JSON.stringify(scene),
    };
    for (const [name, text] of Object.entries(naming)) assert.match((await send("/open", {}, { [name]: text })).error, /has not been opened/, name);

    buffers[0].uri = "data/floor.bin";
    const floor = Buffer.from(Float32Array.of(0, 0, 0, 0, 0, 9, 9, 0, 0).buffer);
    assert.ok((await send("/open", {}, { "floor.bin": floor, "d.gltf": JSON.stringify(scene) })).parts.world);
  });
});

test("a mesh is baked again for other bodies, and for the arena", () =>
  withServer([copyOf("levels/foundry.json", "levels/foundry.obj")], async ({ read, send }) => {
    const { world } = (await read()).parts;
    const baked = async (about) => (await send("/open", {}, { "a.skw": (await send("/bake", about, { world })).parts.world })).parts;
    assert.deepEqual((await baked({})).world, world);
    assert.notDeepEqual((await baked({ bodies: [{ radius: 0.6 }] })).world, world);
    assert.deepEqual(JSON.parse((await baked({ arena: true })).level).doors.map(({ open }) => open), [true, true]);
    assert.match((await send("/bake", { bodies: [{ radius: -1 }] }, { world })).error, /radius/);
  }));

test("a change to a file that the level names is seen, even after it has been missing", async () => {
  const level = copyOf("levels/foundry.json", "levels/foundry.obj");
  const mesh = level.replace(/json$/, "obj");
  await withServer([level], async ({ read, index }) => {
    const first = await read();
    const revision = async () => (await index()).files[0].revision;
    assert.equal(await revision(), first.revision);
    fs.utimesSync(mesh, 1, 1);
    assert.equal(await revision(), first.revision);
    fs.renameSync(mesh, `${mesh}.away`);
    const broken = await read();
    assert.match(broken.error, /foundry.obj/);
    assert.equal(await revision(), broken.revision);
    fs.renameSync(`${mesh}.away`, mesh);
    assert.notEqual(await revision(), broken.revision);
    assert.deepEqual(await read(), first);
  });
});

test("a save is whole, and is only over the version that the page has seen", async () => {
  const level = copyOf("levels/manor.json");
  fs.chmodSync(level, 0o640);
  await withServer([level], async ({ read, save }) => {
    const { version } = await save(room("first"), (await read()).version);
    assert.deepEqual([textOf(level), fs.statSync(level).mode & 0o777], [room("first"), 0o640]);

    const refused = [room("cut").slice(0, -3), '{"skulk_level": 1}', JSON.stringify({ skulk_level: 1, mesh: path.join(root, "levels/foundry.obj") }), contents("outpost.tmx")["outpost.tmx"]];
    for (const text of refused) assert.match((await save(text, version)).error, /^manor.json: /);
    assert.equal(textOf(level), room("first"));

    fs.writeFileSync(level, room("other"));
    const conflict = await save(room("second"), version);
    assert.deepEqual([conflict.saved, textOf(level)], [false, room("other")]);
    assert.equal((await save(room("second"), conflict.version)).saved, true);

    fs.chmodSync(level, 0o440);
    assert.match((await save(room("third"), (await read()).version)).error, /read-only/);
    assert.deepEqual([textOf(level), fs.readdirSync(path.dirname(level))], [room("second"), ["manor.json"]]);
  });
});

test("a file keeps Windows' line ends", async () => {
  const level = copyOf("levels/manor.json");
  fs.writeFileSync(level, `${room("first")}\r\n`);
  await withServer([level], async ({ read, save }) => save(`${room("second")}\n`, (await read()).version));
  assert.equal(textOf(level), `${room("second")}\r\n`);
});

test("another format, a level that names a mesh, and one that is scaled are never saved over", async () => {
  for (const flags of [[copyOf("levels/outpost.tmx")], [copyOf("levels/foundry.json", "levels/foundry.obj")], [copyOf("levels/manor.json"), "--scale", "2"]]) {
    const before = textOf(flags[0]);
    await withServer(flags, async ({ read, save }) => {
      const { writable, version } = await read();
      assert.equal(writable, false);
      assert.match((await save(room("a"), version)).error, /left as it is/);
    });
    assert.equal(textOf(flags[0]), before);
  }
});

test("a mind comes with the packets that it names, and a save cannot make it name more", async () => {
  const mind = copyOf("data/minds/guard-timid.json", "data/minds/guard.json", "data/minds/guard-zealous.json");
  const naming = (more) => JSON.stringify({ skulk_mind: 1, packets: ["guard.json"], ...more });
  fs.writeFileSync(mind, naming());
  await withServer(["--mind", mind], async ({ read, save }) => {
    const { parts, version } = await read();
    assert.deepEqual(Object.keys(parts), ["guard-timid.json", "guard.json"]);
    for (const more of [{ packets: ["guard-zealous.json"] }, { host: "guard-zealous.json" }]) assert.match((await save(naming(more), version)).error, /was not given/);
    assert.equal((await save(naming({ packets: ["guard.json", "skulk:guard-zealous"] }), version)).saved, true);
  });
});

test("an export names no folder, renews itself, and overwrites nothing else", () => {
  const level = copyOf("levels/manor.json", "data/barks.json");
  const [site, barks] = ["site", "barks.json"].map((name) => path.join(path.dirname(level), name));
  fs.mkdirSync(site);
  fs.writeFileSync(path.join(site, "index.html"), "mine");
  assert.match(run(level, "--export", site).stderr, /index.html: --export would overwrite/);
  assert.deepEqual([fs.readdirSync(site), textOf(path.join(site, "index.html"))], [["index.html"], "mine"]);

  fs.renameSync(path.join(site, "index.html"), path.join(site, "CNAME"));
  assert.deepEqual(JSON.parse(run(level, "--barks", barks, "--export", site, "--json").stdout), { folder: site });
  for (const name of ["studio.json", "files/0.bin", "files/1.bin", "samples/foundry.json.bin"])
    for (const folder of [path.dirname(level), root]) assert.ok(!textOf(path.join(site, name)).includes(folder), name);
  assert.equal(run(level, "--export", site).status, 0);
  assert.deepEqual([fs.readdirSync(path.join(site, "files")), textOf(path.join(site, "CNAME"))], [["0.bin"], "mine"]);
});
