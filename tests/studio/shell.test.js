// Drives what every workspace shares: the first visit, the flat viewport, menus, keys and layout.
const assert = require("node:assert/strict");
const { test } = require("node:test");
const { withStudio, ready, until, screenshot, openWorkspace, pixelOf, clickAt, picture } = require("./driver.js");

const workspaces = ["Edit", "Watch", "Play", "Minds", "Barks"];
const current = (page) => page.getByRole("tablist", { name: "Workspaces" }).getByRole("tab", { selected: true }).innerText();
const near = (a, b) => assert.ok(Math.hypot(a[0] - b[0], a[1] - b[1]) < 1.5, `${a} is not at ${b}`);

async function pause(page) {
  await page.keyboard.press("F2");
  await page.keyboard.press("Space");
}

/** How many times each sheet of the viewport is painted in the next 20 animation frames. */
function countPaintings(page) {
  return page.evaluate(async () => {
    const counts = {};
    const { clearRect } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.clearRect = function (...box) {
      const { sheet } = this.canvas.dataset;
      if (sheet) counts[sheet] = (counts[sheet] ?? 0) + 1;
      clearRect.apply(this, box);
    };
    for (let frame = 0; frame < 20; frame++) await new Promise(requestAnimationFrame);
    CanvasRenderingContext2D.prototype.clearRect = clearRect;
    return counts;
  });
}

test("a first visit shows guards on patrol and a hint, which stays away once it is dismissed", () =>
  withStudio({ hint: true }, async (page) => {
    const hint = page.getByRole("region", { name: "What to try" });
    assert.match(await hint.innerText(), /Click one to ask why/);
    assert.equal(await current(page), "Watch");
    const first = await picture(page);
    await until(async () => (await picture(page)) !== first);
    await screenshot(page, "first-visit");

    await hint.getByRole("button", { name: "Change the level" }).click();
    assert.equal(await current(page), "Edit");
    // Later versions must go on reading this.
    assert.equal(await page.evaluate(() => localStorage.getItem("skulk.hint")), "1");
    await page.reload();
    await ready(page);
    assert.equal(await hint.count(), 0);
    await page.getByRole("button", { name: "View", exact: true }).click();
    await page.getByRole("menuitem", { name: "What to try" }).click();
    await hint.waitFor();
  }));

test("the viewport zooms about the pointer, pans and fits, in the screen's own pixels", () =>
  withStudio({ pixelRatio: 1.5 }, async (page) => {
    await pause(page);
    const [corner, other] = [[5, 7], [15, 7]];
    const fitted = await pixelOf(page, corner);
    const span = async () => (await pixelOf(page, other))[0] - (await pixelOf(page, corner))[0];
    const before = await span();

    await page.mouse.move(...fitted);
    await page.mouse.wheel(0, -400);
    await until(async () => (await span()) > 1.3 * before);
    near(await pixelOf(page, corner), fitted);

    await page.mouse.down({ button: "right" });
    await page.mouse.move(fitted[0] + 50, fitted[1] - 30, { steps: 2 });
    await page.mouse.up({ button: "right" });
    near(await pixelOf(page, corner), [fitted[0] + 50, fitted[1] - 30]);
    assert.match(await page.locator(".coordinates").innerText(), /^(4\.9|5\.0)\d, (6\.9|7\.0)\d m$/);

    await page.keyboard.press("0");
    near(await pixelOf(page, corner), fitted);
    await page.keyboard.press("Control+ArrowRight");
    near(await pixelOf(page, corner), [fitted[0] - 60, fitted[1]]);

    const [pixels, width] = await page.locator("[data-sheet=walls]").evaluate((canvas) => [canvas.width, canvas.getBoundingClientRect().width]);
    assert.equal(pixels, Math.round(1.5 * width));
  }));

test("nothing is painted while nothing changes, and a run leaves the level's picture alone", () =>
  withStudio({}, async (page) => {
    const running = await countPaintings(page);
    assert.ok(running.agents > (running.walls ?? 0), JSON.stringify(running));
    await pause(page);
    await countPaintings(page);
    assert.deepEqual(await countPaintings(page), {});
  }));

