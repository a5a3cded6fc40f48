// A packet as a file: its text, opening, saving, and surviving a reload.
const assert = require("node:assert/strict");
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { program, withStudio, openWorkspace, ready, screenshot } = require("./driver");
const { button, field, region, view, textArea, checks, choose, textOf, setText, caretAfter, written, pick, downloaded, pause } = require("./editors");

const card = (page, name) => region(page, "Actions").getByRole("listitem", { name, exact: true });

const commented = `// The night shift.
{"$schema": "mind.schema.json", "skulk_mind": 1, "about": "Café duty",
 "packets": "base.json", /* one for a list of one */
 "axes": [
\t{"name": "jumpy", "concern": "wariness", "slope": 1.50, "about": "keep me"} // why
 ],
 "actions": [
\t// Stands about.
\t{"name": "dawdle", "behaviour": "stand", "axes": "jumpy", "rank": 2e0}
 ]}
`;
const base = '{"skulk_mind": 1, "host": "guard", "axes": [{"name": "sentry"}], "actions": [{"name": "patrol"}]}';

const inMinds = (options, use) =>
  withStudio(options, async (page) => {
    await openWorkspace(page, "Minds");
    await pause(page);
    await use(page);
  });

async function setRank(page, action, rank) {
  await card(page, action).locator(".action-head").click();
  await field(page, "Rank, as a number").fill(rank);
  await page.keyboard.press("Enter");
}

test("a given packet is saved in place with its comments, layout and line ends", async () => {
  const file = written({ "night.json": commented.replaceAll("\n", "\r\n"), "base.json": base });
  await inMinds({ flags: ["--mind", file] }, async (page) => {
    await card(page, "patrol").getByRole("img", { name: "inherited" }).waitFor();
    await setRank(page, "dawdle", "3");
    await button(region(page, "Palette"), "sentry").dragTo(card(page, "dawdle").locator(".action-head"));
    await button(region(page, "Palette"), "jumpy").click();
    await button(page, "Duplicate the axis").click();
    await page.keyboard.press("Control+S");
    await field(page, "Open files").filter({ hasNotText: "unsaved" }).waitFor();
    const copy = '{"name": "jumpy_2", "concern": "wariness", "slope": 1.5, "about": "keep me"}';
    const expected = commented.replace('"jumpy", "rank": 2e0', '["jumpy", "sentry"], "rank": 3').replace("} // why", `}, // why\n\t${copy}`);
    assert.equal(fs.readFileSync(file, "utf8"), expected.replaceAll("\n", "\r\n"));
    await checks(page, 'axis "jumpy_2": no action uses it');
    assert.match(spawnSync(program, ["lint", file]).stdout.toString(), /:6: warning: axis "jumpy_2": no action uses it/);
    await checks(page, "Line 6:");

    fs.writeFileSync(file, commented.replace("dawdle", "loiter"));
    await card(page, "loiter").waitFor();
    fs.writeFileSync(path.join(path.dirname(file), "base.json"), base.replace('{"name": "patrol"}', '{"name": "stroll", "behaviour": "patrol"}'));
    await card(page, "stroll").waitFor();

    await setRank(page, "loiter", "7");
    fs.writeFileSync(file, commented.replace("dawdle", "linger"));
    await button(page, "Take the file's").waitFor();
    assert.match(await textOf(page), /"loiter".*"rank": 7/);
    await button(page, "Take the file's").click();
    await card(page, "linger").waitFor();
  });
});

test("picked packets may name each other, come back after a reload, and are saved as downloads", () =>
  inMinds({}, async (page) => {
    const file = written({ "night.json": Buffer.from(`\ufeff${commented}`, "utf16le"), "base.json": base, "level.json": '{"skulk_level": 1}' });
    const beside = (name) => path.join(path.dirname(file), name);
    await pick(page, beside("level.json"));
    await page.getByText("level.json is not a packet").waitFor();
    await pick(page, file);
    await checks(page, 'it names the file "base.json", which has not been opened');
    await pick(page, beside("base.json"));
    await checks(page, 'axis "sentry": no action uses it');
    await setRank(page, "patrol", "0.5");
    await field(page, "Open files").selectOption("night.json");
    await card(page, "patrol").getByText("rank 0.5").waitFor();
    await setRank(page, "dawdle", "4");

    await page.reload();
    await ready(page);
    await openWorkspace(page, "Minds");
    await card(page, "patrol").getByText("rank 0.5").waitFor();
    const saved = await downloaded(page, () => page.keyboard.press("Control+S"));
    assert.deepEqual(saved, { name: "night.json", text: commented.replace("2e0", "4") });

    await choose(page, "More for this file", "Download under another name…");
    await field(page, "File name").fill("day");
    assert.equal((await downloaded(page, () => page.keyboard.press("Enter"))).name, "day.json");
    await field(page, "Open files").selectOption("base.json");
    await choose(page, "More for this file", "Close");
    await button(page, "Discard the changes").click();
    await page.reload();
    await ready(page);
    await openWorkspace(page, "Minds");
    assert.deepEqual(await field(page, "Open files").locator("option").allTextContents(), ["my-guard.json"]);
  }));

