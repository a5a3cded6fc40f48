// Guards' lines, as bubbles and as speech.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { folder, withStudio, screenshot, openWorkspace } = require("./driver");

const line = `<img src=x onerror="window.hacked=1"> <b>Halt</b> & wait`;

/** Six guards in a huddle, who hear nothing of each other and never stop talking. */
function chatter() {
  const place = fs.mkdtempSync(path.join(folder, "bubbles-"));
  const write = (name, json) => (fs.writeFileSync(path.join(place, name), JSON.stringify(json)), path.join(place, name));
  const cells = [0, 1, 2, 3, 4, 5].map((cell) => [14 + 1.5 * (cell % 3), 8 + 1.5 * Math.floor(cell / 3)]);
  const square = ([x, y], side) => [[x, y], [x + side, y], [x + side, y + side], [x, y + side]];
  const level = { skulk_level: 1, floors: [...cells.map((cell) => square(cell, 1)), square([0, 0], 3), square([30, 17], 3)], guards: cells.map(([x, y]) => ({ post: [x + 0.5, y + 0.5] })) };
  const barks = { skulk_barks: 1, rules: [{ id: "talk", trigger: "filler", lines: [{ id: "talk_1", text: line, seconds: 8 }] }] };
  return [write("cells.json", level), "--barks", write("barks.json", barks)];
}

/** Notes the bubbles of the last picture, and what is said aloud. */
const spy = (local) => (page) =>
  page.addInitScript((local) => {
    Object.assign(window, { bubbles: [], spoken: [], hushed: 0 });
    const canvas = CanvasRenderingContext2D.prototype;
    const { roundRect, fillText } = canvas;
    let picture;
    canvas.roundRect = function (left, top, width, height, ...rest) {
      if (this.fillStyle === "#f4f1e8") {
        if (!picture) queueMicrotask(() => ((window.bubbles = picture), (picture = undefined)));
        (picture ??= []).push({ left, top, width, height, text: "" });
      }
      return roundRect.call(this, left, top, width, height, ...rest);
    };
    canvas.fillText = function (text, x, y) {
      const bubble = picture?.at(-1);
      if (bubble && x === bubble.left + bubble.width / 2) bubble.text += text;
      return fillText.call(this, text, x, y);
    };
    const voices = [{ name: "Cloud", lang: "en-US", localService: false }, ...(local ? [{ name: "Own", lang: "en-GB", localService: true }] : [])];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    const synthesis = { getVoices: () => voices, speak: (said) => window.spoken.push({ ...said }), cancel: () => window.hushed++ };
    Object.defineProperty(window, "speechSynthesis", { value: Object.assign(new EventTarget(), synthesis) });
  }, local);

test("bubbles show markup as text and never overlap, and speech uses only a local voice", () =>
  withStudio({ flags: chatter(), prepare: spy(true) }, async (page) => {
    const bubbles = await (await page.waitForFunction(() => window.bubbles.length >= 3 && window.bubbles)).jsonValue();
    await screenshot(page, "bubbles");
    for (const [index, a] of bubbles.entries()) {
      assert.equal(a.text.replaceAll(" ", ""), line.replaceAll(" ", ""));
      for (const b of bubbles.slice(0, index))
        assert.ok(a.left >= b.left + b.width || b.left >= a.left + a.width || a.top >= b.top + b.height || b.top >= a.top + a.height);
    }
    assert.deepEqual(await page.evaluate(() => [window.hacked, document.querySelector("img[src=x]"), window.spoken]), [undefined, null, []]);

    await openWorkspace(page, "Play");
    await page.getByLabel("Speak barks").check();
    const [said] = await (await page.waitForFunction(() => window.spoken.length > 0 && window.spoken)).jsonValue();
    assert.equal(said.voice.name, "Own");
    assert.match(said.text, /^[^<>]*Halt[^<>]*$/);
    await page.getByLabel("Speak barks").uncheck();
    assert.ok(await page.evaluate(() => window.hushed > window.spoken.length));
  }));

test("with no local voice nothing is said, and the page says why", () =>
  withStudio({ flags: chatter(), prepare: spy(false) }, async (page) => {
    await openWorkspace(page, "Play");
    await page.getByLabel("Speak barks").check();
    await page.getByText("no voice that works offline").waitFor();
    await page.waitForFunction(() => window.bubbles.length > 0);
    assert.deepEqual(await page.evaluate(() => window.spoken), []);
  }));
