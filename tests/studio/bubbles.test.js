// Guards' lines, as bubbles and as speech.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const typescript = require("typescript");
const { folder, root, withStudio, screenshot, openWorkspace } = require("./driver");

const line = `<img src=x onerror="window.hacked=1"> <b>Halt</b> & wait`;

/** Four guards in a huddle, who say one thing and answer with the same. */
function chatter() {
  const place = fs.mkdtempSync(path.join(folder, "bubbles-"));
  const write = (name, json) => (fs.writeFileSync(path.join(place, name), JSON.stringify(json)), path.join(place, name));
  const guards = [0, 1, 2, 3].map((guard) => ({ post: [14 + 0.8 * guard, 9] }));
  const level = { skulk_level: 1, floors: [[[0, 0], [30, 0], [30, 20], [0, 20]]], guards };
  const rules = [
    { id: "talk", trigger: "filler", lines: [{ id: "talk_1", text: line, seconds: 1 }] },
    { id: "answer", trigger: "reply", replies_to: "talk", lines: [{ id: "answer_1", text: line, seconds: 1 }] },
  ];
  const barks = { skulk_barks: 1, rules };
  return [write("yard.json", level), "--barks", write("barks.json", barks)];
}

/** Notes the bubbles of the last picture that have our line, and what is said aloud. */
const spy = (local) => (page) =>
  page.addInitScript((local) => {
    Object.assign(window, { bubbles: [], spoken: [], hushed: 0 });
    const canvas = CanvasRenderingContext2D.prototype;
    const { roundRect, fillText } = canvas;
    let picture;
    canvas.roundRect = function (left, top, width, height, ...rest) {
      if (this.fillStyle === "#f4f1e8") {
        if (!picture) queueMicrotask(() => ((window.bubbles = picture.filter(({ text }) => text.includes("Halt"))), (picture = undefined)));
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

/** One of the spy's lists, once it is so long. It fails after too many frames. */
const gathered = (page, list, least) =>
  page.evaluate(async ([list, least]) => {
    for (let frame = 0; frame < 2400; frame++) {
      if (window[list].length >= least) return window[list];
      await new Promise(requestAnimationFrame);
    }
    throw new Error(`too few ${list}`);
  }, [list, least]);

function assertApart(boxes) {
  for (const [index, a] of boxes.entries())
    for (const b of boxes.slice(0, index))
      assert.ok(a.left >= b.left + b.width || b.left >= a.left + a.width || a.top >= b.top + b.height || b.top >= a.top + a.height);
}

test("a crowd's bubbles keep apart and inside the viewport, in a corner too", async () => {
  const source = fs.readFileSync(path.join(root, "apps/studio/page/heist/bubble_layout.ts"), "utf8");
  const { layBubbles } = await import(`data:text/javascript,${encodeURIComponent(typescript.transpile(source, { target: "es2022" }))}`);
  for (const anchor of [[400, 300], [2, 2], [798, 598]]) {
    const wanted = Array.from({ length: 12 }, (_, speaker) => ({ anchor, width: 80 + 10 * speaker, height: 24 + 16 * (speaker % 2) }));
    const boxes = layBubbles(wanted, [], 24, { left: 0, top: 0, width: 800, height: 600 }).flatMap((laid) => laid?.box ?? []);
    assert.ok(boxes.length >= 3);
    assertApart(boxes);
    for (const { left, top, width, height } of boxes) assert.ok(left >= 0 && top >= 0 && left + width <= 800 && top + height <= 600);
  }
});

test("bubbles show markup as text and never overlap, and speech uses only a local voice", () =>
  withStudio({ flags: chatter(), prepare: spy(true) }, async (page) => {
    await openWorkspace(page, "Barks");
    const bubbles = await gathered(page, "bubbles", 2);
    await screenshot(page, "bubbles");
    for (const { text } of bubbles) assert.equal(text.replaceAll(" ", ""), line.replaceAll(" ", ""));
    assertApart(bubbles);
    assert.deepEqual(await page.evaluate(() => [window.hacked, document.querySelector("img[src=x]"), window.spoken]), [undefined, null, []]);

    await openWorkspace(page, "Play");
    await page.getByLabel("Speak barks").check();
    const [said] = await gathered(page, "spoken", 1);
    assert.equal(said.voice.name, "Own");
    assert.match(said.text, /^[^<>]*Halt[^<>]*$/);
    await page.getByLabel("Speak barks").uncheck();
    assert.ok(await page.evaluate(() => window.hushed > window.spoken.length));
  }));

test("with no local voice nothing is said, and the page says why", () =>
  withStudio({ flags: chatter(), prepare: spy(false) }, async (page) => {
    await openWorkspace(page, "Barks");
    await page.getByLabel("Speak barks").check();
    await page.getByText("no voice that works offline").waitFor();
    await gathered(page, "bubbles", 1);
    assert.deepEqual(await page.evaluate(() => window.spoken), []);
  }));