test("the text view completes names, marks faults where they are, and stays in step with the board", () =>
  inMinds({}, async (page) => {
    await choose(page, "New", "Copy skulk:guard-timid");
    await view(page, "Text");
    await caretAfter(page, '{"name": "hidden", "concern": "');
    await page.keyboard.type("stale");
    await page.getByRole("option", { name: /^staleness/ }).waitFor();
    await screenshot(page, "minds-text");
    await page.keyboard.press("Enter");
    assert.match(await textArea(page).inputValue(), /"hidden", "concern": "staleness", "curve"/);
    assert.equal(await field(page, "Concern").inputValue(), "staleness");
    await field(page, "Rise, as a number").fill("0.9");
    await page.keyboard.press("Enter");
    assert.match(await textArea(page).inputValue(), /"slope": -0.3, "rise": 0.9}/);

    await caretAfter(page, '"rise": 0.9');
    await page.keyboard.type(', "shi');
    await checks(page, "Line 15:");
    await page.keyboard.press("Tab");
    await page.keyboard.type(': "far"');
    assert.deepEqual(await page.locator(".json-error").allTextContents(), ['"shift"']);
    await page.locator(".json-message").getByText("must be a number").waitFor();
    await screenshot(page, "minds-text-fault");
    await page.keyboard.press("Control+Z");
    await checks(page, "No faults");

    await textArea(page).fill('{"skulk_mind": 1, "host": "guard", "actions": [{"name": "patrol"}, {"name": "stand", "rnak": 2}]}');
    await view(page, "Board");
    await card(page, "stand").getByRole("img", { name: "error" }).waitFor();
    assert.equal(await card(page, "patrol").getByRole("img", { name: "error" }).count(), 0);
    await button(page, "Use rank").click();
    await checks(page, 'action "patrol": it can never win');
  }));

test("names are only ever text, and what is not a packet harms nothing", () =>
  inMinds({}, async (page) => {
    const name = '<img src="x"> & "co"';
    await setText(page, JSON.stringify({ skulk_mind: 1, name, host: "guard", axes: [{ name: "__proto__", concern: "sentry" }], actions: [{ name, behaviour: "stand", axes: ["__proto__"] }] }));
    await setRank(page, name, "2");
    await checks(page, "No faults");
    assert.equal(await page.locator(".editor img").count(), 0);
    for (const text of ["", "[1]", "{}", "[".repeat(5000), '{"skulk_mind": 1, "axes": 3, "actions": [null, 4, {"axes": {}}], "traits": [], "packets": {}}', '{"skulk_mind": 2}']) {
      await setText(page, text);
      await checks(page, /\d errors?/);
    }
  }));

test("a game's own vocabulary completes and checks a packet", () =>
  inMinds({}, async (page) => {
    const file = written({
      "cat.json": '{"skulk_mind": 1, "host": "game.json", "actions": [{"name": "doze"}]}',
      "game.json": '{"skulk_vocabulary": 1, "channels": [{"name": "legs", "behaviours": ["doze"]}], "concerns": [{"name": "hunger", "highest": 50}]}',
    });
    await pick(page, file);
    await checks(page, 'it names the file "game.json", which has not been opened');
    await pick(page, path.join(path.dirname(file), "game.json"));
    await page.getByText("Only a mind whose host is guard, bot or arena can run here").waitFor();
    await button(region(page, "Palette"), "hunger").dragTo(card(page, "doze").locator(".action-head"));
    await checks(page, "No faults");
    assert.deepEqual(JSON.parse(await textOf(page)).axes, [{ name: "hunger", concern: "hunger", to: 50 }]);
  }));
