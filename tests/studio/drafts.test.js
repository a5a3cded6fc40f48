const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { drag, openWorkspace, ready, root, screenshot } = require("./driver");
const { box, edited, hall, outlineRow, press, stored, withEditor } = require("./editing");

const pillar = async (page) => (await edited(page))?.walls[0].points;
const button = (page, name) => page.getByRole("button", { name, exact: true });

async function reload(page) {
  await page.reload();
  await ready(page);
  await openWorkspace(page, "Edit");
}

/** Leaves one entry for the open level in storage, and nothing in the tab. */
async function plant(page, raw) {
  await drag(page, [5, 5], [9, 5]);
  const [[key]] = await stored(page);
  await press(page, "Control+z");
  await stored(page);
  await page.evaluate(([key, raw]) => localStorage.setItem(key, raw), [`${key}0`, raw]);
}

async function downloaded(page, click) {
  const [download] = await Promise.all([page.waitForEvent("download"), click()]);
  return fs.readFileSync(await download.path(), "utf8");
}

test("unsaved work survives a reload, even straight after an edit, and can be undone", () =>
  withEditor(hall, async (page) => {
    await drag(page, [5, 5], [9, 5]);
    await reload(page);
    await page.getByText("Your unsaved changes to hall.json are back").waitFor();
    assert.deepEqual(await pillar(page), box(8, 4, 10, 6));
    await drag(page, [9, 5], [9, 9]);
    assert.deepEqual(await pillar(page), box(8, 8, 10, 10));
    assert.equal((await stored(page)).length, 1);
    await press(page, "Control+z*2");
    assert.deepEqual(await stored(page), []);
  }));

test("a file that changes under unsaved work leaves the choice to the user", () =>
  withEditor(hall, async (page, file) => {
    await drag(page, [5, 5], [9, 5]);
    fs.writeFileSync(file, JSON.stringify({ ...hall, markers: [{ name: "theirs", position: [1, 1] }] }));
    await button(page, "Keep mine").waitFor();
    await screenshot(page, "edit-conflict");
    await reload(page); // The question is still open.
    await button(page, "Take the file's").click();
    await outlineRow(page, "theirs").waitFor();
    assert.deepEqual(await stored(page), []);
    await press(page, "F2", "Control+z");
    assert.deepEqual(await pillar(page), box(8, 4, 10, 6));

    fs.writeFileSync(file, JSON.stringify({ ...hall, name: "again" }));
    await button(page, "Keep mine").click();
    await reload(page);
    await page.getByText("Your unsaved changes to hall.json are back").waitFor();
  }));

test("two tabs keep their own work", () =>
  withEditor(hall, async (first) => {
    await drag(first, [5, 5], [9, 5]);
    await stored(first);
    const second = await first.context().newPage();
    await second.goto(first.url());
    await ready(second);
    await openWorkspace(second, "Edit");
    await drag(second, [9, 5], [9, 9]);
    assert.deepEqual(await pillar(second), box(8, 8, 10, 10));
    await second.close();

    await first.getByText("Another tab has, or had, other unsaved changes").waitFor();
    await reload(first);
    assert.deepEqual(await pillar(first), box(8, 4, 10, 6));
    await button(first, "Show those").click();
    assert.deepEqual(await pillar(first), box(8, 8, 10, 10));

    await button(first, "File").click();
    await first.getByRole("menuitem", { name: "Unsaved work in this browser" }).click();
    const dialog = first.getByRole("dialog");
    await screenshot(first, "edit-drafts");
    const older = JSON.parse(await downloaded(first, () => button(dialog, "Download").nth(1).click()));
    assert.deepEqual(older.walls[0].points, box(8, 4, 10, 6));
    await button(dialog, "Discard").nth(1).click();
    assert.equal((await stored(first)).length, 1);
  }));

test("an entry of version 1 is read", () =>
  withEditor(hall, async (page) => {
    await plant(page, fs.readFileSync(path.join(root, "tests/fixtures/draft-1.json"), "utf8"));
    await reload(page);
    await page.getByText("Your unsaved changes to hall.json are back").waitFor();
    assert.deepEqual(await pillar(page), box(8, 4, 10, 6));
  }));

test("an entry that cannot be used is kept, and offered as a download", () =>
  withEditor(hall, async (page) => {
    const draft = { skulk_draft: 1, name: "hall.json", base: "", time: 0, text: '{"skulk_level": 1, "walls": 5}' };
    const [cut, later] = ['{"skulk_draft": 1, "te', JSON.stringify({ ...draft, skulk_draft: 2 })];
    for (const [raw, offered] of [[cut, cut], [later, later], [JSON.stringify(draft), draft.text]]) {
      await plant(page, raw);
      await reload(page);
      await page.getByText(/Unsaved changes to hall.json cannot be (read|restored)/).waitFor();
      assert.equal(await downloaded(page, () => button(page, "Download").click()), offered);
      assert.deepEqual((await stored(page)).map(([, value]) => value), [raw]);
      await page.evaluate(() => localStorage.clear());
    }
  }));

const asksBeforeLeaving = (page) => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

test("full storage is reported, and guards the page until there is room", () =>
  withEditor(hall, async (page) => {
    await page.evaluate(() => {
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          localStorage.setItem(`ballast ${size}`, "x".repeat(size));
        } catch {
          // The next is half as large.
        }
      }
    });
    await drag(page, [5, 5], [9, 5]);
    const notice = page.getByText("This browser's storage is full");
    await notice.waitFor();
    assert.equal(await asksBeforeLeaving(page), true);
    await page.evaluate(() => localStorage.clear());
    await press(page, "ArrowUp");
    await notice.waitFor({ state: "detached" });
    assert.equal(await asksBeforeLeaving(page), false);
  }));

function blockStorage() {
  const get = () => {
    throw new DOMException("Access is denied.", "SecurityError");
  };
  for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
}

test("with storage blocked, work outlasts a change on disk and can be saved", () =>
  withEditor(
    hall,
    async (page, file) => {
      await drag(page, [5, 5], [9, 5]);
      await page.getByText("This browser's storage is blocked").waitFor();
      fs.writeFileSync(file, JSON.stringify({ ...hall, name: "theirs" }));
      await button(page, "Keep mine").click();
      assert.equal(await asksBeforeLeaving(page), true);
      await press(page, "Control+s");
      await page.getByText("This browser's storage is blocked").waitFor({ state: "detached" });
      assert.deepEqual(JSON.parse(fs.readFileSync(file, "utf8")).walls[0].points, box(8, 4, 10, 6));
    },
    { prepare: (page) => page.addInitScript(blockStorage) },
  ));
