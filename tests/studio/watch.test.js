// The Watch workspace, by mouse and keys.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { clickAt, copyOf, folder, openWorkspace, picture, pixelOf, root, screenshot, withStudio } = require("./driver");

const size = process.env.SKULK_SIZE?.split("x").map(Number);
const corridor = [22, 16]; // Of the embassy.

const timer = (page) => page.getByRole("timer", { name: "Time of the run" });
const painted = (page) => page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
const tab = (page, name) => page.getByRole("tab", { name, exact: true }).click();
const why = (page) => page.getByRole("group", { name: "Why" });
const section = (page, name) => page.getByRole("region", { name, exact: true });

async function atTick(page, tick) {
  await timer(page).and(page.locator(`[data-tick="${tick}"][aria-busy=false]`)).waitFor();
  await painted(page);
}

/** Keys go to the page, and not to the control that was last used. */
async function press(page, ...keys) {
  await page.locator(".pane [tabindex='0']").first().focus();
  for (const key of keys) await page.keyboard.press(key);
  await painted(page);
}

const runOn = (page, seconds) => press(page, ...Array(seconds).fill("l"));

/** So that nothing depends on how fast the machine is. */
async function pauseAtStart(page) {
  await page.getByRole("button", { name: "Pause" }).click();
  await press(page, "Shift+R");
  await atTick(page, 0);
}

async function setNumber(page, name, value) {
  await page.getByRole("spinbutton", { name }).fill(String(value));
  await page.keyboard.press("Enter");
}

const chooseMethod = (page, part, method) => section(page, part).getByLabel("Method").selectOption(method);
const watching = (name, use, options = {}) => test(name, () => withStudio({ size, ...options }, use));

watching("guards patrol at once, and the past can be stepped and scrubbed through", async (page) => {
  await timer(page).and(page.locator(":not([data-tick='0'])")).waitFor();
  await pauseAtStart(page);
  await runOn(page, 3);
  const then = await picture(page);
  await page.getByRole("button", { name: "Step forwards" }).click();
  await atTick(page, 151);
  assert.notEqual(await picture(page), then);
  await page.getByRole("button", { name: "Step back" }).click();
  await atTick(page, 150);
  assert.equal(await picture(page), then);

  await runOn(page, 7);
  await atTick(page, 500);
  const track = page.getByRole("slider", { name: "Time" });
  await track.click();
  await page.locator("[role=timer][aria-busy=false]:not([data-tick='500'])").waitFor();
  assert.ok(Math.abs(Number(await timer(page).getAttribute("data-tick")) - 250) < 10);
  for (const key of ["Home", "ArrowRight", "ArrowRight", "ArrowRight"]) await track.press(key);
  await atTick(page, 150);
  assert.equal(await picture(page), then);

  await press(page, "]", "]");
  assert.equal(await page.getByLabel("Speed", { exact: true }).inputValue(), "4");
  await press(page, "Space");
  await timer(page).filter({ hasText: /^0:(1[1-9]|[2-5])/ }).waitFor();
});

watching("a guard says why, by every patrol method and every search method", async (page) => {
  await pauseAtStart(page);
  await runOn(page, 6);
  await screenshot(page, "watch-roster");
  const patrols = { lookahead: /Its errand is to see A/, grid: /chose to look at A.* rather than B, because A/, roadmap: /chose the route to A/, vismesh: /chose to look at A/, hybrid: /It chose/, random: /By pure chance/ };
  const ask = async (part, method, answer) => {
    await tab(page, "Tune");
    await chooseMethod(page, part, method);
    await runOn(page, 2);
    await tab(page, "Why");
    await screenshot(page, `watch-why-${part}-${method}`);
    assert.match(await why(page).innerText(), answer);
    assert.ok((await section(page, "Its last decision").getByRole("rowheader", { name: "Score" }).count()) > 0);
  };
  await page.getByRole("list", { name: "Agents" }).getByRole("button", { name: "Guard 3" }).press("Enter");
  for (const [method, answer] of Object.entries(patrols).reverse()) await ask("Patrol", method, answer);

  await press(page, "g");
  await clickAt(page, corridor);
  const searches = { lookahead: /is searching because.*chose the way to A/s, grid: /chose to look at A/, roadmap: /chose the route to A/, random: /By pure chance/ };
  for (const [method, answer] of Object.entries(searches)) await ask("Search", method, answer);
  await page.getByRole("button", { name: "Calm them" }).click();
  await runOn(page, 1);
  assert.match(await why(page).innerText(), /^Guard 3 (is on patrol|patrols its zone)\./);
});

/** The first guard keeps a post. */
function yard() {
  const file = path.join(folder, "yard.json");
  const level = { skulk_level: 1, floors: [[[0, 0], [14, 0], [14, 8], [0, 8]]], guards: [{ post: { position: [2, 4], heading: 0 } }] };
  fs.writeFileSync(file, JSON.stringify(level));
  return file;
}

