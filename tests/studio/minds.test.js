// Editing a mind on the board: axes, actions, curves, and the agents that run it.
const assert = require("node:assert/strict");
const { test } = require("node:test");
const { withStudio, openWorkspace, screenshot } = require("./driver");
const { button, field, region, checks, choose, textOf, jsonOf, setText, retype, pause, stepUntil } = require("./editors");

const card = (page, name) => region(page, "Actions").getByRole("listitem", { name, exact: true });
const head = (page, name) => card(page, name).locator(".action-head");
const chip = (page, action, axis) => button(card(page, action), axis);
const axesOf = (page, action) => card(page, action).locator(".chip").allTextContents();
const paletteItem = (page, name) => button(region(page, "Palette"), name);
const handle = (page, name) => page.getByRole("slider", { name: `Handle: ${name}` });
const doing = (page, action) => page.getByRole("group", { name: "Its choices" }).filter({ hasText: action });

const small = {
  skulk_mind: 1,
  name: "small",
  host: "guard",
  axes: [
    { name: "uneasy", concern: "suspicion" },
    { name: "alone", concern: "company", from: 4, to: 0 },
  ],
  actions: [
    { name: "patrol" },
    { name: "wait", behaviour: "stand", axes: ["uneasy"], rank: 2 },
    { name: "hunt", axes: ["alone", "uneasy"], rank: 3 },
  ],
};

const inMinds = (use, options = {}) =>
  withStudio(options, async (page) => {
    await openWorkspace(page, "Minds");
    await pause(page);
    await use(page);
  });

test("axes are dragged from the palette, and moved, copied and ordered among actions", () =>
  inMinds(async (page) => {
    await setText(page, JSON.stringify(small));
    await paletteItem(page, "alone").dragTo(head(page, "wait"));
    assert.deepEqual(await axesOf(page, "wait"), ["uneasy", "alone"]);
    await chip(page, "wait", "alone").dragTo(chip(page, "wait", "uneasy"));
    assert.deepEqual(await axesOf(page, "wait"), ["alone", "uneasy"]);
    await chip(page, "wait", "alone").dragTo(head(page, "patrol"));
    assert.deepEqual([await axesOf(page, "wait"), await axesOf(page, "patrol")], [["uneasy"], ["alone"]]);
    await page.keyboard.down("Control");
    await chip(page, "hunt", "uneasy").dragTo(head(page, "patrol"));
    await page.keyboard.up("Control");
    assert.deepEqual([await axesOf(page, "hunt"), await axesOf(page, "patrol")], [["alone", "uneasy"], ["alone", "uneasy"]]);

    await page.getByRole("radio", { name: "Concerns" }).click();
    await field(page, "Filter the palette").fill("warin");
    await paletteItem(page, "wariness").dragTo(head(page, "wait"));
    const packet = await jsonOf(page);
    assert.deepEqual(packet.axes.at(-1), { name: "wariness", concern: "wariness" });
    assert.deepEqual(packet.actions[1].axes, ["uneasy", "wariness"]);

    for (let step = 0; step < 5; ++step) await page.keyboard.press("Control+Z");
    assert.deepEqual(await jsonOf(page), small);
    for (let step = 0; step < 5; ++step) await page.keyboard.press("Control+Y");
    assert.deepEqual(await jsonOf(page), packet);
  }));

test("the keyboard carries, copies, orders and removes axes", () =>
  inMinds(async (page) => {
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await setText(page, JSON.stringify(small));
    await field(page, "Filter the palette").focus();
    await press("Tab", "ArrowDown", "Space");
    await page.getByText("Carrying alone").waitFor();
    await press("ArrowDown", "Space");
    assert.deepEqual(await axesOf(page, "wait"), ["uneasy", "alone"]);
    await press("ArrowRight", "Shift+ArrowRight");
    assert.deepEqual(await axesOf(page, "wait"), ["alone", "uneasy"]);
    await page.locator('.chip[data-axis="uneasy"]:focus').waitFor();
    await press("Space", "ArrowUp", "Shift+Space");
    assert.deepEqual([await axesOf(page, "patrol"), await axesOf(page, "wait")], [["uneasy"], ["alone", "uneasy"]]);
    await press("ArrowDown", "ArrowRight", "Space", "ArrowUp", "Escape");
    assert.deepEqual(await axesOf(page, "patrol"), ["uneasy"]);
    await press("Space", "ArrowUp", "Enter");
    assert.deepEqual([await axesOf(page, "patrol"), await axesOf(page, "wait")], [["uneasy", "alone"], ["uneasy"]]);
    await press("ArrowRight", "Delete");
    assert.deepEqual(await axesOf(page, "patrol"), ["alone"]);
    await press("Delete");
    assert.deepEqual((await jsonOf(page)).actions.map((action) => action.name), ["wait", "hunt"]);
    assert.ok(await button(page, "Resume").isVisible(), "Space also reached the clock");
  }));

