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

/** Runs in the page before the studio does. It stamps the trace round each move of the pointer, and the parts of one. */
function watch() {
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...given) => {
    const { exports } = await instantiate(...given);
    let place;
    const studio_input = (size) => (place = exports.studio_input(size));
    const studio_call = (...sizes) => {
      const name = new TextDecoder().decode(new Uint8Array(exports.memory.buffer, place >>> 0, sizes[0]));
      console.timeStamp(`begin ${name}`);
      const reply = exports.studio_call(...sizes);
      console.timeStamp(`end ${name}`);
      return reply;
    };
    return { exports: { ...exports, studio_input, studio_call } };
  };
  // A viewport is painted in a microtask, as soon as the tool has returned.
  const queue = queueMicrotask;
  window.queueMicrotask = (task) =>
    queue(() => {
      console.timeStamp("begin painting");
      task();
      console.timeStamp("end painting");
    });
  addEventListener("pointermove", () => console.timeStamp("begin move"), true);
  addEventListener("pointermove", () => console.timeStamp("end move"));
}

/** For each move: the milliseconds of it and of each call in it, by the trace's clock `ts` or the thread's CPU time `tts`. */
function movesIn(trace, clock) {
  const [all, began] = [[], {}];
  let spent = {};
  for (const stamp of trace.traceEvents.filter(({ name }) => name === "TimeStamp").sort((a, b) => a.ts - b.ts)) {
    const [edge, name] = stamp.args.data.message.split(" ");
    if (edge === "begin") began[name] = stamp[clock];
    else spent[name] = (spent[name] ?? 0) + (stamp[clock] - began[name]) / 1000;
    if (name !== "move") continue;
    if (edge === "end") all.push(spent);
    spent = {};
  }
  return all;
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
  await page
    .getByRole("option", { name: /^Wall 1\b/ })
    .first()
    .click();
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
  const browser = page.context().browser();
  await page.mouse.move(x, y);
  await page.keyboard.down("Alt"); // With snapping, many moves would change nothing.
  await page.mouse.down();
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  for (let move = 0; move < moves; move++) await page.mouse.move(x + 15 * Math.cos(move / 5), y + 15 * Math.sin(move / 5));
  return JSON.parse(await browser.stopTracing());
}

function report(level, trace) {
  const rebakes = ["ts", "tts"].map((clock) => movesIn(trace, clock).filter((spent) => "edit.rebake" in spent));
  console.log(
    `\n${path.basename(level)}: ${rebakes[0].length} of ${moves} moves were rebaked at once, and only those count. A frame is ${frame.toFixed(1)} ms`,
  );
  console.log(
    `${"".padEnd(58)}${"ms by the clock".padStart(24)}${"ms of CPU time".padStart(24)}\n${"".padEnd(58)}${"  median    95th   worst".repeat(2)}`,
  );
  const figures = (times) => [0.5, 0.95, 1].map((share) => times.sort((a, b) => a - b)[Math.ceil(share * times.length) - 1] ?? NaN);
  const row = (title, times) =>
    console.log(
      title.padEnd(58) +
        times
          .flatMap(figures)
          .map((time) => time.toFixed(1).padStart(8))
          .join(""),
    );
  const each = (time) => rebakes.map((list) => list.map(time));
  const guards = (spent) => spent["run.change"] ?? 0;
  const painting = (spent) => spent.painting ?? 0;
  row(
    "the edit, JSON in, rebake, skeleton, hiding spots, sketch",
    each((spent) => spent.move - guards(spent) - painting(spent)),
  );
  const followed = each(guards).map((times) => times.filter((time) => time > 0));
  row(`the guards' move to the new world, at ${followed[0].length} of those`, followed);
  row("the calls that paint the canvases", each(painting));
  row(
    "the whole move",
    each((spent) => spent.move),
  );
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