watching("a click picks a guard, who hears a noise and says so", async (page) => {
  await pauseAtStart(page);
  await runOn(page, 1);
  await clickAt(page, [2, 4]);
  assert.match(await why(page).innerText(), /Guard 1 keeps the post/);
  assert.match(await section(page, "What it senses").innerText(), /It senses nothing/);
  await page.getByRole("button", { name: "Make a noise" }).click();
  await clickAt(page, [6, 6]);
  await runOn(page, 1);
  await screenshot(page, "watch-noise");
  assert.match(await why(page).innerText(), /because it heard a noise/);
  assert.match(await section(page, "What it senses").innerText(), /50%.*Guard 1 heard a noise/s);

  await page.getByRole("button", { name: "Events" }).click();
  await page.getByRole("row", { name: "You made a noise" }).click();
  await atTick(page, 50);
  await page.keyboard.press("Escape");
  await press(page, "j", "v");
  await atTick(page, 0);
  await page.mouse.click(...(await pixelOf(page, [11, 1])));
  await page.getByRole("list", { name: "Agents" }).waitFor();
}, { flags: [yard()] });

watching("a thief says why, and a guard why its meter fills", async (page) => {
  await page.getByLabel("Scene").selectOption("lookahead");
  await pauseAtStart(page);
  await runOn(page, 4);
  await page.getByRole("list", { name: "Agents" }).getByRole("button", { name: "Thief" }).click();
  assert.match(await why(page).innerText(), /It chose the way to A/);
  await section(page, "Its last decision").getByRole("rowheader", { name: "Progress" }).waitFor();
  await screenshot(page, "watch-thief");

  await page.getByLabel("Scene").selectOption("shortest");
  await pauseAtStart(page);
  await runOn(page, 40);
  await page.getByRole("button", { name: "Events" }).click();
  await screenshot(page, "watch-events");
  await page.getByRole("row", { name: "spotted Thief" }).last().click();
  await page.keyboard.press("Escape");
  await section(page, "What it senses").getByText("has the intruder in view, and is sure").waitFor();
  await press(page, ",", ",");
  await section(page, "What it senses").getByText(/will be sure in 0\.\d s/).waitFor();
  assert.match(await page.getByLabel("Factors of sight").innerText(), /Distance\s+×0\.\d\d/);
  await screenshot(page, "watch-meter");
});

watching("a bot says why, and its lore is a layer", async (page) => {
  await page.getByLabel("Scene").selectOption("arena");
  await page.getByRole("list", { name: "Agents" }).getByRole("button", { name: /Regular/ }).first().waitFor();
  await pauseAtStart(page);
  await runOn(page, 6);
  await press(page, "n");
  assert.match(await why(page).innerText(), /For its move, its mind (chose|holds to) “/);
  await page.getByRole("group", { name: "Scores" }).waitFor();
  await screenshot(page, "watch-bot");
  await tab(page, "Layers");
  assert.ok(await page.getByRole("checkbox", { name: "Belief" }).isDisabled());
  const bare = await picture(page, "fields");
  await page.getByRole("checkbox", { name: "Pheromones" }).check();
  await page.getByLabel("Layer", { exact: true }).selectOption("trail");
  await painted(page);
  assert.ok((await picture(page, "fields")) !== bare);
});

watching("going back past an edit shows the level as it was, and going on from there takes the edit up again", async (page) => {
  await pauseAtStart(page);
  await runOn(page, 2);
  await openWorkspace(page, "Edit");
  await press(page, "l");
  await clickAt(page, [10, 6]);
  await openWorkspace(page, "Watch");
  await runOn(page, 1);
  await press(page, "j", "j");
  await atTick(page, 50);
  const remark = page.getByText("The level was different at this moment");
  await remark.waitFor();
  await screenshot(page, "watch-outdated");
  await press(page, "s");
  await clickAt(page, [10, 6]);
  await remark.waitFor({ state: "detached" });
  assert.equal(await page.getByRole("slider", { name: "Time" }).getAttribute("max"), "50");
}, { flags: [yard()] });

watching("guards on a 3D level say why, and a method that needs a flat one is refused", async (page) => {
  await pauseAtStart(page);
  await page.keyboard.press("l");
  await page.keyboard.press("l");
  await page.keyboard.press("n");
  await why(page).getByText("Its errand is to see A").waitFor();
  await screenshot(page, "watch-solid");
  await tab(page, "Tune");
  await chooseMethod(page, "Patrol", "vismesh");
  await page.getByRole("alert").getByText("needs a flat level").waitFor();
  assert.equal(await section(page, "Patrol").getByLabel("Method").inputValue(), "lookahead");
}, { flags: [path.join(root, "levels", "foundry.json")] });

