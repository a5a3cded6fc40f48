// What the tests of the Edit workspace share.
const fs = require("node:fs");
const path = require("node:path");
const { folder, openWorkspace, withStudio } = require("./driver");

const box = (left, low, right, high) => [[left, low], [right, low], [right, high], [left, high]];

/** A hall with a pillar, a lamp and some keys of a game's own. */
const hall = {
  skulk_level: 1,
  music: { track: "quiet" },
  floors: [box(0, 0, 24, 16)],
  walls: [{ texture: "brick", points: box(4, 4, 6, 6) }],
  lights: [{ name: "lamp", position: [20, 12, 2.5] }],
};

function levelFile(level) {
  const file = path.join(fs.mkdtempSync(path.join(folder, "level-")), "hall.json");
  fs.writeFileSync(file, typeof level === "string" ? level : JSON.stringify(level));
  return file;
}

/** Opens a level in the Edit workspace, with the viewport focused, and gives `use` the page and the level's file. */
function withEditor(level, use, options = {}) {
  const file = levelFile(level);
  return withStudio({ flags: [file], ...options }, async (page) => {
    await openWorkspace(page, "Edit");
    await page.keyboard.press("F2");
    await use(page, file);
  });
}

/** The entries of unsaved work, as they would be after leaving the page. */
const stored = (page) =>
  page.evaluate(() => {
    document.dispatchEvent(new Event("visibilitychange"));
    return Object.entries(localStorage).filter(([key]) => key.startsWith("skulk.draft/"));
  });

/** The level as this tab has edited it, or nothing if it is as it was saved. */
async function edited(page) {
  const entries = await stored(page);
  const own = await page.evaluate(() => Object.values(sessionStorage));
  const entry = entries.find(([key]) => own.includes(key));
  return entry && JSON.parse(JSON.parse(entry[1]).text);
}

/** A key may be followed by a count, as in "ArrowLeft*3". */
async function press(page, ...keys) {
  for (const [key, count = 1] of keys.map((each) => each.split("*"))) for (let time = 0; time < count; time++) await page.keyboard.press(key);
}

async function fill(page, label, text) {
  const field = page.getByLabel(label, { exact: true });
  await field.fill(text);
  await field.press("Enter");
}

const outlineRow = (page, name) => page.getByRole("listbox", { name: "Items of the level" }).getByRole("option", { name });

module.exports = { box, hall, levelFile, withEditor, stored, edited, press, fill, outlineRow };