test("what is inherited is shown so, and can be ranked, overridden, renamed, removed and brought back", () =>
  inMinds(async (page) => {
    const start = await textOf(page);
    const action = region(page, "Action");
    await head(page, "stare").click();
    await action.getByText("Inherited from skulk:guard").waitFor();
    await field(action, "Rank, as a number").fill("3.5");
    await page.keyboard.press("Enter");
    assert.deepEqual(await jsonOf(page), { ...JSON.parse(start), ranks: { stare: 3.5 } });

    await head(page, "stare").click();
    await field(action, "Add an axis").pressSequentially("may_");
    await page.keyboard.press("Enter");
    await card(page, "stare").getByRole("img", { name: "override" }).waitFor();
    assert.deepEqual(await jsonOf(page), { ...JSON.parse(start), actions: [{ name: "stare", target: "sign", axes: ["fresh", "may_leave"], rank: 3.5 }] });
    await head(page, "stare").click();
    await button(action, "Revert").click();
    assert.equal(await textOf(page), start);

    await head(page, "stare").click();
    await field(action, "Name of the action").fill("wake");
    await page.keyboard.press("Enter");
    await action.getByText('There is already an action called "wake"').waitFor();
    await field(action, "Name of the action").fill("gawp");
    await page.keyboard.press("Enter");
    await chip(page, "gawp", "fresh").click();
    await field(page, "Name of the axis").fill("recent");
    await page.keyboard.press("Enter");
    const renamed = await jsonOf(page);
    assert.deepEqual(renamed.actions, [{ name: "gawp", target: "sign", axes: ["recent"], rank: 3, behaviour: "stare" }]);
    assert.deepEqual([renamed.without, renamed.axes[0].name, renamed.axes[0].concern], [["stare"], "recent", "age"]);
    await checks(page, "No faults");

    await paletteItem(page, "recent").click();
    await button(page, "Remove the axis").click();
    assert.deepEqual(await axesOf(page, "gawp"), []);
    await head(page, "gawp").click();
    await button(page, "Remove the action").click();
    await button(page, "Bring back stare").click();
    assert.equal(await textOf(page), start);
  }));

test("names are completed from the vocabulary, and a slip is shown at its place and mended", () =>
  inMinds(async (page) => {
    const offered = () => page.getByRole("listbox", { name: "Suggestions" }).getByRole("option").evaluateAll((all) => all.map((each) => each.firstChild.textContent));
    await choose(page, "New", "Empty, for guards");
    await button(page, "Add an action to duty").click();
    await retype(field(page, "Behaviour"), "inv");
    assert.deepEqual(await offered(), ["investigate"]);
    await page.keyboard.press("Enter");
    await retype(field(page, "Target"), "si");
    assert.deepEqual(await offered(), ["sign", "missing"]);
    await page.keyboard.press("Enter");
    await field(page, "Channel").click();
    assert.deepEqual(await offered(), ["duty", "voice"]);
    await field(page, "Add an axis").pressSequentially("strength");
    await page.keyboard.press("Enter");
    await checks(page, "No faults");

    await chip(page, "new_action", "strength").click();
    await retype(field(page, "Concern"), "strenght");
    await region(page, "Axis").getByText('did you mean "strength"?').waitFor();
    await paletteItem(page, "strength").getByRole("img", { name: "error" }).waitFor();
    await screenshot(page, "minds-fault");
    await button(page, "Use strength").click();
    await checks(page, "No faults");

    await button(page, "Packet").click();
    await field(page, "Add a packet").pressSequentially("timid");
    assert.deepEqual(await offered(), ["skulk:guard-timid"]);
    await page.keyboard.press("Enter");
    await card(page, "back_away").waitFor();
    await field(page, "Add a trait").fill("nerve");
    await page.keyboard.press("Enter");
    await field(page, "nerve").fill("0.25");
    await page.keyboard.press("Enter");
    assert.deepEqual((await jsonOf(page)).traits, { nerve: 0.25 });
  }));

