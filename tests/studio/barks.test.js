// The bark editor.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const { test } = require("node:test");
const { withStudio, openWorkspace, ready, screenshot, copyOf, clickAt } = require("./driver");
const { button, field, region, view, textArea, checks, choose, textOf, jsonOf, setText, caretAfter, retype, downloaded, pause, stepUntil } = require("./editors");

const trial = (page) => region(page, "Which rule would fire");
const verdict = (page, text) => trial(page).getByRole("status").getByText(text, { exact: true }).waitFor();
const reason = (page, rule, text) => trial(page).getByRole("listitem", { name: rule, exact: true }).getByText(text).waitFor();
const ruleItem = (page, id) => region(page, "Rules").getByTitle(id, { exact: true });
const rule = (id, more, text = id) => ({ id, trigger: "spotted", ...more, lines: [{ id: `${id}_1`, text }] });
const fileOf = (...rules) => JSON.stringify({ skulk_barks: 1, rules }, null, 1);

const inBarks = (options, use) =>
  withStudio(options, async (page) => {
    await openWorkspace(page, "Barks");
    await pause(page);
    await use(page);
  });

async function enter(control, text) {
  await control.fill(text);
  await control.press("Enter");
}

test("a rule is written with completion, and checked as it is typed", () =>
  inBarks({}, async (page) => {
    await ruleItem(page, "spotted_first_room").click();
    await screenshot(page, "barks");
    await page.setViewportSize({ width: 2560, height: 1440 });
    await screenshot(page, "barks");
    await page.setViewportSize({ width: 1280, height: 720 });

    await choose(page, "New", "Empty");
    await choose(page, "Add a rule", "On lost");
    await field(page, "Add a condition").pressSequentially("state = cha");
    await page.keyboard.press("Enter");
    await field(page, "Condition 1").press("End");
    await page.keyboard.type("|sea");
    await page.keyboard.press("Enter");
    await retype(field(page, "Line 1"), "Gone from the {la");
    await page.keyboard.press("Enter");
    await enter(field(page, "Add a line"), "Where?");
    await enter(field(page, "Priority, as a number"), "30");
    await enter(field(page, "Id of the rule"), "gone");
    const gone = {
      id: "gone",
      trigger: "lost",
      lines: [{ id: "gone_1", text: "Gone from the {last_seen}" }, { id: "gone_2", text: "Where?" }],
      when: ["state = chasing|searching"],
      priority: 30,
    };
    assert.deepEqual((await jsonOf(page)).rules, [gone]);

    await retype(field(page, "Condition 1"), "sightngs > 2");
    await region(page, "Rule").getByText('did you mean "sightings"?').waitFor();
    await screenshot(page, "barks-fault");
    await button(page, "Use sightings").click();
    assert.equal(await field(page, "Condition 1").inputValue(), "sightings > 2");
    await enter(field(page, "Condition 1"), "state = calm");
    await checks(page, 'the rule "gone" can never fire');
    await page.keyboard.press("Control+Z");
    await checks(page, "No faults");
    await page.keyboard.press("Control+Y");
    await checks(page, "1 warning");
    await button(page, "Remove condition 1").click();

    await choose(page, "Add a rule", "On reply");
    await field(page, "Add a rule to answer").pressSequentially("go");
    await page.keyboard.press("Enter");
    await ruleItem(page, "gone").click();
    await enter(field(page, "Id of the rule"), "vanished");
    await button(page, "Duplicate the rule").click();
    await button(page, "Move the rule earlier").click();
    const { rules } = await jsonOf(page);
    assert.deepEqual([rules.map(({ id }) => id), rules[2].replies_to], [["vanished_2", "vanished", "reply_new"], ["vanished"]]);
    await button(page, "Remove the rule").click();
    await checks(page, "2 rules and 3 lines");

    await button(page, "The game's own").click();
    await enter(field(page, "Add a fact"), "voice");
    await enter(field(page, "Words of fact 1"), "gruff young");
    await screenshot(page, "barks-own");
    await view(page, "Text");
    await caretAfter(page, '"priority": 30');
    await page.keyboard.type(', "when": ["voice = y');
    await page.keyboard.press("Enter");
    await page.keyboard.type("]");
    await checks(page, "No faults");
    assert.match(await textArea(page).inputValue(), /"when": \["voice = young"\]/);
  }));