watching("each layer draws something, and takes it away again", async (page) => {
  await page.getByLabel("Scene").selectOption("shortest");
  await pauseAtStart(page);
  await runOn(page, 40);
  await page.getByRole("button", { name: "Events" }).click();
  await page.getByRole("row", { name: "spotted Thief" }).last().click();
  await page.keyboard.press("Escape");
  await page.locator("[role=timer][aria-busy=false]").waitFor();
  await press(page, "Escape", "l");
  await page.locator("[role=timer][aria-busy=false]").waitFor();
  await tab(page, "Layers");
  const all = async () => (await painted(page), (await Promise.all(["fields", "walls", "agents"].map((sheet) => picture(page, sheet)))).join());
  const before = await all();
  for (const name of ["Cones", "Routes", "Suspicion", "Belief", "Staleness", "Risk", "Sound", "Light", "Pheromones", "Navigation mesh", "Skeleton", "Hiding spots"]) {
    const box = page.getByRole("checkbox", { name, exact: true });
    await box.click();
    assert.ok((await all()) !== before, `${name} drew nothing`);
    if (["Risk", "Light", "Pheromones"].includes(name)) await page.getByRole("group", { name: "Legend" }).getByText(name).waitFor();
    if (await box.isChecked()) await screenshot(page, `watch-layer-${name.split(" ")[0]}`);
    await box.click();
  }
  assert.ok((await all()) === before);
});

watching("settings change as the guards go, are scrubbed with them, and can be copied out", async (page) => {
  await pauseAtStart(page);
  await runOn(page, 2);
  await tab(page, "Tune");
  await chooseMethod(page, "Patrol", "grid");
  await section(page, "Patrol").getByRole("slider", { name: "Distance" }).press("End");
  await setNumber(page, "Range, as a number", 12);
  await setNumber(page, "Guards, as a number", 6);
  await atTick(page, 100);
  await runOn(page, 3);
  assert.match(await section(page, "Measures").innerText(), /Floor seen\s+\d+%/);
  await screenshot(page, "watch-tune");

  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.getByRole("button", { name: "Copy out" }).click();
  await screenshot(page, "watch-copy");
  await page.getByRole("button", { name: "Copy", exact: true }).click();
  await page.getByText("on the clipboard").waitFor();
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /Guards: 6.*view_range = 12;.*method = skulk::PatrolMethod::grid;\ndef.patrol.grid.distance = 1;/s);

  await press(page, "j", "j", "j", "j");
  await atTick(page, 50);
  assert.equal(await section(page, "Patrol").getByLabel("Method").inputValue(), "lookahead");
});

watching("two settings run side by side, in step, and differ only if they do", async (page) => {
  await page.getByRole("button", { name: "Compare" }).click();
  await page.getByText("Right: roadmap patrol").waitFor();
  await pauseAtStart(page);
  const rows = async () => (await page.getByRole("table", { name: "Measures" }).locator("tbody tr").allInnerTexts()).map((row) => row.replace(/^\w+/, ""));
  await runOn(page, 20);
  await screenshot(page, "watch-compare");
  const [left, right] = await rows();
  assert.match(left, /\d+%/);
  assert.notEqual(left, right);
  await runOn(page, 1);
  await press(page, "j");
  await atTick(page, 1000);
  assert.deepEqual(await rows(), [left, right]);

  await chooseMethod(page, "Patrol", "lookahead");
  await atTick(page, 0);
  await runOn(page, 20);
  assert.deepEqual(await rows(), [left, left]);
  await page.getByRole("button", { name: "Compare" }).click();
  await page.locator(".viewport").nth(1).waitFor({ state: "detached" });
});

watching("a run is saved as a recording, which opens with its own level and can be asked why", async (page) => {
  await pauseAtStart(page);
  await runOn(page, 2);
  await press(page, "g");
  await clickAt(page, corridor);
  await runOn(page, 3);
  await press(page, "n");
  const answer = await why(page).innerText();
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "Save as a recording" }).click()]);
  const file = path.join(folder, download.suggestedFilename());
  await download.saveAs(file);
  await page.close();

  await withStudio({ size, flags: [copyOf("levels/manor.json"), "--recording", file] }, async (other) => {
    await other.getByText("level of embassy").waitFor();
    await other.getByRole("slider", { name: "Time" }).press("ArrowLeft");
    await other.getByRole("slider", { name: "Time" }).press("End");
    await atTick(other, 250);
    await press(other, "n");
    assert.equal(await why(other).innerText(), answer);
    await screenshot(other, "watch-recording");
    await press(other, "Shift+J");
    await atTick(other, 101);

    const damaged = path.join(folder, "damaged.skr");
    fs.writeFileSync(damaged, fs.readFileSync(file).subarray(0, 100));
    await other.getByRole("button", { name: "File" }).click();
    const [chooser] = await Promise.all([other.waitForEvent("filechooser"), other.getByRole("menuitem", { name: "Open a recording" }).click()]);
    await chooser.setFiles(damaged);
    await other.getByRole("alert").getByText("damaged.skr: ").waitFor();
    await atTick(other, 101);
  });
});
