// The 3D viewport.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { copyOf, folder, openWorkspace, screenshot, withStudio } = require("./driver");
const { canvasOf, clickSolid, countOf, endOf, lensOf, solidPixel, stopRun } = require("./solid_driver");

const foundry = () => copyOf("levels/foundry.json", "levels/foundry.obj");
const assertNear = (found, wanted, slack = 0.2) =>
  assert.ok(found.every((value, index) => Math.abs(value - wanted[index]) <= slack), `${found} is not near ${wanted}`);
const twoFrames = (page) => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

test("the camera orbits, pans and zooms by mouse and keys, and draws only when something has changed", () =>
  withStudio({ flags: [foundry()] }, async (page) => {
    await stopRun(page);
    const orbit = async () => (await lensOf(page)).orbit;
    const first = await orbit();
    await twoFrames(page);
    const frames = await countOf(page, "frames");
    await page.mouse.move(500, 300);
    await twoFrames(page);
    assert.equal(await countOf(page, "frames"), frames);

    await page.mouse.down();
    await page.mouse.move(600, 350);
    await page.mouse.up();
    assertNear([(await orbit()).turn, (await orbit()).tilt], [first.turn - 30, first.tilt + 15]);
    await page.keyboard.press("Shift+ArrowRight");
    assertNear([(await orbit()).turn], [first.turn - 15]);

    await page.mouse.down({ button: "right" });
    await page.mouse.move(660, 350);
    await page.mouse.up({ button: "right" });
    assert.notDeepEqual((await orbit()).target, first.target);
    await page.keyboard.press("Control+ArrowRight");
    assertNear((await orbit()).target, first.target, 0.01);

    await page.keyboard.press("+");
    assertNear([(await orbit()).distance], [first.distance / 1.25]);
    const spot = [4, 0, 14];
    const pixel = await solidPixel(page, spot);
    await page.mouse.move(...pixel);
    await page.mouse.wheel(0, -300);
    await twoFrames(page);
    assert.ok((await orbit()).distance < first.distance / 1.5);
    assertNear(await solidPixel(page, spot), pixel, 2);

    await page.keyboard.press("7");
    await page.keyboard.press("0");
    assert.equal((await orbit()).tilt, 90);
    const box = await canvasOf(page).boundingBox();
    const [northWest, southEast] = [await solidPixel(page, [0, 0, 0]), await solidPixel(page, [30, 0, 20])];
    assert.ok(box.x < northWest[0] && northWest[0] < southEast[0] && southEast[0] < box.x + box.width);
    assert.ok(box.y < northWest[1] && northWest[1] < southEast[1] && southEast[1] < box.y + box.height);
  }));

test("a click passes through what is cut away", () =>
  withStudio({ flags: [foundry()] }, async (page) => {
    await stopRun(page);
    for (const key of ["7", "P"]) await page.keyboard.press(key);
    const heightClicked = async (point) => {
      await page.getByRole("radio", { name: "Start" }).click();
      await clickSolid(page, point);
      const [, height] = await endOf(page, "Start");
      await page.getByRole("button", { name: "Clear" }).click();
      return height;
    };
    assertNear([await heightClicked([26, 3.5, 9.5])], [3.5]);
    await page.getByRole("radiogroup", { name: "Storey" }).getByRole("radio", { name: "1" }).click();
    assert.equal(await page.getByRole("slider", { name: "Cut" }).getAttribute("aria-valuetext"), "2.2 m");
    assertNear([await heightClicked([26, 0, 8])], [0]);
    await page.keyboard.press("F2");
    await page.keyboard.press("PageUp");
    assertNear([await heightClicked([26, 3.5, 9.5])], [3.5]);
    await page.getByRole("slider", { name: "Cut" }).fill("3");
    assertNear([await heightClicked([26, 0, 8])], [0]);
  }));

test("the legend lists spaces and links for the body, and hides them", () =>
  withStudio({ flags: [foundry()] }, async (page) => {
    await stopRun(page);
    await page.keyboard.press("P");
    const legend = page.getByRole("region", { name: "Spaces and links" });
    const kind = (name) => legend.getByRole("checkbox", { name });
    await kind(/^Links/).waitFor();
    assert.equal(await kind(/^(Crouch|Jumps)/).count(), 0);
    for (const name of ["crouch", "jump"]) await page.getByRole("checkbox", { name, exact: true }).check();
    await kind(/^Crouch/).waitFor();
    await kind(/^Jumps/).waitFor();
    await screenshot(page, "solid-ways");
    const [x, y] = await solidPixel(page, [4, 0, 13]);
    const patch = () => page.screenshot({ clip: { x, y, width: 8, height: 8 } });
    const before = await patch();
    await kind(/^Walk/).uncheck();
    assert.notDeepEqual(await patch(), before);
  }));

