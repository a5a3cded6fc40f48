// Opening, saving and reloading, as a user does them.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { clickAt, copyOf, folder, openWorkspace, pixelOf, ready, root, screenshot, withStudio } = require("./driver");
const { box, hall, levelFile, outlineRow, press, withEditor } = require("./editing");
const { run, start } = require("./serving");

const sample = (name) => path.join(root, "levels", name);
const read = (file) => JSON.parse(fs.readFileSync(file, "utf8"));
const told = (page, text) => page.locator(".notice", { hasText: text }).waitFor();
const shows = (page, name) => page.locator(".level-name").getByText(name, { exact: true }).waitFor();
const unsavedTag = (page) => page.locator(".level-name").getByText("unsaved");
const withLamp = (name) => JSON.stringify({ ...hall, lights: [{ name, position: [3, 12, 2] }] });

async function choose(page, item) {
  await page.getByRole("button", { name: "File", exact: true }).click();
  await page.getByRole("menuitem", { name: item }).click();
}

async function addLight(page, point = [12, 8]) {
  await press(page, "F2", "l");
  await clickAt(page, point);
  await unsavedTag(page).waitFor();
}

async function pick(page, files, open = () => choose(page, "Open…")) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), open()]);
  await chooser.setFiles(files);
}

async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  return { name: download.suggestedFilename(), level: read(await download.path()) };
}

test("saving keeps a game's own keys, and asks before it drops comments", () =>
  withEditor(`// By hand.\n${JSON.stringify({ ...hall, wiki: "http://a//b" })}`, async (page, file) => {
    await press(page, "Control+s");
    await told(page, "no changes to save");
    await addLight(page);
    await press(page, "Control+s");
    await page.getByRole("dialog", { name: "Overwrite hall.json?" }).getByText("It has comments").waitFor();
    await press(page, "Escape");
    assert.match(fs.readFileSync(file, "utf8"), /By hand/);
    await press(page, "Control+s");
    await page.getByRole("button", { name: "Overwrite" }).click();
    await told(page, "Saved hall.json");
    await unsavedTag(page).waitFor({ state: "detached" });
    const saved = read(file);
    assert.equal(saved.lights.length, 2);
    assert.deepEqual({ ...saved, lights: hall.lights }, { ...hall, wiki: "http://a//b" });
  }));

test("a change on disk reloads, a broken file does not, and neither side's edits are lost unasked", () =>
  withEditor(hall, async (page, file) => {
    await press(page, "+");
    const place = await pixelOf(page, [1, 1]);
    fs.writeFileSync(file, withLamp("second"));
    await outlineRow(page, "second").waitFor();
    assert.deepEqual(await pixelOf(page, [1, 1]), place);

    fs.writeFileSync(file, withLamp("third").slice(0, 60));
    await told(page, /hall.json: line 1.*last good version/);
    await page.getByRole("button", { name: "1 file unreadable" }).click();
    await screenshot(page, "files-broken");
    await press(page, "Escape");
    assert.equal(await outlineRow(page, "second").count(), 1);
    fs.writeFileSync(file, withLamp("third"));
    await outlineRow(page, "third").waitFor();
    assert.equal(await page.locator(".notice.error").count(), 0);

    await addLight(page);
    fs.writeFileSync(file, withLamp("fourth"));
    await told(page, "you have unsaved changes");
    await press(page, "Control+s");
    await page.getByRole("dialog", { name: "Overwrite hall.json?" }).waitFor();
    await screenshot(page, "files-conflict");
    const mine = await downloaded(page, () => page.getByRole("button", { name: "Download mine" }).click());
    assert.deepEqual([mine.level.lights.length, read(file).lights[0].name], [2, "fourth"]);
    await press(page, "Control+s");
    await page.getByRole("button", { name: "Overwrite" }).click();
    await told(page, "Saved hall.json");
    assert.deepEqual(read(file), mine.level);
  }));

test("a level that is named with --new is made by saving", () => {
  const file = path.join(fs.mkdtempSync(path.join(folder, "new-")), "<b>cellar.json");
  return withStudio({ flags: [file, "--new"] }, async (page) => {
    await shows(page, "<b>cellar.json");
    await addLight(page);
    assert.ok(!fs.existsSync(file));
    await press(page, "Control+s");
    await told(page, "Saved <b>cellar.json");
    assert.equal(read(file).lights.length, 1);
  });
});

