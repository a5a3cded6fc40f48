// Drives the reports of patrols, searches and sneaks in Chromium.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { root, folder, withReport, assertChanges } = require("./driver.js");

test("it shows the measures, plays, scrubs and changes layers", () =>
  withReport("patrol", path.join(root, "levels", "museum.json"), ["--rounds", "5"], async (page, answer) => {
    assert.match(await page.locator("#measures").innerText(), new RegExp(`${answer.mean_idleness.toFixed(1)} s`));
    assert.equal(await page.locator("#rounds tbody tr").count(), 5);
    assert.equal(await page.locator("#spread rect").count(), 20);
    await page.locator("#clock").getByText(/^[1-9]/).waitFor();
    await page.locator("#scrubber").fill("20");
    assert.equal(await page.locator("#play").innerText(), "Play");
    await assertChanges(page, () => page.locator("#scrubber").fill("47"));
    assert.equal(await page.locator("#clock").innerText(), "47.0 / 120 s");
    await assertChanges(page, () => page.locator("#layer").selectOption("idleness"));
    await page.locator("#layer").selectOption("watched");
  }));

test("it shows storeys, the skeleton and blind spots", () =>
  withReport("patrol", path.join(root, "levels", "bank.json"), ["--range", "4"], async (page, answer) => {
    await page.locator("#scrubber").fill("60");
    assert.equal(await page.locator("#spots tbody tr").count(), answer.blind_spots.length);
    await assertChanges(page, () => page.locator("#show-skeleton").check());
    await assertChanges(page, () => page.locator("#floor").selectOption("at 4 m"));
    await assertChanges(page, () => page.locator("#spots button").first().click());
    await page.locator("#map").dblclick();
    await page.locator("#map").hover();
    assert.match(await page.locator("#readout").innerText(), /At 12\.0, 8\.0.*watched/);
  }));

test("it shows each floor of a 3D level, with points in the level's own axes", () =>
  withReport("patrol", path.join(root, "levels", "foundry.json"), ["--range", "4"], async (page, answer) => {
    await page.locator("#scrubber").fill("30");
    assert.equal((await page.locator("#setting").innerText()).includes("% of the whole"), answer.floor_share < 0.9995);
    assert.ok((await page.locator("#floor option").count()) >= 2);
    await page.locator("#floor").selectOption("0");
    await assertChanges(page, () => page.locator("#floor").selectOption("1"));
    const { width, height } = await page.locator("#map").boundingBox();
    await page.locator("#map").hover({ position: { x: 0.82 * width, y: 0.7 * height } }); // The loft.
    assert.match(await page.locator("#readout").innerText(), /At [\d.]+, 3\.5, [\d.]+: watched/);
  }));

test("names stay text", () => {
  const name = '</script><img src=x onerror="document.title=1">';
  const room = [[0, 0], [30, 0], [30, 30], [0, 30]];
  const level = path.join(folder, "odd.json");
  fs.writeFileSync(level, JSON.stringify({ skulk_level: 1, name, floors: [room], regions: [{ name, points: room }] }));
  return withReport("patrol", level, ["--seconds", "4"], async (page) => {
    assert.equal(await page.locator("h1").innerText(), name);
    assert.ok((await page.locator("#spots").innerText()).includes(name));
    assert.equal(await page.locator("img").count(), 0);
  });
});

test("a search replays belief, minds and speech, and its lists and strip seek", () =>
  withReport("search", path.join(root, "levels", "museum.json"), ["--method", "grid", "--rounds", "2", "--replay", "1"], async (page, answer) => {
    assert.ok((await page.locator("#measures").innerText()).includes(`${(100 * answer.alert_share).toFixed(1)}%`));
    assert.equal(await page.locator("#rounds tr.now td").first().textContent(), "1");
    await page.locator("#scrubber").fill("0");
    assert.match(await page.locator("#cast").innerText(), /in view[^]*g0\s+chasing[^]*100% sight/);

    const line = page.locator("#barks button").first();
    await line.click();
    await assertChanges(page, () => page.locator("#show-barks").uncheck());
    assert.match(await line.getAttribute("class"), /past/);

    await page.locator("#events-tab").click();
    const lost = page.locator("#events button", { hasText: "searching: lost sight" }).last();
    await lost.click();
    assert.ok(Math.abs(parseFloat(await page.locator("#clock").innerText()) - Number(await lost.locator("time").innerText())) < 0.11);
    assert.match(await page.locator("#cast").innerText(), /out of view[^]*g0\s+searching/);

    const { width } = await page.locator("#timeline").boundingBox();
    await page.locator("#timeline").click({ position: { x: (width + 56) / 2, y: 5 } });
    assert.match(await page.locator("#clock").innerText(), /^49\.\d \/ 99 s/);
    await lost.click();
    await page.locator("#scrubber").press("ArrowRight");
    await assertChanges(page, () => page.locator("#show-belief").uncheck());
  }));

