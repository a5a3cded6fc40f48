// The arena, played and watched.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { drag, folder, openWorkspace, picture, pixelOf, root, screenshot, withStudio } = require("./driver");
const { lensOf, solidPixel, stopRun } = require("./solid_driver");

/**
 * Two spawns at the ends of a long hall, too far apart for a fight. Ammunition lies one dash from each, towards +y
 * on the flat one and +z on the other, and the spawns face along x.
 */
function hall(solid) {
  const place = fs.mkdtempSync(path.join(folder, "arena-"));
  const at = (x, across) => (solid ? [x, 0, across] : [x, across]);
  const markers = [3, 297].flatMap((x) => [{ kind: "spawn", position: at(x, 2) }, { kind: "ammunition", position: at(x, 6) }]);
  const ground = solid ? { mesh: { file: "hall.obj", up: "y" } } : { floors: [[[0, 0], [300, 0], [300, 8], [0, 8]]] };
  fs.writeFileSync(path.join(place, "hall.obj"), "v 0 0 0\nv 0 0 8\nv 300 0 8\nv 300 0 0\nf 1 2 3 4\n");
  fs.writeFileSync(path.join(place, "hall.json"), JSON.stringify({ skulk_level: 1, ...ground, markers }));
  return path.join(place, "hall.json");
}

const phase = (page, name) => page.locator(`.play[data-phase=${name}]`).waitFor({ state: "attached" });
const shows = (page, name) => page.getByRole("img", { name }).waitFor();

async function setUp(page, fields) {
  await openWorkspace(page, "Play");
  await page.getByRole("radio", { name: /^Arena/ }).click();
  for (const [name, value] of Object.entries(fields)) {
    await page.getByRole("spinbutton", { name }).fill(String(value));
    await page.keyboard.press("Enter");
  }
}

async function start(page) {
  await page.getByRole("button", { name: "Start", exact: true }).press("Enter");
  await phase(page, "playing");
}

/** An aimed attack takes longer to wind up than a character does to turn round. */
async function aimAndFire(page, press, release) {
  await press();
  await page.getByText("Let go to fire").waitFor();
  await release();
  await page.getByText("No target").waitFor();
}

for (const solid of [false, true]) {
  test(`the mouse aims a dash and fires, on a ${solid ? "3D" : "flat"} level`, () =>
    withStudio({ flags: [hall(solid)], size: [960, 540] }, async (page) => {
      await setUp(page, { Bots: 1 });
      await page.getByLabel("Difficulty").selectOption("1");
      await start(page);
      await shows(page, "Power: 0 of 3");
      const [west, east] = solid ? [] : [await pixelOf(page, [3, 6]), await pixelOf(page, [297, 6])];
      const ammunition = solid ? await solidPixel(page, [(await lensOf(page)).orbit.target[0], 0, 6]) : west[0] > 0 ? west : east;
      await page.mouse.move(...ammunition);
      await aimAndFire(page, () => page.mouse.down(), () => page.mouse.up());
      await page.keyboard.press("Space");
      await shows(page, "Power: 1 of 3");
      await shows(page, "Dashes: 1 of 2");
      await aimAndFire(page, () => page.mouse.down({ button: "right" }), () => page.mouse.up({ button: "right" }));
      await shows(page, "Power: 0 of 3");
    }));
}

