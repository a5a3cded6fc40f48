const assert = require("node:assert/strict");
const fs = require("node:fs");
const { test } = require("node:test");
const { clickAt, copyOf, drag, openWorkspace, picture, pixelOf, screenshot, until, withStudio } = require("./driver");
const { box, edited, fill, hall, outlineRow, press, withEditor } = require("./editing");

const moveTo = async (page, point) => page.mouse.move(...(await pixelOf(page, point)), { steps: 2 });
const pillar = async (page) => (await edited(page))?.walls[0].points;
const frames = (page) => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
const baked = (page) => page.getByText(/^Rebaked in/).waitFor();

async function clicks(page, ...points) {
  for (const point of points) await clickAt(page, point);
}

test("each tool adds its item, and saving keeps the keys that were not edited", () =>
  withEditor(hall, async (page, file) => {
    await press(page, "w");
    await drag(page, [12.1, 0.1], [11.9, 16]);
    await page.getByLabel("Kind of wall").selectOption("fence");
    await fill(page, "Thickness", "0");
    await clicks(page, [16, 4], [20, 4], [20, 7]);
    await press(page, "Enter", "d");
    await drag(page, [12, 7], [12, 9]);
    await press(page, "c");
    await clicks(page, [2, 10], [4, 11]);
    await press(page, "l");
    await clickAt(page, [8, 8]);
    await press(page, "m");
    await drag(page, [2, 2], [2, 3.5]);
    await press(page, "r");
    await drag(page, [0, 0], [10, 8]);
    await press(page, "z", "q");
    await clicks(page, [14, 9], [23, 9], [1, 1]);
    await press(page, "Backspace");
    await clicks(page, [23, 15], [14, 9]);
    await press(page, "o");
    await drag(page, [9, 14], [7, 14]);
    await press(page, "u");
    await clicks(page, [14, 2], [22, 2], [22, 6], [22, 6]);
    await press(page, "f", "q");
    await drag(page, [8, 16], [10, 17]);
    await screenshot(page, "edit-tools");
    await press(page, "Control+s");
    await page.getByText(/^unsaved$/i).waitFor({ state: "detached" });

    const fence = { blocks_sight: false, blocks_sound: false };
    assert.deepEqual(JSON.parse(fs.readFileSync(file, "utf8")), {
      ...hall,
      floors: [...hall.floors, box(8, 16, 10, 17)],
      walls: [
        hall.walls[0],
        [[12.2, 0], [12.2, 7], [11.8, 7], [11.8, 0]],
        [[12.2, 9], [12.2, 16], [11.8, 16], [11.8, 9]],
        { ...fence, points: [[16, 4], [20, 4]] },
        { ...fence, points: [[20, 4], [20, 7]] },
      ],
      doors: [{ from: [12, 7], to: [12, 9] }],
      obstacles: [{ position: [3, 10.5], size: [2, 1, 1.1] }],
      lights: [...hall.lights, { position: [8, 8, 2.5] }],
      markers: [{ kind: "spawn", position: [2, 2], heading: 90 }],
      regions: [
        { name: "room 1", points: box(0, 0, 10, 8) },
        { name: "zone 1", points: [[14, 9], [23, 9], [23, 15]] },
      ],
      guards: [{ zone: ["zone 1"] }, { post: { position: [9, 14], heading: 180 } }, { route: [[14, 2], [22, 2], [22, 6]] }],
    });
    assert.equal(await edited(page), undefined);
  }));

test("what is baked follows a drag, which is one step and can be cancelled", () =>
  withEditor(hall, async (page) => {
    await frames(page);
    const meshBefore = await picture(page, "ground");
    await moveTo(page, [5, 5]);
    await page.mouse.down();
    await moveTo(page, [9, 7]);
    await baked(page);
    await frames(page);
    assert.notEqual(await picture(page, "ground"), meshBefore);
    await screenshot(page, "edit-drag");
    await press(page, "Escape");
    await page.mouse.up();
    await baked(page);
    await frames(page);
    assert.equal(await edited(page), undefined);
    assert.equal(await picture(page, "ground"), meshBefore);

    await drag(page, [5, 5], [9, 7], [10.1, 8.9]);
    assert.deepEqual((await edited(page)).walls, [{ texture: "brick", points: box(9, 8, 11, 10) }]);
    await press(page, "Control+z");
    assert.equal(await edited(page), undefined);
    await press(page, "Control+Shift+z");
    assert.deepEqual(await pillar(page), box(9, 8, 11, 10));
  }));

