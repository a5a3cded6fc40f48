// Drives the audit's page in Chromium.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { root, folder, withReport, picture, assertChanges } = require("./driver.js");

const level = (name) => path.join(root, "levels", `${name}.json`);
const percent = (share) => `${Math.round(100 * share)}%`;

test("it gives the verdict and the charts, and shows a finding that is pointed at", () =>
  withReport("audit", level("manor"), ["--rounds", "3", "--range", "7", "--guards", "6"], async (page, answer) => {
    assert.equal(await page.locator("#success").innerText(), percent(answer.success));
    assert.deepEqual(await page.locator("#reasons li").allInnerTexts(), answer.verdict.reasons);
    assert.match(await page.locator("#setting").innerText(), /from the marker "pantry window" to the marker "deeds"/);
    assert.deepEqual(await page.locator("#by-guards .value").allTextContents(), answer.by_guards.map(({ success }) => percent(success)));
    assert.equal(await page.locator("#by-skill .span").count(), 5);
    assert.equal(await page.locator("#chokes .finding").count(), answer.choke_points.length);
    const untouched = await picture(page);
    await assertChanges(page, () => page.locator("#chokes .finding").first().hover());
    assert.match(await page.locator("#readout").innerText(), /the only way in 100% of rounds/);
    await page.locator("#title").hover();
    assert.equal(await picture(page), untouched);
    await assertChanges(page, () => page.locator("#blind input").uncheck());
    await assertChanges(page, () => page.locator("#ambushes h2 button").click());
    assert.equal(await page.locator("#ambushes .finding:visible").count(), answer.ambush_points.length);

    for (const [mode, outcome] of [["won", /Won after/], ["lost", /Seen by guard/]]) {
      await page.locator(`#mode-${mode}`).click();
      assert.match(await page.locator("#caption").innerText(), outcome);
      await page.locator("#scrubber").fill("0.5");
      await assertChanges(page, () => page.locator("#scrubber").fill("1.5"));
    }
    await page.locator("#chokes .finding").first().click();
    assert.equal(await page.locator("#player").isVisible(), false);
  }));

test("it ranks levels, keeps their names as text, and fits a phone in light and dark", () => {
  const name = "</script><b>Shed";
  const shed = path.join(folder, "shed.json");
  fs.writeFileSync(shed, JSON.stringify({ skulk_level: 1, name, floors: [[[0, 0], [12, 0], [12, 8], [0, 8]]] }));
  return withReport("audit", level("foundry"), [shed, "--rounds", "2", "--no-sweeps"], async (page, answer) => {
    assert.deepEqual(await page.locator("#ranking a").allInnerTexts(), answer.levels.map((audit) => audit.name));
    assert.equal(await page.locator("#charts").isVisible(), false);
    for (const shown of [name, "Foundry"]) {
      await page.getByRole("link", { name: shown }).click();
      await page.getByRole("heading", { name: shown }).waitFor();
    }
    await assertChanges(page, () => page.locator("#floor").selectOption({ index: 1 }));
    await page.setViewportSize({ width: 375, height: 700 });
    assert.equal(await page.locator("html").evaluate((html) => html.scrollWidth), 375);
    const paper = async (colorScheme) => {
      await page.emulateMedia({ colorScheme });
      return page.locator("#verdict").evaluate((panel) => panel.ownerDocument.defaultView.getComputedStyle(panel).backgroundColor);
    };
    assert.notEqual(await paper("light"), await paper("dark"));
  });
});
