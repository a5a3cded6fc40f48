// Drives the report of an arena in Chromium.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { root, folder, withReport, assertChanges } = require("./driver.js");

const cells = (page, player) => page.locator("#board tbody tr", { hasText: `p${player} ` }).locator("td").allTextContents();

test("a match on the rooftops ends with the answer's figures, and says why a bot acts", () =>
  withReport("arena", path.join(root, "levels", "rooftops.json"), ["--seconds", "40"], async (page, answer) => {
    await page.locator("#scrubber").fill("40");
    for (const [player, { kills, deaths, score }] of answer.players.entries())
      assert.deepEqual((await cells(page, player)).slice(3), [kills, deaths, Math.round(score)].map(String));
    assert.equal(await page.locator("#feed .past").count(), answer.deaths);
    assert.equal(await page.locator("#kinds tbody tr").count(), 4);
    assert.equal(await page.locator("#legend-high").textContent(), "2.5 m");
    await assertChanges(page, () => page.locator("#show-deaths").check());
    await assertChanges(page, () => page.locator("#show-layer").selectOption("presence"));
    await assertChanges(page, () => page.locator("#show-layer").selectOption("trail"));

    await assertChanges(page, () => page.locator("#feed button").first().click());
    assert.match(await page.locator("#feed .now").textContent(), /p\d killed p\d/);

    await page.locator("#scrubber").fill("1");
    await assertChanges(page, () => page.locator("#board button", { hasText: "p2 " }).click());
    assert.equal(await page.locator("#chosen").textContent(), "p2 marksman");
    assert.match(await page.locator("#reasons").textContent(), /Decided at [01]\.\d s.*move: /);
    assert.ok((await page.locator("#reasons .axis").count()) > 0);
  }));

test("on a flat level, a baseline has no scores, and a mind's name stays text", () => {
  const mind = path.join(folder, "<img src=x>.json");
  fs.writeFileSync(mind, JSON.stringify({ skulk_mind: 1, packets: ["skulk:arena"] }));
  const flags = ["--bots", "4", "--mind", "baseline", "--mind", mind, "--seconds", "20", "--rounds", "3", "--replay", "2"];
  return withReport("arena", path.join(root, "levels", "depot.json"), flags, async (page, answer) => {
    await page.locator("#scrubber").fill("1");
    assert.equal(await page.locator("#reasons").textContent(), "It has no scores to show.");
    assert.deepEqual(await page.locator("#kinds td:first-child").allTextContents(), answer.kinds.map(({ kind }) => kind));
    assert.equal(await page.locator("img").count(), 0);
    assert.ok(await page.locator("#legend").isHidden());
    await assertChanges(page, () => page.locator("#show-doing").uncheck());
  });
});
