// The Play workspace, by keyboard and by gamepad.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { folder, root, withStudio, screenshot, openWorkspace } = require("./driver");

/** A passage with a key, a locked door and loot, in that order from the start. Its one guard stands on an island. */
function passage(more = {}) {
  const file = path.join(fs.mkdtempSync(path.join(folder, "play-")), "passage.json");
  const level = {
    skulk_level: 1,
    floors: [[[0, 0], [16, 0], [16, 3], [0, 3]], [[0, 12], [2, 12], [2, 14], [0, 14]]],
    doors: [{ from: [6, 0], to: [6, 3], locked: true, key: "<b>brass</b> key", seconds: 0.2 }],
    markers: [
      { kind: "start", position: [2, 1.5] },
      { kind: "key", name: "<b>brass</b> key", position: [4, 1.5] },
      { kind: "loot", position: [8, 1.5] },
    ],
    guards: [{ post: [1, 13] }],
    ...more,
  };
  fs.writeFileSync(file, JSON.stringify(level));
  return file;
}

const phase = (page, name) => page.locator(`.play[data-phase=${name}]`).waitFor({ state: "attached" });
const timeLeft = (page) => page.getByRole("timer").innerText();
const score = (page, points) => page.getByRole("group", { name: "Score" }).getByText(points, { exact: true }).waitFor();
const noise = async (page) => Number(await page.getByRole("meter", { name: "Your noise" }).getAttribute("aria-valuenow"));
const noiseOf = (page, metres) => page.locator(`[aria-label='Your noise'][aria-valuenow^='${metres}']`).waitFor();
const frames = (page, count) => page.evaluate(async (count) => { while (count-- > 0) await new Promise(requestAnimationFrame); }, count);

async function secondsPass(page, seconds) {
  for (let second = 0; second < seconds; second++)
    await page.getByRole("timer").filter({ hasNotText: await timeLeft(page) }).waitFor();
}

async function setUp(page, fields) {
  await openWorkspace(page, "Play");
  for (const [name, value] of Object.entries(fields)) {
    await page.getByRole("spinbutton", { name }).fill(String(value));
    await page.keyboard.press("Enter");
  }
}

async function start(page) {
  await page.getByRole("button", { name: "Start", exact: true }).press("Enter");
  await phase(page, "countdown");
  await phase(page, "playing");
}

test("the keyboard takes a key, a door and the loot, by the keys' places", () =>
  withStudio({ flags: [passage()] }, async (page) => {
    await setUp(page, { Guards: 1 });
    await start(page);
    await page.keyboard.press("c");
    await page.getByText("Crouching").waitFor();
    await page.keyboard.press("Space");
    await page.getByRole("img", { name: "Stones: 2" }).waitFor();
    await page.keyboard.press("Shift");
    await page.getByText("Upright").waitFor();

    await page.keyboard.down("ArrowRight");
    await page.locator(".heist-kit").getByText("<b>brass</b> key").waitFor();
    await page.keyboard.up("ArrowRight");
    // On a Dvorak keyboard, the key to the right of S prints an e.
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", code: "KeyD", key: "e" });
    await score(page, "50");
    await page.keyboard.press("2");
    assert.equal(await page.locator(".play").count(), 1, "a game's keys run no commands");
  }));

test("Escape and a lost focus pause, and let go of the keys", () =>
  withStudio({ flags: [passage()] }, async (page) => {
    await setUp(page, { Guards: 1 });
    await page.getByLabel("Bring a companion").check();
    await start(page);
    await page.getByText("Companion: with you").waitFor();
    await page.keyboard.press("Escape");
    await phase(page, "paused");
    await page.locator(".primary:focus", { hasText: "Resume" }).waitFor();
    await screenshot(page, "play-paused");
    await page.keyboard.press("Enter");
    await phase(page, "playing");

    await page.keyboard.down("ArrowRight");
    await noiseOf(page, 2.1);
    await page.evaluate(() => dispatchEvent(new Event("blur")));
    await phase(page, "paused");
    const stopped = await timeLeft(page);
    await frames(page, 90);
    assert.equal(await timeLeft(page), stopped);
    await page.keyboard.press("Escape");
    await secondsPass(page, 1);
    assert.equal(await noise(page), 0);

    await openWorkspace(page, "Watch");
    await openWorkspace(page, "Play");
    await phase(page, "paused");
  }));

