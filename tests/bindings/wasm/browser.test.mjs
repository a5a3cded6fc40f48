import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { test } from "node:test";

const { chromium } = createRequire(`${process.env.SKULK_ROOT}/`)("playwright-core");
const html = `<!doctype html><link rel="icon" href="data:,">
<script type="importmap">{"imports": {"skulk": "/node_modules/skulk/index.js"}}</script>`;

async function serve(request, response) {
  const { pathname } = new URL(request.url, "http://127.0.0.1");
  const contents = pathname === "/" ? html : await readFile(`.${pathname}`).catch(() => undefined);
  const type = pathname === "/" ? "text/html" : pathname.endsWith(".wasm") ? "application/wasm" : "text/javascript";
  response.writeHead(contents ? 200 : 404, { "content-type": type }).end(contents);
}

test("the sample prints in Chromium what it prints in Node", async (context) => {
  const server = createServer(serve).listen(0, "127.0.0.1");
  context.after(() => server.close());
  await once(server, "listening");
  const executablePath = process.env.SKULK_CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic", "--disable-background-networking"] });
  context.after(() => browser.close());

  const page = await browser.newPage();
  let printed = "";
  page.on("console", (message) => (printed += `${message.text()}\n`));
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  await page.evaluate(() => import("/patrol.mjs"));
  assert.equal(printed, await readFile("patrol.txt", "utf8"));
});
