// Drags a wall in the built studio, in Chromium, and times what each move of the pointer costs.
// Usage: node bench/studio.js LEVEL...   SKULK_PROGRAM names the program, if it is not build/skulk.
const { execFileSync, spawn } = require("node:child_process");
const { once } = require("node:events");
const os = require("node:os");
const path = require("node:path");
const { chromium } = require("playwright-core");

const build = path.join(__dirname, "..", "build");
const moves = Number(process.env.SKULK_MOVES ?? 200);
const frame = 1000 / 60; // Milliseconds.

/** Runs in the page before the studio does. It times the handling of each move, and the engine's calls within it. */
function watch() {
  const bench = (window.bench = { moves: [], calls: {} });
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...given) => {
    const { exports } = await instantiate(...given);
    let place;
    const studio_input = (size) => (place = exports.studio_input(size));
    const studio_call = (...sizes) => {
      const name = new TextDecoder().decode(new Uint8Array(exports.memory.buffer, place >>> 0, sizes[0]));
      const start = performance.now();
      const reply = exports.studio_call(...sizes);
      bench.calls[name] = (bench.calls[name] ?? 0) + performance.now() - start;
      return reply;
    };
    return { exports: { ...exports, studio_input, studio_call } };
  };
  let start;
  addEventListener("pointermove", () => ([start, bench.calls] = [performance.now(), {}]), true);
  addEventListener("pointermove", () => bench.moves.push({ ...bench.calls, all: performance.now() - start }));
}

async function serve(level) {
  const program = process.env.SKULK_PROGRAM ?? path.join(build, "skulk");
  const child = spawn(program, ["studio", level, "--port", "0", "--page", path.join(build, "studio")], { stdio: ["ignore", "pipe", "inherit"] });
  let text = "";
  while (!/http:\S+\s/.test(text)) {
    const [more] = await Promise.race([once(child.stdout, "data"), once(child, "exit")]);
    if (!Buffer.isBuffer(more)) throw new Error(`skulk studio ${level} has ended`);
    text += more;
  }
  return { address: /http:\S+/.exec(text)[0], stop: () => child.kill() };
}

/** Selects the first corner of the first wall, and returns its pixel. */
async function grabCorner(page) {
  await page.getByLabel("Find in the level").fill("Wall 1");
  await page.getByRole("option", { name: /^Wall 1\b/ }).first().click();
  await page.keyboard.press("]");
  await page.getByRole("heading", { name: /corner 1/ }).waitFor();
  const point = await Promise.all(["x", "y"].map(async (label) => Number(await page.getByLabel(label, { exact: true }).inputValue())));
  return page.locator("[data-transform]").evaluate((scale, [x, y]) => {
    const [across, down, left, top] = scale.dataset.transform.split(" ").map(Number);
    const box = scale.closest(".viewport").getBoundingClientRect();
    return [box.left + left + across * x, box.top + top + down * y];
  }, point);
}

async function timeDrag(page) {
  const [x, y] = await grabCorner(page);
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const spent = async () => 1000 * (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  await page.mouse.move(x, y);
  await page.keyboard.down("Alt"); // With snapping, many moves would change nothing.
  await page.mouse.down();
  await page.evaluate(() => (window.bench.moves = []));
  const frames = [];
  for (let move = 0; move < moves; move++) {
    const before = await spent();
    await page.mouse.move(x + 15 * Math.cos(move / 5), y + 15 * Math.sin(move / 5));
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(done)));
    frames.push((await spent()) - before);
  }
  await page.mouse.up();
  return { all: await page.evaluate(() => window.bench.moves), frames };
}

function report(level, { all, frames }) {
  const rebakes = all.filter((move) => "edit.rebake" in move);
  console.log(`\n${path.basename(level)}: ${rebakes.length} of ${all.length} moves were rebaked at once; the rest waited for a pause`);
  console.log(`${"milliseconds".padEnd(58)}  median    95th   worst`);
  const row = (title, times) => {
    const sorted = [...times].sort((a, b) => a - b);
    const shares = [0.5, 0.95, 1].map((share) => sorted[Math.ceil(share * sorted.length) - 1] ?? NaN);
    console.log(title.padEnd(58) + shares.map((time) => time.toFixed(1).padStart(8)).join(""));
  };
  const guards = (move) => move["run.change"] ?? 0;
  row("the edit, JSON in, rebake, skeleton, hiding spots, sketch", rebakes.map((move) => move.all - guards(move)));
  row("the guards' move to the new world", rebakes.map(guards));
  row(`both (a frame is ${frame.toFixed(1)})`, rebakes.map((move) => move.all));
  row("CPU time of the page's thread, with painting and guards", frames);
}

async function main(levels) {
  const executablePath = process.env.SKULK_CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
  const browser = await chromium.launch({ executablePath, args: ["--disable-accelerated-2d-canvas", "--disable-gpu-compositing"] });
  console.log(`Chromium ${browser.version()} at 1280 by 720, drawing in software, on ${os.cpus()[0].model}. No move is left out to warm up.`);
  try {
    for (const level of levels) {
      const server = await serve(level);
      const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
      try {
        await page.addInitScript(watch);
        await page.goto(server.address);
        await page.locator("#studio[data-ready]").waitFor({ state: "attached" });
        await page.getByRole("tab", { name: "Edit" }).click();
        report(level, await timeDrag(page));
      } finally {
        await page.close();
        server.stop();
      }
    }
  } finally {
    await browser.close();
  }
}

main(process.argv.slice(2)).catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
