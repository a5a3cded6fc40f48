// The report of sneak rounds: how each went, and a replay of one.
/* global report, element, append, checked, counted, percent, valueAt, metres, fillHeader, scene, scale, label, seek, showRamp, startReport */
/* global drawFloors, drawWalls, drawRoomNames, addKey, addLevelKey, offerFollowing, offerDarkness, lightingKey, drawLamplight, spotterColour, intruderColour */
/* global useReplay, followIntruder, drawReplay, addReplayKey, replayCaption, replayIsOver, sneakLookAt */

/** @typedef {{outcome: SneakReplay["outcome"], seconds: number, seen_by?: string, winnable?: boolean}} SneakResult */
/**
 * @typedef {object} SneakData
 * @property {string} patrol
 * @property {string} placement
 * @property {number} skill
 * @property {boolean} own_senses
 * @property {boolean} full_senses
 * @property {number} success
 * @property {[number, number]} success_interval
 * @property {number | null} mean_time_to_goal
 * @property {number} seen
 * @property {number} out_of_time
 * @property {number} [winnable]
 * @property {SneakResult[]} results By round.
 * @property {Point[]} ends Where the intruder was at the end of each.
 * @property {SneakReplay} replay
 */

const sneaking = /** @type {RoundsReport & SneakData} */ (report);
const lostRounds = sneaking.results.map((result, round) => ({ ...result, round, at: sneaking.ends[round] })).filter(({ outcome }) => outcome !== "won");

/** @param {SneakResult} result @returns {string} */
function outcomePhrase({ outcome, seen_by: spotter }) {
  return { won: "won", seen: `seen by ${spotter}`, out_of_time: "out of time" }[outcome];
}

function fillSneakMeasures() {
  const { success, success_interval: interval, mean_time_to_goal: seconds, seen, out_of_time: late, winnable, skill } = sneaking;
  const traits = [...(skill < 1 && report.method === "lookahead" ? [`skill ${skill}`] : []), ...(sneaking.own_senses ? ["its own senses"] : [])];
  const intruder = report.method + (traits.length > 0 ? ` (${traits.join(", ")})` : "");
  const manner = ` against an intruder by ${intruder}, with ${sneaking.full_senses ? "the full senses" : "the plain cone"},`;
  const cards = [
    ["Success", percent(success), `95% interval ${interval.map(percent).join(" to ")}`],
    ...(winnable === undefined ? [] : [["Winnable", percent(winnable), "with perfect foresight"]]),
    ["Lost", counted(seen + late, "round"), `${seen} seen, ${late} out of time`],
    ["Time to goal", seconds === null ? "never" : `${seconds.toFixed(1)} s`, "mean, in rounds that it won"],
  ];
  fillHeader("sneak", manner, cards, sneaking.patrol);
}

function fillSneakRounds() {
  const foreseen = sneaking.winnable !== undefined;
  element("winnable-heading", HTMLElement).hidden = !foreseen;
  sneaking.results.forEach((result, round) => {
    const row = append(element("rounds", HTMLTableElement).tBodies[0], "tr", "", round === report.replayed ? "now" : "");
    append(row, "td", String(round));
    append(row, "td", outcomePhrase(result)).style.color = result.outcome === "won" ? intruderColour : "#ff9d8a";
    append(row, "td", `${result.seconds.toFixed(1)} s`);
    if (foreseen) append(row, "td", result.winnable ? "yes" : "no");
  });
  const shown = /** @type {HTMLElement} */ (document.querySelector("#rounds .now"));
  shown.closest(".scroll")?.scrollTo(0, shown.offsetTop - 100);
}

/** A strip with a stretch for each spell in one state. A click goes to that time. */
function fillSneakStates() {
  const { intruder, seconds, round } = sneaking.replay;
  element("caption", HTMLElement).textContent = `Round ${round}: ${replayCaption().toLowerCase()}`;
  const strip = element("states", HTMLElement);
  const times = intruder.state.filter((_, index) => index % 2 === 0).map((tick) => tick * report.tick);
  times.forEach((from, spell) => {
    const { word, colour } = sneakLookAt(from);
    const stretch = append(strip, "span");
    stretch.title = `${word} from ${from.toFixed(1)} s`;
    Object.assign(stretch.style, { flexGrow: String(1000 * ((times[spell + 1] ?? seconds) - from)), background: colour });
  });
  strip.addEventListener("click", ({ clientX }) => seek((seconds * (clientX - strip.getBoundingClientRect().left)) / strip.clientWidth));
}

/** @returns {string} What the backdrop depends on. */
function prepareSneak() {
  if (checked("follow")) followIntruder();
  return lightingKey();
}

function drawSneakLevel() {
  const floor = drawFloors("#2b3444");
  if (checked("show-darkness")) drawLamplight(floor);
  drawWalls();
  drawRoomNames("#c3ccda");
  if (!checked("show-losses")) return;
  for (const { outcome, at } of lostRounds) if (at[3] === scene.floor) label(outcome === "seen" ? "×" : "◷", at[0], at[1], `${spotterColour}d0`, "600 15px");
}

function drawSneakMoment() {
  const { intruder, outcome } = sneaking.replay;
  drawReplay();
  const doing = replayIsOver() ? { won: "at the goal", seen: "seen", out_of_time: "out of time" }[outcome] : sneakLookAt(scene.seconds).word;
  const risk = ["roadmap", "lookahead"].includes(report.method) ? `, and puts its risk at ${valueAt(intruder.risk, scene.seconds)}%` : "";
  element("doing", HTMLElement).textContent = `At ${scene.seconds.toFixed(1)} s it is ${doing}${replayIsOver() ? "" : risk}.`;
}

/** @param {number} x @param {number} y @returns {string | undefined} */
function describeLoss(x, y) {
  const near = lostRounds.filter(({ at }) => checked("show-losses") && at[3] === scene.floor && Math.hypot(at[0] - x, at[1] - y) * scale() < 8);
  const told = near.slice(0, 4).map((loss) => `round ${loss.round}, ${outcomePhrase(loss)}`);
  return near.length > 0 ? `At ${metres(x, y)}: ${told.join("; ")}${near.length > 4 ? `; and ${near.length - 4} more` : ""}` : undefined;
}

useReplay(sneaking.replay);
offerFollowing();
offerDarkness(sneaking.full_senses);
showRamp("", "", []);
addReplayKey();
if (sneaking.seen > 0) addKey("×", spotterColour, "seen here in some round");
if (sneaking.out_of_time > 0) addKey("◷", spotterColour, "out of time here");
addLevelKey();
fillSneakMeasures();
fillSneakRounds();
fillSneakStates();
startReport({ prepare: prepareSneak, drawBackdrop: drawSneakLevel, drawMoment: drawSneakMoment, describe: describeLoss });