test("workspaces, menus and the list of keys work by keyboard", () =>
  withStudio({}, async (page) => {
    await pause(page);
    for (const [index, name] of workspaces.entries()) {
      await page.keyboard.press("F2");
      await page.keyboard.press(String(index + 1));
      assert.equal(await current(page), name);
    }
    await page.keyboard.press("2");

    const menu = page.getByRole("button", { name: "View", exact: true });
    const named = await picture(page, "walls");
    await menu.focus();
    await page.keyboard.press("Enter");
    await page.getByRole("menu").waitFor();
    for (let step = 0; step < 3; step++) await page.keyboard.press("ArrowDown");
    assert.equal(await page.locator(":focus").innerText(), "Names");
    await page.keyboard.press("Enter");
    assert.notEqual(await picture(page, "walls"), named);

    await page.keyboard.press("?");
    const keys = page.getByRole("dialog", { name: "Keys" });
    assert.match(await keys.innerText(), /Fit the level\s+0/);
    await screenshot(page, "keys");
    await page.keyboard.press("1");
    assert.equal(await current(page), "Watch");
    await page.keyboard.press("Escape");
    await keys.waitFor({ state: "detached" });
    assert.ok(await menu.evaluate((button) => button === document.activeElement));
  }));

test("what is half typed counts for its own item when a click selects another", () =>
  withStudio({}, async (page) => {
    await pause(page);
    await openWorkspace(page, "Edit");
    const name = page.getByRole("textbox", { name: "Name", exact: true });
    const [porchLamp, chandelier] = [[23, 5.5], [34.5, 9.5]];
    await clickAt(page, porchLamp);
    await name.fill("lantern");
    await clickAt(page, chandelier);
    assert.equal(await name.inputValue(), "chandelier");
    await clickAt(page, porchLamp);
    assert.equal(await name.inputValue(), "lantern");
  }));

for (const size of [[1280, 720], [2560, 1440]]) {
  test(`at ${size.join(" by ")}, each workspace fits, and each control has a name`, () =>
    withStudio({ size }, async (page) => {
      await pause(page);
      const inspector = await page.context().newCDPSession(page);
      for (const name of workspaces) {
        await openWorkspace(page, name);
        const overflowing = await page.locator("html, .header, .options, .status, .bottom, .panel").evaluateAll((parts) =>
          parts.filter((part) => part.scrollWidth > part.clientWidth + 1).map((part) => part.className || part.tagName));
        assert.deepEqual(overflowing, [], name);
        const { width, height } = await page.locator(".stage").boundingBox();
        assert.ok(width >= 0.3 * size[0] && height >= 0.55 * size[1], `${name}'s viewport is ${width} by ${height}`);

        const { nodes } = await inspector.send("Accessibility.getFullAXTree");
        const controls = nodes.filter((node) => !node.ignored && /^(button|checkbox|combobox|radio|slider|spinbutton|tab|textbox)$/.test(node.role?.value));
        assert.ok(controls.length > 10);
        assert.deepEqual(controls.filter((node) => !node.name?.value).map((node) => node.role.value), [], name);
        await screenshot(page, `workspace-${name.toLowerCase()}`);
      }
    }));
}

test("a browser without WebAssembly is told so", () =>
  withStudio({ starts: false, prepare: (page) => page.addInitScript(() => delete globalThis.WebAssembly) }, async (page) => {
    assert.match(await page.getByRole("alert").innerText(), /lacks WebAssembly/);
  }));

test("a module that does not arrive is named", () =>
  withStudio({ starts: false, expected: /404/, prepare: (page) => page.route("**/*.wasm", (route) => route.fulfill({ status: 404 })) }, async (page) => {
    assert.match(await page.getByRole("alert").innerText(), /engine.*\.wasm cannot be loaded: 404/);
  }));