/** Runs in the page. It notes where the engine last said that the guards were. */
function watchGuards() {
  const { parse } = JSON;
  JSON.parse = (...given) => {
    const value = parse(...given);
    window.guards = value?.actors?.filter(({ role }) => role === "guard").map(({ position }) => position) ?? window.guards;
    return value;
  };
}

test("running guards leave a floor that is walled over, and take up new orders", () =>
  withEditor(
    hall,
    async (page) => {
      await until(() => page.evaluate(() => window.guards?.some(([x]) => x < 16)));
      await press(page, "w", "q");
      await drag(page, [0, 0], [17, 16]);
      await until(() => page.evaluate(() => window.guards.length > 0 && window.guards.every(([x]) => x > 17)));
      await press(page, "o");
      await clickAt(page, [21, 8]);
      await until(() => page.evaluate(() => Math.hypot(window.guards[0][0] - 21, window.guards[0][1] - 8) < 0.05));
    },
    { prepare: (page) => page.addInitScript(watchGuards) },
  ));

test("corners are dragged, added and deleted, and they snap unless Alt is held", () =>
  withEditor({ ...hall, walls: [...hall.walls, box(10.13, 7.27, 14.13, 9.27)] }, async (page) => {
    await clickAt(page, [5, 5]);
    await drag(page, [6, 6], [10.05, 7.2]);
    assert.deepEqual((await pillar(page))[2], [10.13, 7.27]);
    await drag(page, [10.13, 7.27], [12.1, 7.2]);
    assert.deepEqual((await pillar(page))[2], [12, 7.27]);
    await page.keyboard.down("Alt");
    await drag(page, [12, 7.27], [7.2, 7.2]);
    await page.keyboard.up("Alt");
    for (const metres of (await pillar(page))[2]) assert.ok(Math.abs(metres - 7.2) < 0.06, String(metres));
    await press(page, "Control+z*3");

    await drag(page, [5, 4], [5, 2]);
    assert.deepEqual(await pillar(page), [[4, 4], [5, 2], [6, 4], [6, 6], [4, 6]]);
    await clickAt(page, [4, 6]);
    await press(page, "Delete");
    assert.deepEqual(await pillar(page), [[4, 4], [5, 2], [6, 4], [6, 6]]);
    await page.mouse.dblclick(...(await pixelOf(page, [3, 16])));
    assert.deepEqual((await edited(page)).floors[0][3], [3, 16]);

    await press(page, "Escape*2");
    await drag(page, [22, 14], [24.5, -0.5]);
    await press(page, "ArrowLeft*2");
    assert.deepEqual((await edited(page)).floors[0].slice(0, 3), [[0, 0], [23, 0], [24, 16]]);
  }));

test("a selected item that is small on the screen is moved whole", () =>
  withEditor({ ...hall, walls: [box(4, 4, 4.4, 4.4)] }, async (page) => {
    await clickAt(page, [4.2, 4.2]);
    await drag(page, [4.1, 4.1], [8.1, 4.1]);
    assert.deepEqual((await edited(page)).walls, [box(8, 4, 8.4, 4.4)]);
  }));