test("other formats open with the files that they name, and are saved as downloads", () => {
  const map = copyOf("levels/outpost.tmx");
  return withStudio({ flags: [map] }, async (page) => {
    const converted = await downloaded(page, () => press(page, "Control+s"));
    assert.deepEqual([converted.name, converted.level.skulk_level], ["outpost.json", 1]);
    assert.deepEqual(fs.readFileSync(map), fs.readFileSync(sample("outpost.tmx")));

    await pick(page, sample("crypt.png"));
    await page.getByLabel("Size of a pixel").fill("0.1");
    await screenshot(page, "files-settings");
    await press(page, "Enter");
    await shows(page, "crypt.png");
    await choose(page, "Save a copy");
    await page.getByRole("dialog").getByLabel("Name").fill("tomb");
    const tomb = await downloaded(page, () => press(page, "Enter"));
    assert.equal(tomb.name, "tomb.json");
    assert.ok(Math.max(...tomb.level.floors.flat(2)) < 50);

    await pick(page, sample("foundry.json"));
    await told(page, '"foundry.obj", which has not been opened');
    await pick(page, sample("foundry.obj"), () => page.getByRole("button", { name: "Add files…" }).click());
    await shows(page, "foundry.json");
    assert.ok((await downloaded(page, () => press(page, "Control+s"))).level.shapes[0].triangles.length > 0);
  });
});

test("a dropped level, and a new one, come back with their edits after a reload", () =>
  withEditor(hall, async (page) => {
    const dataTransfer = await page.evaluateHandle((text) => {
      const carried = new DataTransfer();
      carried.items.add(new File([text], "yard.json"));
      return carried;
    }, JSON.stringify({ skulk_level: 1, floors: [box(0, 0, 20, 20)], lights: [{ name: "moon", position: [2, 2, 3] }], extra: 1 }));
    await page.dispatchEvent("#studio", "dragover", { dataTransfer });
    await screenshot(page, "files-drop");
    await page.dispatchEvent("#studio", "drop", { dataTransfer });
    await shows(page, "yard.json");
    await page.getByRole("button", { name: "1 warning" }).waitFor();
    for (const name of ["yard.json", "untitled.json"]) {
      await openWorkspace(page, "Edit");
      await addLight(page);
      await page.reload();
      await ready(page);
      await shows(page, name);
      await unsavedTag(page).waitFor();
      await choose(page, "New level");
      await shows(page, "untitled.json");
    }
    await page.getByRole("button", { name: "Discard it" }).click();
    await unsavedTag(page).waitFor({ state: "detached" });

    await choose(page, "Sample levels");
    await screenshot(page, "files-samples");
    await page.getByRole("dialog").getByRole("button", { name: "hall.json" }).click();
    await outlineRow(page, "lamp").waitFor();
  }));

test("what a tab showed is read as version 1 stored it", () => {
  const stored = fs.readFileSync(path.join(root, "tests/fixtures/last-open-1.json"), "utf8");
  const prepare = (page) => page.addInitScript((text) => sessionStorage.setItem("skulk.last-open/%2Fsome%2Fwhere%2F", text), stored);
  return withStudio({ prepare }, (page) => shows(page, "cell.json"));
});

test("the page outlives its server", async () => {
  const file = levelFile(hall);
  let server = await start([file]);
  try {
    await withStudio({ address: server.url, expected: /Failed to load resource/ }, async (page) => {
      await openWorkspace(page, "Edit");
      await addLight(page);
      await server.stop();
      const stopped = page.locator(".status").getByText("skulk studio has stopped");
      await stopped.waitFor();
      await press(page, "Control+s");
      await told(page, "Not saved");
      await screenshot(page, "files-stopped");
      server = await start([file, "--port", `${server.port}`]);
      await stopped.waitFor({ state: "detached" });
      await press(page, "Control+s");
      await told(page, "Saved hall.json");
      assert.equal(read(file).lights.length, 2);
    });
  } finally {
    await server.stop();
  }
});

test("an export works from a static host, under a sub-path", () => {
  const files = path.join(folder, "site");
  assert.equal(run(sample("foundry.json"), "--export", files).status, 0);
  return withStudio({ files }, async (page) => {
    await shows(page, "foundry.json");
    await page.locator(".viewport canvas").first().waitFor();
    await screenshot(page, "files-export");
    await choose(page, "Sample levels");
    await page.getByRole("dialog").getByRole("button", { name: "Outpost" }).click();
    await shows(page, "outpost.tmx");
    await page.reload();
    await shows(page, "outpost.tmx");

    await pick(page, sample("foundry.obj"));
    await told(page, "foundry.obj: this is an OBJ mesh, which needs skulk studio's server");
    await pick(page, levelFile(hall));
    await shows(page, "hall.json");
    await openWorkspace(page, "Edit");
    await addLight(page);
    const { name, level } = await downloaded(page, () => press(page, "Control+s"));
    assert.deepEqual([name, level.music, level.lights.length], ["hall.json", hall.music, 2]);
  });
});