test("a mesh with z up reloads from disk under the same camera, and the old one is freed", () => {
  const file = path.join(folder, "yard.obj");
  const write = (east) => fs.writeFileSync(file, `v 0 0 2\nv ${east} 0 2\nv ${east} 10 2\nv 0 10 2\nf 1 2 3 4\n`);
  write(10);
  return withStudio({ flags: [file, "--up", "z"] }, async (page) => {
    await stopRun(page);
    for (const key of ["P", "Shift+ArrowLeft", "-"]) await page.keyboard.press(key);
    await clickSolid(page, [2, 3, 2]);
    await clickSolid(page, [8, 3, 2]);
    assertNear(await endOf(page, "Goal"), [8, 3, 2]);
    const legend = page.getByRole("region", { name: "Spaces and links" });
    const area = async () => parseFloat(/(\d+) m²/.exec(await legend.innerText())[1]);
    const [before, held] = [await lensOf(page), await countOf(page, "geometries")];
    for (const east of [20, 30]) {
      const was = await area();
      write(east);
      await legend.getByText(`${was} m²`).waitFor({ state: "detached" });
      assertNear([await area()], [(east - 0.6) * 9.4], 12);
    }
    assert.deepEqual(await lensOf(page), before);
    assert.ok((await countOf(page, "geometries")) <= held);
    await page.getByRole("status", { name: "The path" }).getByText("Complete").waitFor();
  });
});

test("the camera follows an agent, who can be clicked", () =>
  withStudio({ flags: [foundry()] }, async (page) => {
    await stopRun(page);
    const first = (await lensOf(page)).orbit.target;
    for (const key of ["N", "8"]) await page.keyboard.press(key);
    const feet = (await lensOf(page)).orbit.target;
    assert.notDeepEqual(feet, first);
    await page.keyboard.press("N");
    assert.notDeepEqual((await lensOf(page)).orbit.target, feet);
    await page.keyboard.press("0");
    await clickSolid(page, [feet[0], feet[1] + 1.2, feet[2]]);
    await page.keyboard.press("8");
    assertNear((await lensOf(page)).orbit.target, feet, 0.01);
    await screenshot(page, "solid-follow");
    for (const key of ["L", "L", "L"]) await page.keyboard.press(key);
    await twoFrames(page);
    assert.notDeepEqual((await lensOf(page)).orbit.target, feet);
  }));

test("two viewports stand side by side with one camera, and give way to a flat level", () =>
  withStudio({ flags: [foundry()] }, async (page) => {
    await stopRun(page);
    await page.getByRole("button", { name: "Compare" }).click();
    await canvasOf(page, 1).waitFor();
    await page.keyboard.press("F2");
    await page.keyboard.press("Shift+ArrowLeft");
    assert.equal((await lensOf(page, 1)).orbit.turn, 10);
    assert.deepEqual(await lensOf(page, 1), await lensOf(page, 0));
    await screenshot(page, "solid-pair");

    await page.getByRole("button", { name: "File", exact: true }).click();
    await page.getByRole("menuitem", { name: "Sample levels" }).click();
    await page.getByRole("dialog").getByRole("button", { name: "Depot" }).click();
    await page.locator("canvas[data-sheet=walls]").first().waitFor();
    assert.equal(await page.locator("canvas[data-lens]").count(), 0);
  }));

test("without WebGL the viewport says so, and the rest goes on", () => {
  const prepare = (page) =>
    page.addInitScript(() => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
        return kind === "webgl2" ? null : getContext.call(this, kind, ...rest);
      };
    });
  return withStudio({ flags: [foundry()], prepare }, async (page) => {
    await page.getByText("This browser lacks WebGL 2").waitFor();
    await openWorkspace(page, "Edit");
    await page.getByRole("region", { name: "Spaces and links" }).getByText("m²").first().waitFor();
  });
});