test("a box selects, and the selection is duplicated, copied, pasted, cut and deleted", () =>
  withEditor({ ...hall, markers: [{ name: "<b>key</b>", position: [7, 5] }] }, async (page) => {
    await drag(page, [2, 2], [8, 8]);
    await page.getByRole("heading", { name: "2 items" }).waitFor();
    await press(page, "Control+d");
    assert.deepEqual((await edited(page)).walls[1], { texture: "brick", points: box(5, 3, 7, 5) });
    assert.equal(await outlineRow(page, "<b>key</b>").count(), 2);
    await press(page, "Control+c");
    await moveTo(page, [15.5, 10]);
    await press(page, "Control+v");
    await outlineRow(page, "Wall 3").waitFor();
    assert.deepEqual((await edited(page)).walls[2].points, box(14, 9, 16, 11));
    await press(page, "Control+x");
    assert.equal((await edited(page)).walls.length, 2);

    await outlineRow(page, "Wall 2").click();
    await outlineRow(page, "lamp").click({ modifiers: ["Control"] });
    await press(page, "Delete");
    const left = await edited(page);
    assert.deepEqual([left.walls, left.lights], [hall.walls, undefined]);

    for (const [text, why] of [["hello", /not a level/], ['{"skulk_level": 1, "walls": [5]}', /walls\[0\]/]]) {
      await page.evaluate((text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", text);
        document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      }, text);
      await page.getByRole("alert").getByText(why).waitFor();
    }
    assert.deepEqual(await edited(page), left);
  }));

test("the properties panel sets keys, and zones and locks follow a new name", () => {
  const level = {
    ...hall,
    regions: [{ name: "vault", points: box(14, 2, 22, 8) }, { name: "foyer", points: box(0, 8, 10, 16) }],
    doors: [{ from: [6, 5], to: [8, 5] }],
    markers: [{ name: "brass key", kind: "key", position: [2, 2] }],
    guards: [{ zone: ["vault"] }],
  };
  return withEditor(level, async (page) => {
    await outlineRow(page, "Wall 1").click();
    await page.getByLabel("Kind", { exact: true }).selectOption("glass");
    await page.getByLabel("Blocks sound").uncheck();
    await fill(page, "x", "3,5");
    assert.deepEqual((await edited(page)).walls, [{ texture: "brick", blocks_sight: false, blocks_sound: false, points: box(3.5, 4, 5.5, 6) }]);

    await outlineRow(page, "Door 1").click();
    await page.getByRole("radio", { name: "Locked" }).click();
    await fill(page, "Key", "brass");
    await outlineRow(page, "brass key").click();
    await page.getByLabel("Name", { exact: true }).fill("iron key");
    await clickAt(page, [18, 5]); // What was typed goes to the marker, not to the region that this selects.
    await fill(page, "Name", "treasury");
    await fill(page, "Importance", "500");
    const named = await edited(page);
    assert.deepEqual(named.doors, [{ ...level.doors[0], locked: true, key: "iron key" }]);
    assert.deepEqual(named.regions[0], { ...level.regions[0], name: "treasury", importance: 100 });

    await outlineRow(page, "Guard 1").click();
    await page.getByRole("checkbox", { name: "foyer" }).check();
    assert.deepEqual((await edited(page)).guards, [{ zone: ["treasury", "foyer"] }]);
    await screenshot(page, "edit-zone");
    await page.getByLabel("Orders").selectOption("route");
    await press(page, "F2", "]*2");
    await fill(page, "Wait", "3");
    assert.deepEqual((await edited(page)).guards, [{ route: [[12, 8], { position: [15, 8], wait: 3 }] }]);
  });
});