test("keys alone, and a gamepad, move and fire", () => {
  const prepare = (page) =>
    page.addInitScript(() => {
      window.pad = { connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
      navigator.getGamepads = () => [window.pad];
    });
  return withStudio({ flags: [hall(false)], prepare }, async (page) => {
    await setUp(page, { Bots: 1 });
    await start(page);
    await page.keyboard.down("w");
    await shows(page, "Power: 1 of 3");
    await page.keyboard.up("w");
    await page.keyboard.press("k");
    await shows(page, "Power: 0 of 3");

    await page.keyboard.press("Escape");
    await page.getByRole("button", { name: "Start again" }).click();
    await phase(page, "playing");
    const hold = (button, pressed) => page.evaluate(([button, pressed]) => (window.pad.buttons[button].pressed = pressed), [button, pressed]);
    const [a, rightTrigger] = [0, 7];
    await page.evaluate(() => (window.pad.axes = [0, 0, 0, -1]));
    await aimAndFire(page, () => hold(rightTrigger, true), () => hold(rightTrigger, false));
    await hold(a, true);
    await shows(page, "Power: 1 of 3");
  });
});

test("bots kill a player who stands still, and the match ends with its scores", () => {
  const file = path.join(folder, "pit.json");
  fs.writeFileSync(file, JSON.stringify({ skulk_level: 1, floors: [[[0, 0], [14, 0], [14, 10], [0, 10]]] }));
  const prepare = (page) => page.addInitScript(() => (Math.random = () => 0.5)); // It gives the seed.
  return withStudio({ flags: [file], prepare }, async (page) => {
    await setUp(page, { Bots: 7, Time: 12 });
    await page.getByLabel("Personalities").selectOption("skulk:brawler");
    await page.getByLabel("Difficulty").selectOption("5");
    await screenshot(page, "arena-menu");
    await start(page);
    await page.getByRole("list", { name: "Kills" }).getByText("killed").first().waitFor();
    await screenshot(page, "arena-flat");
    await page.getByText(/^Brawler \d killed you$/).waitFor();
    await phase(page, "over");
    await page.getByRole("heading", { name: /^Brawler \d wins$/ }).waitFor();
    const rows = (await page.getByRole("table", { name: "Scoreboard" }).locator("tbody tr").allInnerTexts()).map((row) => row.trim().split(/\s*\t\s*/));
    const sum = (column) => rows.reduce((total, row) => total + Number(row[column]), 0);
    assert.equal(rows.length, 8);
    assert.ok(sum(1) > 0);
    assert.equal(sum(1), sum(2));
    await screenshot(page, "arena-end");
  });
});

const tickIs = (page, tick) => page.locator(`[role=timer][data-tick="${tick}"]`).waitFor();

test("a match of bots is watched, and scrubbing back shows it as it was", () =>
  withStudio({ flags: [path.join(root, "levels", "depot.json")] }, async (page) => {
    await setUp(page, { Bots: 7 });
    await page.getByRole("button", { name: "Just watch" }).click();
    await page.getByRole("button", { name: "Pause" }).click();
    await page.keyboard.press("F2");
    let tick = Number(await page.getByRole("timer").getAttribute("data-tick"));
    const go = async (seconds) => {
      for (let second = 0; second < Math.abs(seconds); second++) {
        await page.keyboard.press(seconds > 0 ? "L" : "J");
        await tickIs(page, (tick += 60 * Math.sign(seconds)));
      }
      return [await page.getByRole("table", { name: "Scoreboard" }).innerText(), await picture(page)];
    };
    const earlier = await go(14);
    const later = await go(7);
    assert.notEqual(later[0], earlier[0]);
    assert.ok((await go(-7)).every((part, index) => part === earlier[index]));
    assert.ok((await go(7)).every((part, index) => part === later[index]));
  }));

test("bots go on fighting on a level that is edited", () =>
  withStudio({ flags: [hall(false)] }, async (page) => {
    await setUp(page, { Bots: 1 });
    await page.getByRole("button", { name: "Just watch" }).click();
    await page.getByRole("button", { name: "Pause" }).click();
    await openWorkspace(page, "Edit");
    for (const key of ["F2", "W"]) await page.keyboard.press(key);
    await drag(page, [140, -5], [160, 15]);
    await page.getByRole("listbox", { name: "Items of the level" }).getByText(/Wall/).first().waitFor();
    await openWorkspace(page, "Watch");
    const tick = Number(await page.getByRole("timer").getAttribute("data-tick"));
    for (const key of ["F2", "L"]) await page.keyboard.press(key);
    await tickIs(page, tick + 60);
    assert.equal(await page.getByText("has not followed the last edit").count(), 0);
    assert.equal(await page.getByRole("table", { name: "Scoreboard" }).locator("tbody tr").count(), 2);
  }));

test("bots fight on the rooftops", () =>
  withStudio({ flags: [path.join(root, "levels", "rooftops.json")] }, async (page) => {
    await stopRun(page);
    await page.getByRole("button", { name: "View" }).click();
    await page.getByRole("menuitem", { name: "Watch bots fight" }).click();
    await page.keyboard.press("F2");
    await page.keyboard.press("Space");
    const kills = page.getByRole("list", { name: "Kills" }).getByRole("listitem");
    for (let second = 0; second < 90 && (await kills.count()) === 0; second++) await page.keyboard.press("L");
    assert.match(await kills.first().innerText(), /\d\s+killed\s+\w+ \d/);
    await screenshot(page, "arena-solid");
  }));
