// Opens the studio in Chromium, and fails on anything that it writes to the console as an error or a warning.
// SKULK_PROGRAM names the program (build/skulk), and SKULK_SCREENSHOTS a folder to leave pictures in.
// SKULK_PATIENCE is the seconds after which a wait fails.
const assert = require("node:assert/strict");
const { execFileSync, spawn } = require("node:child_process");
const { once } = require("node:events");
const fs = require("node:fs");
const http = require("node:http");
const os = require("node:os");
const path = require("node:path");
const { after } = require("node:test");
const { chromium } = require("playwright-core");

const root = path.join(__dirname, "..", "..");
const program = process.env.SKULK_PROGRAM ?? path.join(root, "build", "skulk");
const site = path.join(root, "build", "studio");
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "skulk-studio-"));
const patience = 1000 * Number(process.env.SKULK_PATIENCE ?? 60);
let browser;

after(async () => {
  await browser?.close();
  fs.rmSync(folder, { recursive: true });
});

/** Copies files of the repository into a new folder, where a test may change them. Returns the path of the first. */
function copyOf(...files) {
  const place = fs.mkdtempSync(path.join(folder, "files-"));
  for (const file of files) fs.copyFileSync(path.resolve(root, file), path.join(place, path.basename(file)));
  return path.join(place, path.basename(files[0]));
}

/** Serves a folder under a sub-path, as any static host might. */
async function serveFolder(files) {
  const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
  const server = http.createServer((request, response) => {
    const name = /^\/some\/where\/(.*)/.exec(decodeURIComponent(new URL(request.url, "http://localhost").pathname))?.[1];
    const file = path.join(files, path.join("/", name || "index.html"));
    if (name === undefined || !fs.statSync(file, { throwIfNoEntry: false })?.isFile()) return response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": types[path.extname(file)] ?? "application/octet-stream" }).end(fs.readFileSync(file));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { address: `http://127.0.0.1:${server.address().port}/some/where/`, stop: () => server.close().closeAllConnections() };
}

async function startProgram(flags) {
  const child = spawn(program, ["studio", ...flags, "--port", "0", "--page", site], { stdio: ["ignore", "pipe", "inherit"] });
  const address = await new Promise((resolve, reject) => {
    let text = "";
    child.stdout.on("data", (more) => {
      const found = /(http:\/\/\S+)\s/.exec((text += more));
      if (found) resolve(found[1]);
    });
    child.on("error", reject).on("exit", (status) => reject(new Error(`skulk studio ended with status ${status}`)));
  });
  return { address, stop: () => child.kill() };
}

async function launch() {
  const executablePath = process.env.SKULK_CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
  // WebGL is drawn in software. Canvases and the page are much faster without it.
  const drawing = ["--enable-unsafe-swiftshader", "--disable-accelerated-2d-canvas", "--disable-gpu-compositing", "--disable-gpu-rasterization"];
  return chromium.launch({ executablePath, args: [...drawing, "--disable-quic", "--disable-background-networking"] });
}

/** Waits until every area of the page has started. Call it again after a reload. */
const ready = (page) => page.locator("#studio[data-ready]").waitFor({ state: "attached" });

/**
 * Gives `use` the page, and the server's address.
 *
 * - `flags`: runs `skulk studio` with these. Without them the page comes from a static host, out of `files` (build/studio).
 * - `address`: of a server that the test runs for itself.
 * - `size`: the window's width and height. `pixelRatio`: its device pixels for each of those.
 * - `prepare(page)`: runs before the page is loaded. `starts`: false if it will never be ready.
 * - `expected`: a pattern for the console's messages that are no fault.
 * - `hint`: leaves the hint of a first visit on the screen.
 */
async function withStudio(options, use) {
  const { flags, files = site, size: [width, height] = [1280, 720], pixelRatio = 1, starts = true, expected } = options;
  browser ??= await launch();
  const server = options.address ? { address: options.address, stop() {} } : await (flags ? startProgram(flags) : serveFolder(files));
  const context = await browser.newContext({ viewport: { width, height }, deviceScaleFactor: pixelRatio });
  const troubles = [];
  try {
    const page = await context.newPage();
    page.setDefaultTimeout(patience);
    page.on("pageerror", (error) => troubles.push(error.stack ?? error.message));
    page.on("console", (message) => {
      const fault = ["error", "warning"].includes(message.type()) && !/GL Driver Message.*Performance/.test(message.text());
      if (fault && !expected?.test(message.text())) troubles.push(message.text());
    });
    page.on("request", (request) => {
      if (!/^data:/.test(request.url()) && new URL(request.url()).origin !== new URL(server.address).origin) troubles.push(request.url());
    });
    await options.prepare?.(page);
    await page.goto(server.address);
    if (starts) await ready(page);
    if (!options.hint) await page.evaluate(() => document.querySelector(".welcome [aria-label='Dismiss the hint']")?.click());
    await use(page, server.address);
  } catch (error) {
    if (troubles.length > 0) console.error(troubles.join("\n"));
    throw error;
  } finally {
    await context.close();
    server.stop();
  }
  assert.deepEqual(troubles, []);
}

/** Waits until `holds` gives something true. Playwright's `waitForFunction` needs `eval`, which the page forbids. */
async function until(holds) {
  const deadline = Date.now() + patience;
  while (!(await holds())) {
    assert.ok(Date.now() < deadline, `this never came to hold: ${holds}`);
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

async function screenshot(page, name) {
  const { width } = page.viewportSize();
  if (process.env.SKULK_SCREENSHOTS) await page.screenshot({ path: path.join(process.env.SKULK_SCREENSHOTS, `${name}-${width}.png`) });
}

const openWorkspace = (page, name) => page.getByRole("tablist", { name: "Workspaces" }).getByRole("tab", { name }).click();

/** Where a point of a flat level is in the window, for the mouse. */
function pixelOf(page, [x, y], pane = 0) {
  return page.locator(".viewport").nth(pane).evaluate((viewport, [x, y]) => {
    const [across, down, left, top] = viewport.querySelector("[data-transform]").dataset.transform.split(" ").map(Number);
    const box = viewport.getBoundingClientRect();
    return [box.left + left + across * x, box.top + top + down * y];
  }, [x, y]);
}

const clickAt = async (page, point, options) => page.mouse.click(...(await pixelOf(page, point)), options);

/** Drags through points of a flat level. */
async function drag(page, from, ...rest) {
  await page.mouse.move(...(await pixelOf(page, from)));
  await page.mouse.down();
  for (const point of rest) await page.mouse.move(...(await pixelOf(page, point)), { steps: 3 });
  await page.mouse.up();
}

/** What a flat viewport shows, as text that can be compared. `sheet` is ground, fields, walls or agents. */
const picture = (page, sheet = "agents", pane = 0) => page.locator(`canvas[data-sheet=${sheet}]`).nth(pane).evaluate((canvas) => canvas.toDataURL());

module.exports = { root, program, folder, copyOf, withStudio, ready, until, screenshot, openWorkspace, pixelOf, clickAt, drag, picture };
