// What the tests of the editors of minds and barks share.
const fs = require("node:fs");
const path = require("node:path");
const { folder } = require("./driver");

const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const field = (scope, name) => scope.getByLabel(name, { exact: true });
const region = (page, name) => page.getByRole("region", { name, exact: true });
const view = (page, name) => page.getByRole("radiogroup", { name: "View" }).getByRole("radio", { name }).click();
const textArea = (page) => page.locator(".json-view textarea");
const checks = (page, text) => region(page, "Checks").getByText(text).first().waitFor();

async function choose(page, menu, item) {
  await button(page.locator(".editor"), menu).click();
  await page.getByRole("menuitem", { name: item, exact: true }).click();
}

/** What the editor would save. */
async function textOf(page) {
  if (await textArea(page).isVisible()) return textArea(page).inputValue();
  await view(page, "Text");
  const text = await textArea(page).inputValue();
  await page.keyboard.press("Control+E");
  return text;
}

const jsonOf = async (page) => JSON.parse(await textOf(page));

async function setText(page, text) {
  await view(page, "Text");
  await textArea(page).fill(text);
  await page.keyboard.press("Control+E");
}

/** Puts the caret of the text view after the first place where these letters stand. */
async function caretAfter(page, letters) {
  await textArea(page).focus();
  await textArea(page).evaluate((area, letters) => {
    const offset = area.value.indexOf(letters) + letters.length;
    area.setSelectionRange(offset, offset);
  }, letters);
}

async function retype(control, text) {
  await control.fill("");
  await control.pressSequentially(text);
}

/** Writes files into a new folder, and gives the path of the first. */
function written(files) {
  const place = fs.mkdtempSync(path.join(folder, "written-"));
  for (const [name, contents] of Object.entries(files)) fs.writeFileSync(path.join(place, name), contents);
  return path.join(place, Object.keys(files)[0]);
}

async function pick(page, ...files) {
  const chooser = page.waitForEvent("filechooser");
  await page.locator(".editor-bar").getByRole("button", { name: /^Open a/ }).click();
  await (await chooser).setFiles(files);
}

async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  return { name: download.suggestedFilename(), text: fs.readFileSync(await download.path(), "utf8") };
}

/** Pauses the clock, so that what follows does not depend on the machine's speed. */
async function pause(page) {
  const running = button(page, "Pause");
  if (await running.isVisible()) await running.click();
}

/** Steps the paused game a second at a time, until something is to be seen. */
async function stepUntil(page, locator, mostSeconds = 60) {
  await page.evaluate(() => document.activeElement.blur());
  for (let second = 0; second < mostSeconds && !(await locator.first().isVisible()); ++second) await page.keyboard.press("L");
  await locator.first().waitFor();
}

module.exports = { button, field, region, view, textArea, checks, choose, textOf, jsonOf, setText, caretAfter, retype, written, pick, downloaded, pause, stepUntil };
