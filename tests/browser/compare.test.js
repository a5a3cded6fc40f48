// Drives the report of a comparison in Chromium.
const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { root, folder, withReport } = require("./driver.js");

test("it fills every panel from a match in the arena", () => {
  const [level, trace] = [path.join(root, "levels", "rooftops.json"), path.join(folder, "match.csv")];
  execFileSync(path.join(root, "build", "skulk"), ["arena", level, "--seconds", "60", "--trace", trace]);
  return withReport("compare", trace, ["--a-to", "30", "--b-from", "30", "--level", level], async (page, answer) => {
    assert.equal(await page.locator(".unfilled").count(), 0);
    assert.equal(await page.locator("canvas").count(), 12);
    assert.ok((await page.locator("#measures").innerText()).includes(answer.divergence.toFixed(3)));
    assert.equal(await page.locator("#reactions polyline").count(), 4);
    assert.match(await page.locator("#weapons").innerText(), /rifle/);
    assert.match(await page.locator("#pickups").innerText(), /health/);
  });
});

test("it says why a panel is empty, keeps names as text, and reads out a cell", () => {
  const trace = path.join(folder, "bare.csv");
  const rows = ["round,time,agent,role,x,y,z,heading,weapon,fired", "0,0,a,human,1,1,0,0,</script><b>,1", "0,0,b,bot,3,1,0,0,,0"];
  fs.writeFileSync(trace, rows.join("\n"));
  return withReport("compare", trace, [], async (page) => {
    assert.match(await page.locator("#map-low_health").innerText(), /No map for A or B: no row gives health/);
    assert.match(await page.locator("#reactions").innerText(), /there are no damage events/);
    assert.equal(await page.locator("#weapons td").first().innerText(), "</script><b>");
    const { x, y, width, height } = await page.locator("canvas").first().boundingBox();
    await page.mouse.move(x + width / 4, y + height / 2);
    assert.match(await page.locator(".readout").innerText(), /100\.0% of A, 0\.0% of B/);
    await page.setViewportSize({ width: 390, height: 800 });
    assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 390);
  });
});