test("a level is drawn and changed by keyboard alone", () =>
  withEditor(hall, async (page) => {
    await press(page, "w", "q", "ArrowUp", "Enter", "Shift+ArrowRight", "Shift+ArrowUp", "Enter");
    assert.deepEqual((await edited(page)).walls[1], box(12, 8, 14.5, 10.5));
    await press(page, "Escape", "ArrowLeft*2", "Alt+ArrowUp");
    assert.deepEqual((await edited(page)).walls[1], box(11, 8.05, 13.5, 10.55));
    await press(page, "Control+z", "]", "i", "Shift+ArrowDown", "]", "Delete");
    assert.deepEqual((await edited(page)).walls[1], [[12, 8], [13.25, 5.5], [14.5, 10.5], [12, 10.5]]);

    await press(page, "Shift+ArrowRight", "Shift+Enter", "Shift+ArrowRight*2", "Shift+ArrowUp", "Enter");
    await page.getByRole("heading", { name: "lamp" }).waitFor();

    await page.getByLabel("Find in the level").focus();
    await page.keyboard.type("wall");
    await press(page, "Tab", "Home", "Shift+ArrowDown", "Enter", "ArrowUp");
    assert.deepEqual(await pillar(page), box(4, 4.5, 6, 6.5));
    assert.deepEqual((await edited(page)).walls[1][0], [12, 8.5]);
  }));

test("an edit that does not bake says why, and the doctor's findings follow the edits", () =>
  withEditor(hall, async (page) => {
    await outlineRow(page, "Wall 1").click();
    await fill(page, "Elevation", "3");
    const fault = page.getByRole("alert").filter({ hasText: "walls[0] is at elevation 3, where there is no floor" });
    await fault.waitFor();
    await screenshot(page, "edit-fault");
    await fault.getByRole("button", { name: "Undo" }).click();
    await fault.waitFor({ state: "detached" });

    await press(page, "F2", "d");
    await drag(page, [10, 10], [12, 10]);
    await press(page, "Escape*2");
    await page.getByRole("region", { name: "Problems" }).getByRole("button", { name: /doors\[0\]/ }).click();
    await page.getByRole("heading", { name: "Door 1" }).waitFor();
    await press(page, "Delete");
    await page.getByRole("region", { name: "Problems" }).getByRole("button", { name: /doors\[0\]/ }).waitFor({ state: "detached" });
  }));

test("a new storey is drawn on, and takes what is pasted", () =>
  withEditor(hall, async (page) => {
    await drag(page, [3, 3], [22, 14]);
    await press(page, "Control+c", "Escape");
    await page.getByRole("button", { name: "Add a storey" }).click();
    await press(page, "F2", "Control+v");
    await outlineRow(page, "Wall 2").waitFor();
    await press(page, "o");
    await clickAt(page, [10, 10]);
    const { floors, walls, lights, guards } = await edited(page);
    assert.deepEqual(floors[1], { elevation: 4, points: hall.floors[0] });
    assert.deepEqual([walls[1], lights[1].position], [{ ...hall.walls[0], elevation: 4 }, [20, 12, 6.5]]);
    assert.deepEqual(guards, [{ post: { position: [10, 10, 4] } }]);
    await baked(page);
  }));

test("a level of thousands of walls is listed a screenful at a time, and can be edited", () => {
  const walls = Array.from({ length: 2000 }, (_, index) => box(2 + 3 * (index % 50), 2 + 3 * Math.floor(index / 50), 3 + 3 * (index % 50), 3 + 3 * Math.floor(index / 50)));
  return withEditor({ skulk_level: 1, floors: [box(0, 0, 153, 123)], walls }, async (page) => {
    assert.ok((await outlineRow(page, "Wall").count()) < 100);
    await page.getByRole("listbox", { name: "Items of the level" }).focus();
    await press(page, "End", "ArrowUp", "Enter", "ArrowUp");
    await outlineRow(page, "Wall 2000").waitFor();
    assert.deepEqual((await edited(page)).walls[1999], box(149, 119.5, 150, 120.5));
    await baked(page);
    await page.getByRole("button", { name: "Check now" }).click();
    await page.getByRole("button", { name: "Check now" }).waitFor({ state: "detached" });
    await screenshot(page, "edit-large");
  });
});

test("a 3D level says that it cannot be drawn", () =>
  withStudio({ flags: [copyOf("levels/foundry.json", "levels/foundry.obj")] }, async (page) => {
    await openWorkspace(page, "Edit");
    await page.getByText("Only flat levels can be drawn.").waitFor();
    assert.equal(await page.getByRole("button", { name: "Wall", exact: true }).count(), 0);
  }));
