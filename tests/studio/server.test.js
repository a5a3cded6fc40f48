// The command, and whom its server answers.
const assert = require("node:assert/strict");
const { spawnSync } = require("node:child_process");
const { once } = require("node:events");
const fs = require("node:fs");
const net = require("node:net");
const path = require("node:path");
const { test } = require("node:test");
const { copyOf, folder, program, root } = require("./driver");
const { pack, run, start, unpack, withServer } = require("./serving");

function assertRefused(result, words) {
  assert.deepEqual([result.status, result.stdout], [2, ""]);
  assert.match(result.stderr, words);
}

test("it names its address, refuses a busy port, and stops cleanly", async () => {
  const server = await start([]);
  try {
    assert.equal(server.url, `http://127.0.0.1:${server.port}/`);
    assertRefused(run("--port", `${server.port}`), new RegExp(`port ${server.port} is in use; name another with --port`));
  } finally {
    assert.equal(await server.stop("SIGINT"), 0);
  }
  const again = await start(["--port", `${server.port}`]);
  assert.equal(await again.stop(), 0);
});

test("bad input is refused before anything is served", () => {
  const level = copyOf("levels/manor.json");
  const beside = (name) => path.join(path.dirname(level), name);
  fs.writeFileSync(beside("broken.json"), '{"skulk_level": 1, "floors": [');
  fs.writeFileSync(beside("empty.json"), '{"skulk_level": 1}');
  assertRefused(run(beside("nowhere.json")), /nowhere.json: there is no such file; add --new/);
  assertRefused(run(beside("nowhere.obj"), "--new"), /must end in .json/);
  assertRefused(run(beside("no/where.json"), "--new"), /where.json: cannot write/);
  assertRefused(run(beside("broken.json")), /broken.json: line 1/);
  assertRefused(run(beside("empty.json")), /empty.json: .*floor/);
  assertRefused(run(path.dirname(level)), /this is a folder/);
  assertRefused(run("--mind", level), /manor.json: this is not a mind's packet/);
  assertRefused(run("--recording", level), /not a recording/);
  assertRefused(run(level, "--barks", level), /given twice/);
  assertRefused(run("--port", "70000"), /--port/);
  assertRefused(run("--page", path.dirname(level)), /no index.html/);
  assert.deepEqual(fs.readdirSync(path.dirname(level)).sort(), ["broken.json", "empty.json", "manor.json"]);
});

test("a program that has no page says how to get it", () => {
  const alone = path.join(fs.mkdtempSync(path.join(folder, "alone-")), "skulk");
  fs.copyFileSync(program, alone);
  assertRefused(spawnSync(alone, ["studio"], { encoding: "utf8" }), /the studio's page is not in .*\.\/dev build.*--page/);
});

test("only its own page is answered", () =>
  withServer([], async ({ request, port }) => {
    const status = async (headers, target = "/studio.json") => (await request(target, { headers })).status;
    for (const Host of [`127.0.0.1:${port}`, `LocalHost:${port}`, "localhost:9000"]) assert.equal(await status({ Host, Origin: `http://${Host}` }), 200);
    for (const Host of ["other.example", `other.example:${port}`, `localhost.other.example:${port}`, "127.0.0.1:1@other.example"])
      for (const target of ["/", "/studio.json"]) assert.equal(await status({ Host }, target), 403, Host);
    for (const Origin of ["http://other.example", "null", `http://127.0.0.1:${port + 1}`, `http://localhost:${port}`]) assert.equal(await status({ Origin }), 403, Origin);
    for (const site of ["cross-site", "same-site"]) assert.equal(await status({ "Sec-Fetch-Site": site }), 403);

    const link = { "Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "navigate", "Sec-Fetch-Dest": "document" };
    assert.equal(await status(link, "/"), 200);
    assert.equal(await status(link), 403);
    assert.equal(await status({ ...link, "Sec-Fetch-Dest": "iframe" }, "/"), 403);

    const { headers } = await request("/");
    assert.match(headers["content-security-policy"], /default-src 'self'.*frame-ancestors 'none'/);
    assert.equal(headers["x-content-type-options"], "nosniff");
    assert.equal(headers["access-control-allow-origin"], undefined);
    assert.equal((await request("/open", { method: "OPTIONS" })).status, 405);
  }));

test("no form or other site can save, even from inside a refused request's body", async () => {
  const level = copyOf("levels/manor.json");
  const before = fs.readFileSync(level, "utf8");
  await withServer([level], async ({ request, read, pathOf, port }) => {
    const [target, body] = [await pathOf(0), pack({ version: (await read()).version }, { file: before.replace("Manor", "Other") })];
    assert.equal((await request(target, { body, headers: { Origin: "http://other.example" } })).status, 403);
    for (const type of ["text/plain", "application/x-www-form-urlencoded"]) assert.equal((await request(target, { body, headers: { "Content-Type": type } })).status, 415);

    const head = (size, more) => Buffer.from(`POST ${target} HTTP/1.1\r\nHost: 127.0.0.1:${port}\r\nContent-Length: ${size}\r\n${more}\r\n\r\n`);
    const inner = Buffer.concat([head(body.length, "Content-Type: application/octet-stream"), body]);
    const socket = net.connect(port, "127.0.0.1").on("error", () => {});
    socket.write(head(inner.length, "Origin: http://other.example"));
    assert.match(`${(await once(socket, "data"))[0]}`, /^HTTP\/1.1 403/);
    await new Promise((resolve) => socket.on("close", resolve).end(inner));
    assert.equal(fs.readFileSync(level, "utf8"), before);

    assert.equal(unpack((await request(target, { body })).body).saved, true);
  });
});

test("requests are bounded, and no path of one leads to a file", async () => {
  const level = copyOf("levels/manor.json", "levels/bank.json");
  await withServer([level], async ({ request }) => {
    const posted = async (headers) => (await request("/open", { method: "POST", headers: { "Content-Type": "application/octet-stream", ...headers } })).status;
    assert.equal(await posted({ "Content-Length": 256 * 2 ** 20 + 1 }), 413);
    assert.equal(await posted({ "Transfer-Encoding": "chunked" }), 411);
    assert.equal(await posted({ "Content-Encoding": "gzip" }), 415);
    assert.equal((await request(`/${"a".repeat(8000)}`)).status, 414);
    for (const target of ["/../skulk", "/assets/%2e%2e/index.html", "/manor.json", "/files/../bank.json", "/samples/../../LICENSE.bin", `/${level}`, "/assets/"])
      assert.equal((await request(target)).status, 404, target);

    const whole = await request("/", { headers: { Range: "bytes=0-1,900000-", "Accept-Encoding": "br" } });
    assert.deepEqual([whole.status, whole.body], [200, fs.readFileSync(path.join(root, "build/studio/index.html"))]);

    const parcel = pack({}, { "a.json": '{"skulk_level": 1, "floors": [[[0,0],[4,0],[4,4]]]}' });
    for (let size = 1; size < parcel.length; size++) assert.ok(unpack((await request("/open", { body: parcel.subarray(0, size) })).body).error, `${size} bytes`);
    assert.equal(unpack((await request("/open", { body: parcel })).body).name, "a.json");
  });
});
