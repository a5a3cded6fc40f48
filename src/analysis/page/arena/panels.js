// The panels beside a match: the scoreboard, why the chosen bot does what it does, the kills, and all matches by kind.
/* global report, element, append, counted, percent, scene, seek, refresh, fillCards */
/* global contest, attackNames, fighterColours, fighterName, reasonAt, killings, healthColour */
/* exported fillArenaPanels, showArenaPanels */

let chosenFighter = 0;
/** @type {HTMLElement[]} By player. */
const boardRows = [];
/** @type {unknown} What the panel of reasons was last filled from. */
let shownReason = null;
let shownKillings = -1;

/** @param {Element} parent @param {number} share @returns {HTMLElement} The bar. */
function appendMeter(parent, share) {
  const bar = append(append(parent, "div", "", "meter"), "div");
  bar.style.width = `${100 * share}%`;
  return bar;
}

function fillArenaHeader() {
  const { level, players, matches, seconds, seed, pursuit, response } = contest;
  const matchCount = matches === 1 ? "1 match" : `${matches} matches`;
  const shareOf = (/** @type {Occasions} */ { share }) => (share === null ? "never" : percent(share));
  element("setting", HTMLElement).textContent = `${counted(players.length, "bot")} on ${Math.round(level.area).toLocaleString("en")} m². ${matchCount} of ${seconds} s, seed ${seed}.`;
  element("kinds-caption", HTMLElement).textContent = `By kind, over ${matchCount}`;
  fillCards("arena", [
    ["Kills", (contest.kills / matches).toFixed(matches === 1 ? 0 : 1), "in a match"],
    ["Stuck", `${(100 * contest.stuck_share).toFixed(3)}%`, "of the time alive"],
    ["Target switches", contest.switches_per_minute.toFixed(1), "a minute, for each bot"],
    ["Pursuit", shareOf(pursuit), `of ${counted(pursuit.occasions, "flight")} by the wounded`],
    ["Response", shareOf(response), `to ${counted(response.occasions, "shot")} from behind`],
  ]);
}

function fillKinds() {
  for (const { kind, kills_per_death: ratio, kills_per_death_interval: interval, score } of contest.kinds) {
    const row = append(element("kinds", HTMLTableElement).tBodies[0], "tr");
    const bounds = interval[0] === null ? "" : ` (${interval.map((bound) => bound?.toFixed(2)).join(" to ")})`;
    for (const text of [kind, ratio === null ? "no deaths" : ratio.toFixed(2) + bounds, score.toFixed(0)]) append(row, "td", text);
  }
}

function fillFeed() {
  for (const { seconds, who, other, attack, item } of killings) {
    const entry = append(element("feed", HTMLElement), "button");
    append(entry, "time", seconds.toFixed(0));
    const line = append(entry, "span");
    const name = (/** @type {number} */ player) => (append(line, "b", `p${player}`).style.color = fighterColours[player]);
    if (other >= 0 && other !== who) {
      name(other);
      line.append(" killed ");
      name(who);
    } else {
      name(who);
      line.append(" died");
    }
    const means = [item, attackNames[attack]].filter(Boolean).join(", ");
    if (means) line.append(` (${means})`);
    entry.addEventListener("click", () => seek(seconds));
  }
}

function fillArenaPanels() {
  fillArenaHeader();
  fillKinds();
  fillFeed();
  contest.players.forEach((_, player) => {
    const row = append(element("board", HTMLTableElement).tBodies[0], "tr");
    Object.assign(append(append(row, "td"), "button", fighterName(player)), { title: fighterName(player) }).style.color = fighterColours[player];
    for (let cell = 0; cell < 5; cell++) append(row, "td");
    appendMeter(row.children[2], 1);
    row.addEventListener("click", () => {
      chosenFighter = player;
      refresh();
    });
    boardRows.push(row);
  });
}

/** Rows are moved only when their order changes, so that a click is not lost. @param {FighterState[]} fighters */
function showBoard(fighters) {
  const body = element("board", HTMLTableElement).tBodies[0];
  [...fighters].sort((a, b) => b.score - a.score).forEach(({ player, posture, doing, health, kills, deaths, score }, place) => {
    const row = boardRows[player];
    if (body.children[place] !== row) body.insertBefore(row, body.children[place]);
    row.className = player === chosenFighter ? "now" : "";
    row.children[1].textContent = posture === "dead" ? "dead" : doing;
    [kills, deaths, score].forEach((number, column) => (row.children[3 + column].textContent = String(number)));
    const bar = /** @type {HTMLElement} */ (row.querySelector(".meter div"));
    Object.assign(bar.style, { width: `${(100 * Math.max(health, 0)) / contest.mostHealth}%`, background: healthColour(health) });
  });
}

/** @param {FighterState} fighter */
function showReasons({ player, posture, health, weapon, ammunition, dashes, foe }) {
  Object.assign(element("chosen", HTMLElement), { textContent: fighterName(player) }).style.color = fighterColours[player];
  element("state", HTMLElement).textContent =
    posture === "dead" ? "Dead." : `Health ${health}, ${weapon}, ammunition ${ammunition}, dashes ${dashes}${foe < 0 ? "" : `; fighting p${foe}`}.`;
  const mindless = contest.stories[player].reasons.length === 0;
  const reason = posture === "dead" || mindless ? mindless : reasonAt(player, scene.seconds);
  if (reason === shownReason) return;
  shownReason = reason;
  const panel = element("reasons", HTMLElement);
  panel.replaceChildren();
  if (mindless) append(panel, "p", "It has no scores to show.", "note");
  if (typeof reason !== "object") return;
  append(panel, "p", `Decided at ${(reason[0] * report.tick).toFixed(1)} s. Each axis has its input, then its score.`, "note");
  for (const [action, score, channel, axes, rival] of reason[1]) {
    const line = append(panel, "p");
    append(line, "span", `${contest.words[channel]}: `);
    append(line, "b", `${contest.words[action]} ${score.toFixed(2)}`);
    if (rival) append(line, "span", ` over ${contest.words[rival[0]]} ${rival[1].toFixed(2)}`);
    for (const [axis, weight, input] of axes) {
      const row = append(panel, "div", "", "axis");
      append(row, "span", contest.words[axis]);
      append(row, "span", String(input));
      appendMeter(row, weight);
      append(row, "span", weight.toFixed(2));
    }
  }
}

function showFeed() {
  const past = killings.filter(({ seconds }) => seconds <= scene.seconds + 1e-6).length;
  if (past === shownKillings) return;
  shownKillings = past;
  const feed = element("feed", HTMLElement);
  [...feed.children].forEach((entry, place) => (entry.className = place < past ? `past${place === past - 1 ? " now" : ""}` : ""));
  feed.scrollTo(0, (/** @type {HTMLElement | undefined} */ (feed.children[past - 1])?.offsetTop ?? 0) - 70);
}

/** @param {FighterState[]} fighters By player. */
function showArenaPanels(fighters) {
  showBoard(fighters);
  showReasons(fighters[chosenFighter]);
  showFeed();
}