test("every handle of every curve follows the pointer and stays on the engine's curve", () =>
  inMinds(async (page) => {
    await setText(page, JSON.stringify(small));
    await paletteItem(page, "uneasy").click();
    const middleOf = async (name) => {
      const box = await handle(page, name).locator(".reach").boundingBox();
      return [box.x + box.width / 2, box.y + box.height / 2];
    };
    const gapToCurve = (x, y) =>
      page.locator(".curve-plot .line").evaluate((line, [x, y]) => {
        const points = [...line.points].map((point) => point.matrixTransform(line.getScreenCTM()));
        return Math.min(...points.map((point) => Math.hypot(point.x - x, point.y - y)));
      }, [x, y]);
    const drags = {
      linear: { start: [0, -30], end: [0, 40] },
      polynomial: { bend: [0, -45], end: [0, 20], vertex: [20, -15] },
      logit: { middle: [0, 15], shoulder: [0, -20] },
      sine: { crest: [-15, 25], middle: [25, 12] },
      boolean: { threshold: [40, 0] },
    };
    for (const [curve, moves] of Object.entries(drags)) {
      await field(page, "Curve").selectOption(curve);
      for (const [name, [across, down]] of Object.entries(moves)) {
        const [x, y] = await middleOf(name);
        await page.mouse.move(x, y);
        await page.mouse.down();
        await page.mouse.move(x + across, y + down, { steps: 3 });
        await page.mouse.up();
        const [nowX, nowY] = await middleOf(name);
        assert.ok(Math.hypot(nowX - x - across, nowY - y - down) < 3, `${curve} ${name} did not follow`);
        if (curve !== "boolean") assert.ok((await gapToCurve(nowX, nowY)) < 3, `${curve} ${name} is off the curve`);
      }
    }
    await page.keyboard.press("Control+Z");
    assert.equal(await field(page, "Threshold, as a number").inputValue(), "0.5", "a drag is one step to undo");
    await handle(page, "threshold").press("Shift+ArrowRight");
    await handle(page, "to").press("ArrowLeft");
    await field(page, "Threshold").press("ArrowRight");
    assert.deepEqual((await jsonOf(page)).axes[0], { name: "uneasy", concern: "suspicion", curve: "boolean", threshold: 0.61, to: 0.98 });
  }));

test("guards change at once, show their scores, and keep the last good mind while it is broken", () =>
  inMinds(async (page) => {
    await stepUntil(page, doing(page, "patrol"));
    const rested = { ...small, actions: [small.actions[0], { name: "rest", behaviour: "stand", axes: ["alone"], rank: 8 }], axes: [{ name: "alone", concern: "sentry", from: 1, to: 0, slope: 0.5 }] };
    await setText(page, JSON.stringify(rested));
    await stepUntil(page, doing(page, "rest"));
    assert.equal(await card(page, "rest").getByRole("meter").getAttribute("aria-valuenow"), "4");
    await chip(page, "rest", "alone").click();
    await page.getByRole("img", { name: "Live input 0 scores 0.50" }).waitFor();

    await field(page, "Slope, as a number").fill("0.1");
    await page.keyboard.press("Enter");
    await page.getByRole("img", { name: "Live input 0 scores 0.10" }).waitFor();
    await stepUntil(page, doing(page, "patrol"));
    await page.keyboard.press("Control+Z");
    await stepUntil(page, doing(page, "rest"));

    await setText(page, "{ broken");
    await checks(page, "The last mind that had no errors goes on running");
    await page.evaluate(() => document.activeElement.blur());
    await page.keyboard.press("Shift+R");
    await stepUntil(page, doing(page, "rest"));
    await page.keyboard.press("Control+Z");

    await field(page, "Run by").selectOption({ label: "Guard 2" });
    assert.deepEqual(await field(page, "Scores of").locator("option").allTextContents(), ["Guard 2"]);
    await openWorkspace(page, "Watch");
    await page.keyboard.press("N");
    await page.keyboard.press("N");
    await stepUntil(page, page.getByRole("group", { name: "Scores" }).getByText("sentry = 0"));
    await screenshot(page, "minds-explanation");
    await page.keyboard.press("Shift+N");
    await page.getByRole("group", { name: "Scores" }).waitFor({ state: "detached" });
  }));

test("the arena's bots change at once", () =>
  inMinds(async (page) => {
    await choose(page, "New", "Build on skulk:marksman");
    await button(page, "Start a match of bots").click();
    await field(page, "Open files").selectOption("my-guard.json");
    await button(page, "Start guards and a thief").click();
    await button(page, "Bots").click();
    await pause(page);
    await stepUntil(page, card(page, "fight").getByRole("img", { name: "chosen" }));
    await chip(page, "fight", "weak").click();
    await page.getByRole("img", { name: /^Live input/ }).waitFor();
    await screenshot(page, "minds");
    await page.setViewportSize({ width: 2560, height: 1440 });
    await screenshot(page, "minds");
    await page.setViewportSize({ width: 1280, height: 720 });

    await button(page, "Add an action to move").click();
    await field(page, "Rank, as a number").fill("1000");
    await page.keyboard.press("Enter");
    await stepUntil(page, doing(page, "new_action"));
    await screenshot(page, "minds-action");
  }));
