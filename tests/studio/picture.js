// Renews docs/studio.png: guards search the embassy, and one says why it goes where it does.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { root, withStudio, clickAt } = require("./driver.js");

const file = path.join(root, "docs", "studio.png");
const seconds = (count) => Array(count).fill("l");

test("the picture of the studio is renewed", () =>
  withStudio({ size: [1400, 790] }, async (page) => {
    const press = async (...keys) => {
      for (const key of ["F2", ...keys]) await page.keyboard.press(key);
      await page.locator("[role=timer][aria-busy=false]").waitFor();
    };
    await press("Space", "Shift+R", ...seconds(12), "g");
    await clickAt(page, [30, 16]);
    await press("v", ...seconds(3), "n");
    await page.getByRole("tab", { name: "Layers" }).click();
    await page.getByRole("checkbox", { name: "Staleness" }).uncheck();
    await page.getByRole("tab", { name: "Why" }).click();
    await page.evaluate(() => document.activeElement.blur());
    await page.mouse.move(0, 0);
    await page.screenshot({ path: file });
    assert.ok(fs.statSync(file).size < 400_000);
  }));