test("a chase starts in view, ends on time, and can be played again or looked back on", () =>
  withStudio({ flags: [path.join(root, "levels", "manor.json")] }, async (page) => {
    await openWorkspace(page, "Play");
    await page.getByRole("radio", { name: /^Chase/ }).click();
    await setUp(page, { Time: 5 });
    await screenshot(page, "play-menu");
    await start(page);
    await page.getByText("Seen!").waitFor();
    await screenshot(page, "play-seen");
    await page.getByRole("heading", { name: "Time is up" }).waitFor();
    assert.match(await page.getByRole("table", { name: "Points" }).innerText(), /0 coins\s+0\s+Seen for [\d.]+ s\s+(−\d+)\s+Score\s+\1/);
    await page.locator(".primary:focus", { hasText: "Play again" }).waitFor();
    await screenshot(page, "play-end");
    await page.keyboard.press("Enter");
    await phase(page, "playing");
    await page.keyboard.press("Escape");
    await page.getByRole("button", { name: "Look back" }).click();
    await page.getByRole("tab", { name: "Watch", selected: true }).waitFor();
  }));

test("a gamepad works the menus and the thief, and a resting stick moves nobody", () => {
  const prepare = (page) =>
    page.addInitScript(() => {
      window.pad = { connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
      navigator.getGamepads = () => [null, window.pad];
    });
  return withStudio({ flags: [passage()], prepare }, async (page) => {
    const [a, b, start, up, down, left] = [0, 1, 9, 12, 13, 14];
    const tilt = (...axes) => page.evaluate((axes) => (window.pad.axes = axes), axes);
    const press = async (...buttons) => {
      for (const button of buttons) {
        for (const pressed of [true, false]) {
          await page.evaluate(([button, pressed]) => (window.pad.buttons[button].pressed = pressed), [button, pressed]);
          await frames(page, 2);
        }
      }
    };
    await openWorkspace(page, "Play");
    await page.locator(".play .primary:focus").waitFor();
    await press(down, down, left, left, left);
    assert.equal(await page.getByRole("spinbutton", { name: "Guards" }).inputValue(), "1");
    await page.getByText("Left stick").waitFor();
    await press(up, up, a);
    await phase(page, "playing");

    await tilt(0.13, -0.13, 0, 0);
    await secondsPass(page, 2);
    assert.equal(await noise(page), 0);
    await tilt(0.575, 0, 0, 0); // Half way from the dead zone to the end.
    await noiseOf(page, "1.0");
    await tilt(1, 0, 0, 0);
    await score(page, "50");
    await tilt(0, 0, 0, 0);

    await press(start);
    await phase(page, "paused");
    await press(b);
    await phase(page, "playing");
    await secondsPass(page, 1);
    await page.getByText("Upright").waitFor(); // The B that left the menu did not crouch.
    await press(b);
    await page.getByText("Crouching").waitFor();
    await page.evaluate(() => dispatchEvent(new Event("gamepaddisconnected")));
    await phase(page, "paused");
  });
});

test("up the screen is up the level, whichever way y runs", async () => {
  for (const down of [false, true]) {
    const markers = [{ kind: "start", position: [2, 1.5] }, { kind: "loot", position: [2, down ? 0.3 : 2.7] }];
    await withStudio({ flags: [passage({ y_down: down, markers, doors: [] })] }, async (page) => {
      await setUp(page, { Guards: 1 });
      await start(page);
      await page.keyboard.down("w");
      await score(page, "50");
    });
  }
});

test("a 3D level can be played", () =>
  withStudio({ flags: [path.join(root, "levels", "foundry.json")] }, async (page) => {
    await setUp(page, {});
    await start(page);
    await page.keyboard.down("Shift");
    await page.keyboard.down("ArrowRight");
    await page.locator("[aria-label='Your noise']:is([aria-valuenow^='7.'], [aria-valuenow='8'])").waitFor();
    await screenshot(page, "play-3d");
  }));
