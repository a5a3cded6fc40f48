// Runs `skulk studio` with no browser, and speaks to it as the page does.
const { spawn, spawnSync } = require("node:child_process");
const { once } = require("node:events");
const http = require("node:http");
const { program, root } = require("./driver");

const page = ["--page", `${root}/build/studio`];

/** For a run that ends by itself. */
const run = (...flags) => spawnSync(program, ["studio", ...page, ...flags], { encoding: "utf8", timeout: 120_000 });

function pack(about, parts = {}) {
  const pieces = [JSON.stringify(about), ...Object.entries(parts).flat()].map((piece) => Buffer.from(piece));
  return Buffer.concat(pieces.flatMap((piece) => [Buffer.from(Uint32Array.of(piece.length).buffer), piece]));
}

/** What it says, with its `parts` by name. */
function unpack(bytes) {
  const pieces = [];
  for (let place = 0; place < bytes.length; place += 4 + pieces.at(-1).length) pieces.push(bytes.subarray(place + 4, place + 4 + bytes.readUInt32LE(place)));
  const parts = {};
  for (let place = 1; place < pieces.length; place += 2) parts[pieces[place]] = pieces[place + 1];
  return { ...JSON.parse(pieces[0]), parts };
}

async function start(flags) {
  const child = spawn(program, ["studio", ...page, "--json", "--port", "0", ...flags], { stdio: ["ignore", "pipe", "ignore"] });
  const ended = once(child, "exit");
  const [line] = await Promise.race([once(child.stdout, "data"), ended.then(([status]) => Promise.reject(new Error(`skulk studio ended with ${status}`)))]);
  const { url, port } = JSON.parse(line);

  const request = (path, { body, headers = {}, method = body ? "POST" : "GET" } = {}) =>
    new Promise((resolve, reject) => {
      const typed = { ...(body && { "Content-Type": "application/octet-stream" }), ...headers };
      const sent = http.request({ host: "127.0.0.1", port, path, method, headers: typed, agent: false }, async (response) => {
        const chunks = await response.toArray();
        resolve({ status: response.statusCode, headers: response.headers, body: Buffer.concat(chunks) });
      });
      sent.on("error", reject).end(body);
    });
  const index = async () => JSON.parse((await request("/studio.json")).body);
  const send = async (path, about, parts) => unpack((await request(path, { body: pack(about, parts) })).body);
  const pathOf = async (number) => `/${(await index()).files[number].url}`;
  return {
    url,
    port,
    request,
    index,
    send,
    pathOf,
    read: async (number = 0) => unpack((await request(await pathOf(number))).body),
    save: async (text, version, number = 0) => send(await pathOf(number), { version }, { file: text }),
    /** Resolves to its exit status. */
    stop: async (signal = "SIGTERM") => (child.kill(signal), (await ended)[0]),
  };
}

async function withServer(flags, use) {
  const server = await start(flags);
  try {
    await use(server);
  } finally {
    await server.stop();
  }
}

module.exports = { run, pack, unpack, start, withServer };
