// The path tool. Its answers are compared with those of `skulk path`.
const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { clickAt, copyOf, drag, folder, program, screenshot, withStudio } = require("./driver");
const { clickSolid, endOf, solidPixel, stopRun } = require("./solid_driver");

const rectangle = (left, bottom, right, top) => [[left, bottom], [right, bottom], [right, top], [left, top]];

/** A wall with a slit of 0.6 m in its middle, and a wide way round its north end. */
function yard() {
  const file = path.join(folder, "yard.json");
  const walls = [rectangle(9, 0, 11, 4.7), rectangle(9, 5.3, 11, 11)];
  const markers = [{ name: "<b>gate</b>", kind: "spawn", position: [2, 5] }];
  const lights = [{ position: [10, 5, 2], range: 4, brightness: 3 }];
  fs.writeFileSync(file, JSON.stringify({ skulk_level: 1, floors: [rectangle(0, 0, 20, 14)], walls, markers, lights }));
  return file;
}

const outcome = (page) => page.getByRole("status", { name: "The path" });

async function figure(page, name) {
  return parseFloat(await outcome(page).locator("div", { has: page.getByText(name, { exact: true }) }).locator("dd").innerText());
}

async function type(page, role, name, text) {
  const field = page.getByRole(role, { name, exact: true });
  await field.fill(text);
  await field.press("Enter");
}

const asked = (file, ...flags) => JSON.parse(execFileSync(program, ["path", file, ...flags, "--json"]));
const assertNear = (found, wanted, slack = 0.011) => assert.ok(Math.abs(found - wanted) <= slack, `${found} is not near ${wanted}`);

test("a path joins two clicks on a flat level, follows a drag, and suits the body", () => {
  const file = yard();
  return withStudio({ flags: [file] }, async (page) => {
    for (const key of ["F2", "Space", "P"]) await page.keyboard.press(key);
    await clickAt(page, [2, 5]);
    await clickAt(page, [18, 5]);
    assertNear(await figure(page, "Length"), 16, 0.1);
    await drag(page, [18, 5], [15, 5]);
    assertNear(await figure(page, "Length"), 13, 0.1);

    await type(page, "textbox", "Start", "2, 5");
    await type(page, "textbox", "Goal", "18 5");
    await type(page, "spinbutton", "Radius", "0.5");
    assertNear(await figure(page, "Length"), asked(file, "--from", "2,5", "--to", "18,5", "--radius", "0.5").length);
    await type(page, "spinbutton", "Radius", "1.8");
    await outcome(page).getByText("Partial").waitFor();
    await type(page, "spinbutton", "Radius", "50");
    await outcome(page).getByText("No path").waitFor();
    await page.getByRole("button", { name: "Use the level's body" }).click();
    assertNear(await figure(page, "Length"), 16);
  });
});

test("a path keeps out of sight or out of the light, and is asked for by keys alone", () => {
  const file = yard();
  return withStudio({ flags: [file] }, async (page) => {
    for (const key of ["F2", "Space", "P"]) await page.keyboard.press(key);
    await page.getByRole("button", { name: "Start at a marker" }).press("Enter");
    await page.getByRole("menuitem", { name: "<b>gate</b>" }).press("Enter");
    assert.deepEqual(await endOf(page, "Start"), [2, 5]);
    for (const [text, words] of [["east", "Give x, y in metres."], ["90, 5", "There is no floor within 1 m of that."]]) {
      await type(page, "textbox", "Goal", text);
      await page.getByRole("alert").getByText(words).waitFor();
    }
    await type(page, "textbox", "Goal", "18, 5");

    await page.getByLabel("Way", { exact: true }).selectOption("In the dark");
    assert.ok((await figure(page, "Length")) > 20);
    await page.getByLabel("Way", { exact: true }).selectOption("Least seen");
    await outcome(page).getByText("This needs an observer").waitFor();
    await page.keyboard.press("F2");
    for (const key of ["ArrowLeft", "Shift+ArrowLeft", "Shift+ArrowLeft", "Shift+ArrowLeft", "Enter"]) await page.keyboard.press(key);
    const [length, seen, cost] = [await figure(page, "Length"), await figure(page, "In view"), await figure(page, "Cost")];
    assert.ok(seen > 0);
    assertNear(cost, length + 20 * seen, 1.1);
    await screenshot(page, "path-flat");
    await page.getByLabel("Go to").selectOption("Anywhere hidden");
    await outcome(page).getByText("Complete").waitFor();
    assert.notEqual(await figure(page, "Length"), length);
    await page.getByRole("button", { name: "Use the guards" }).click();
    await page.getByRole("region", { name: "Observers" }).getByText("4", { exact: true }).waitFor();
    await outcome(page).getByText("Complete").waitFor();
  });
});

test("in 3D a path fetches a key, and is baked again for another body", () => {
  const file = copyOf("levels/foundry.json", "levels/foundry.obj");
  return withStudio({ flags: [file] }, async (page) => {
    await stopRun(page);
    for (const key of ["P", "PageDown", "PageDown"]) await page.keyboard.press(key);
    await clickSolid(page, [3, 0, 13]);
    await clickSolid(page, [18, 0, 17]);
    await page.mouse.move(...(await solidPixel(page, await endOf(page, "Goal"))));
    await page.mouse.down();
    await page.mouse.move(...(await solidPixel(page, [26, 0, 17.5])));
    await page.mouse.up();
    assertNear((await endOf(page, "Goal"))[0], 26, 0.2);

    await type(page, "textbox", "Start", "3, 0, 13");
    await type(page, "textbox", "Goal", "26, 0, 17.5");
    const ends = ["--from", "3,0,13", "--to", "26,0,17.5"];
    assertNear(await figure(page, "Length"), asked(file, ...ends).length);
    assert.match(await page.getByRole("table", { name: "Steps" }).innerText(), /take vault key.*open vault door/s);
    await page.getByRole("radio", { name: "All" }).click();
    await screenshot(page, "path-solid");

    await page.getByRole("checkbox", { name: "crouch", exact: true }).check();
    await outcome(page).getByText(/crouch/).waitFor();
    assertNear(await figure(page, "Length"), asked(file, ...ends, "--can", "walk,crouch").length);
  });
});