test("the full senses bring darkness and fittings", () =>
  withReport("search", path.join(root, "levels", "embassy.json"), ["--full-senses", "--seconds", "20"], async (page) => {
    await page.locator("#scrubber").fill("10");
    assert.match(await page.locator("#key").innerText(), /lamp[^]*locker[^]*alarm panel[^]*camera[^]*locked[^]*foliage/);
    assert.match(await page.locator("#cast").innerText(), /% lit[^]*c1/);
    await assertChanges(page, () => page.locator("#show-darkness").uncheck());
  }));

test("a search in 3D follows the intruder until a floor is chosen", () =>
  withReport("search", path.join(root, "levels", "foundry.json"), ["--evader", "random", "--range", "5"], async (page) => {
    const floors = new Set();
    for (let seconds = 0; seconds < 99; seconds += 4) {
      await page.locator("#scrubber").fill(String(seconds));
      floors.add(await page.locator("#floor").inputValue());
    }
    assert.ok(floors.size > 1);
    await page.locator("#floor").selectOption("0");
    assert.equal(await page.locator("#follow").isChecked(), false);
  }));

test("a sneak report lists every round, and replays one to its very end", () =>
  withReport("sneak", path.join(root, "levels", "museum.json"), ["--method", "roadmap", "--range", "6", "--rounds", "8", "--replay", "2", "--foresight"], async (page, answer) => {
    const shown = (share) => `${(100 * share).toFixed(1)}%`;
    const measures = await page.locator("#measures").innerText();
    for (const share of [answer.success, ...answer.success_interval, answer.winnable]) assert.ok(measures.includes(shown(share)));
    const outcomes = await page.locator("#rounds td:nth-child(2)").allInnerTexts();
    assert.deepEqual(outcomes, answer.results.map(({ outcome, seen_by: seer }) => (seer ? `seen by ${seer}` : outcome.replaceAll("_", " "))));
    assert.equal(await page.locator("#rounds tr.now td").first().textContent(), "2");

    const { seconds, end, outcome } = answer.results[2];
    await page.locator("#scrubber").press("End");
    assert.match(await page.locator("#doing").innerText(), outcome === "won" ? /at the goal/ : /seen|out of time/);
    assert.ok((await page.locator("#caption").innerText()).endsWith(`after ${seconds.toFixed(1)} s`));
    const { x, y } = await page.evaluate("poseAt(currentReplay.intruder, scene.seconds)");
    assert.ok(Math.hypot(x - end[0], y - end[1]) < 0.01);
    await assertChanges(page, () => page.locator("#states").click());
    await page.locator("#scrubber").fill("2");
    assert.match(await page.locator("#doing").innerText(), /^At 2\.0 s it is (advancing|waiting|evading), and puts its risk at \d+%/);
    assert.ok(answer.seen > 0);
    await assertChanges(page, () => page.locator("#show-losses").uncheck());
    await page.locator("#show-losses").check();
  }));

test("a sneak with the full senses has darkness, meters and cameras", () =>
  withReport("sneak", path.join(root, "levels", "embassy.json"), ["--full-senses", "--seconds", "8"], async (page) => {
    await page.locator("#scrubber").press("End");
    assert.match(await page.locator("#key").innerText(), /suspicion[^]*camera/);
    assert.equal(await page.locator("#winnable-heading").isVisible(), false);
    await assertChanges(page, () => page.locator("#show-darkness").uncheck());
    await page.locator("#show-darkness").check();
  }));

test("a sneak in 3D follows the intruder from floor to floor", () =>
  withReport("sneak", path.join(root, "levels", "foundry.json"), ["--method", "shortest", "--range", "0.1", "--start", "1.5,0,10", "--goal", "29,3.5,18.5"], async (page, answer) => {
    const floors = new Set();
    for (let seconds = 0; seconds < answer.seconds; seconds++) {
      await page.locator("#scrubber").fill(String(seconds));
      floors.add(await page.locator("#floor").inputValue());
    }
    assert.ok(floors.size > 1);
  }));

test("a round that is lost as it begins has a replay too", () => {
  const level = path.join(folder, "stare.json");
  fs.writeFileSync(level, JSON.stringify({ skulk_level: 1, floors: [[[0, 0], [9, 0], [9, 2], [0, 2]]], guards: [{ post: { position: [8, 1], heading: 180 } }] }));
  return withReport("sneak", level, ["--method", "shortest", "--range", "20", "--start", "1,1"], async (page, answer) => {
    assert.equal(answer.seconds, 0);
    assert.match(await page.locator("#caption").innerText(), /seen by guard 0 after 0\.0 s/);
    assert.equal(await page.locator("#clock").innerText(), "0.0 / 0 s");
  });
});

test("lines stay text", () => {
  const text = "</script><img src=x onerror=alert(1)>";
  const barks = path.join(folder, "barks.json");
  fs.writeFileSync(barks, JSON.stringify({ skulk_barks: 1, rules: [{ id: "odd", trigger: "spotted", lines: [{ id: "<img>", text }] }] }));
  return withReport("search", path.join(root, "levels", "manor.json"), ["--seconds", "4", "--barks", barks], async (page) => {
    assert.ok((await page.locator("#barks").innerText()).includes(text));
    assert.equal(await page.locator("img").count(), 0);
  });
});
