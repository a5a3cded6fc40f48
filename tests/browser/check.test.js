// Drives the report of a check in Chromium.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { root, folder, withReport, assertChanges } = require("./driver.js");

const box = (left, bottom, right, top) => [[left, bottom], [right, bottom], [right, top], [left, top]];

test("it lists the findings as text, and goes to one that is clicked", () => {
  const mill = path.join(folder, "mill.json");
  const pockets = Array.from({ length: 12 }, (_, pocket) => box(2 + 3 * pocket, 26, 4 + 3 * pocket, 28));
  const level = {
    skulk_level: 1,
    floors: [box(0, 0, 40, 24), ...pockets, { elevation: 4, points: box(30, 2, 36, 8) }],
    walls: [box(20.3, 0, 20.7, 11.9), box(20.3, 12.1, 20.7, 20), box(6, 6, 12, 12)],
    doors: [{ from: [30, 14], to: [32, 14], key: "brass" }],
    markers: [{ name: "</script><b>gem", position: [9, 9] }, { name: "brasss", position: [3, 20] }],
  };
  fs.writeFileSync(mill, JSON.stringify(level));
  return withReport("check", mill, [], async (page, answer) => {
    const rows = page.locator(".finding");
    assert.deepEqual(await page.locator(".finding > span").allTextContents(), answer.findings.map(({ message }) => message));
    assert.equal(await page.locator(".finding:visible").count(), answer.findings.length - 3);
    await page.locator(".more").click();
    assert.equal(await page.locator(".finding:visible").count(), answer.findings.length);

    await assertChanges(page, () => rows.first().click());
    assert.equal(await page.locator("#floor").inputValue(), "1");
    const gap = rows.nth(answer.findings.findIndex(({ kind }) => kind === "gap"));
    await gap.click();
    assert.equal(await page.locator("#floor").inputValue(), "0");
    const { x, y, width, height } = await page.locator("#map").boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2 - 20);
    assert.match(await page.locator("#readout").innerText(), /^14: a gap at \(20\.5, 12\)/);
    await page.mouse.move(x + width / 2 + 100, y + height / 2);
    assert.match(await page.locator("#readout").innerText(), /^At 2[12]\.\d, 12\.0$/);

    await assertChanges(page, () => page.locator("#whole").click());
    assert.equal(await gap.getAttribute("aria-current"), "false");
    const [left, top] = await page.evaluate("toPage(20.5, 12)");
    await page.mouse.click(x + left, y + top - 20);
    assert.equal(await gap.getAttribute("aria-current"), "true");
  });
});

test("it shows the reader's choices, and says so when nothing is wrong", () =>
  withReport("check", path.join(root, "levels", "outpost.tmx"), [], async (page, answer) => {
    assert.deepEqual(await page.locator("#reader-choices li").allInnerTexts(), answer.choices);
    assert.match(await page.locator("#findings").innerText(), /Nothing is wrong/);
    await page.setViewportSize({ width: 390, height: 800 });
    assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 390);
  }));