test("it tells which rule would fire, and why each other would not", () =>
  inBarks({}, async (page) => {
    await page.keyboard.press("L"); // A guard has no facts before its first step.
    await setText(
      page,
      fileOf(
        rule("plain"),
        rule("placed", {}, "In the {there}!"),
        rule("again", { when: ["sightings > 2", "previous_state = searching"], chance: 0.25 }),
        rule("crowd", { when: ["company >= 2"] }),
        rule("answer", { trigger: "reply", replies_to: ["plain"] }),
        rule("other", { trigger: "reply", replies_to: ["crowd"] }),
      ),
    );
    await button(page, "Take from Guard 1").click();
    await trial(page).getByText("The trigger needs state = chasing, sees_intruder").waitFor();
    await reason(page, "plain", "Only its trigger does not fit the facts.");
    await button(page, "Suppose so").click();
    await field(page, "knows {there}").uncheck();
    await enter(field(trial(page), "company"), "0");
    await verdict(page, "plain fires");
    await reason(page, "placed", "Its lines name {there}, which is not known.");
    await reason(page, "again", "It needs sightings > 2, but sightings is 0.");
    await field(page, "knows {there}").check();
    await enter(field(trial(page), "company"), "2");
    await verdict(page, "placed fires");
    await reason(page, "crowd", "It holds, but placed has as many conditions and comes first.");
    await reason(page, "plain", "It holds, but placed has more conditions (1 to 0).");

    await ruleItem(page, "again").click();
    await button(page, "Try it").click();
    await verdict(page, "again may fire");
    assert.equal(await field(trial(page), "sightings").inputValue(), "3");
    await reason(page, "again", "It speaks 25% of the time");
    await reason(page, "placed", "It speaks 75% of the time");

    await field(page, "What if").selectOption("reply");
    await field(page, "Answering").selectOption("crowd");
    await verdict(page, "other fires");
    await reason(page, "answer", "It does not reply to crowd.");
  }));

test("running guards speak the edited lines as text, and lend their facts and cooldowns", () =>
  inBarks({}, async (page) => {
    const line = '<b>Who</b> is in the {here}? <img src="x">';
    const said = (text) => page.getByRole("group", { name: "Last said" }).filter({ hasText: text });
    await setText(page, fileOf(rule("bored", { trigger: "filler", when: ["state = calm"], cooldown: 500 }, line), rule("eh", { trigger: "heard" }, "Eh?")));
    await stepUntil(page, said(/<b>Who<\/b> is in the [^{]+\? <img src="x">/));
    assert.equal(await page.locator(".editor :is(b, img)").count(), 0);

    await field(page, "What if").selectOption("filler");
    await button(page, "Take from Guard 1").click();
    await reason(page, "bored", /It is cooling down, for 49\d\.\d s more/);
    await button(page, "End cooldowns").click();
    await trial(page).getByRole("status").getByText(/is in the [^{]+\?/).waitFor();

    await ruleItem(page, "eh").click();
    await retype(field(page, "Line 1"), "What was that?");
    await retype(field(page, "Trigger"), "herd");
    await checks(page, "Guards go on with the last lines that had no errors");
    await page.evaluate(() => document.activeElement.blur());
    await page.keyboard.press("Shift+R");
    await button(page, "Make a noise").click();
    await enter(field(page, "Carries"), "100");
    await clickAt(page, [20, 16.4]);
    await stepUntil(page, said("What was that?"), 5);
  }));

test("unsaved lines survive a reload, and saving changes only what was edited", async () => {
  const file = copyOf("data/barks.json");
  const before = fs.readFileSync(file, "utf8");
  const after = before.replace("Got eyes on them!", "Voilà!");
  await inBarks({ flags: ["--barks", file] }, async (page) => {
    await field(page, "Line 1").fill("Voilà!");
    await page.reload();
    await ready(page);
    await openWorkspace(page, "Barks");
    assert.equal(await textOf(page), after);
    assert.equal(fs.readFileSync(file, "utf8"), before);
    await page.keyboard.press("Control+S");
    await field(page, "Open files").filter({ hasNotText: "unsaved" }).waitFor();
    assert.equal(fs.readFileSync(file, "utf8"), after);

    await choose(page, "New", "Copy Skulk's own lines");
    assert.deepEqual(await downloaded(page, () => button(page, "Download barks-2.json").click()), { name: "barks-2.json", text: before });
    await field(page, "Priority, as a number").fill("41");
    assert.equal((await downloaded(page, () => page.keyboard.press("Control+S"))).text, before.replace('"priority": 40', '"priority": 41'));
  });
});
