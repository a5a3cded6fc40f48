// The figures, the cast, the transcript and the events beside the map of a search.
/* global report, search, happenings, barks, intruderColour, stateColours, mindAt, sentence, causeOf, valueAt */
/* global element, append, percent, fillHeader, scene, seek */
/* exported fillSearchPanels, updateSearchPanels */

/** What a guard is busy with, where its state does not say. @type {Record<string, string>} */
const dutyPhrases = {
  stare: "staring",
  cut_off: "cutting off",
  open_locker: "to a locker",
  raise_alarm: "to the alarm",
  look_for_guard: "looking for a guard",
  wake_guard: "waking a guard",
  script: "on a script",
};

/** @param {SearchMeasures} measures @returns {string} */
function timeToFind({ mean_time_to_find: seconds }) {
  return seconds === null ? "never" : `${seconds.toFixed(1)} s`;
}

function fillSearchMeasures() {
  const mean = search.searchMean;
  const spread = ["grid", "roadmap"].includes(report.method) ? ` (${search.spread})` : "";
  fillHeader("search", `${spread} against the evader “${search.evader}”, with ${search.full_senses ? "the full senses" : "the plain cone"},`, [
    ["Alert share", percent(mean.alert_share), "of the time in view"],
    ["Found again", String(Number(mean.times_found.toFixed(1))), "times a round, once lost"],
    ["Time to find", timeToFind(mean), "mean, when it was found"],
    ["Longest unseen", `${mean.longest_unseen.toFixed(0)} s`, "at a stretch, in a round"],
  ]);
  search.searchRounds.forEach((round, number) => {
    const row = append(element("rounds", HTMLTableElement).tBodies[0], "tr", "", number === report.replayed ? "now" : "");
    for (const text of [String(number), percent(round.alert_share), String(round.times_found), timeToFind(round), `${round.longest_unseen.toFixed(0)} s`]) append(row, "td", text);
  });
}

/** @param {string} name @returns {Record<"state" | "why" | "meter" | "cause", HTMLElement>} */
function addCastRow(name) {
  const row = append(element("cast", HTMLTableElement).tBodies[0], "tr");
  append(row, "th", name);
  const [mind, gauge] = [append(row, "td"), append(row, "td")];
  return { state: append(mind, "b"), why: append(mind, "span"), meter: append(append(gauge, "div", "", "meter"), "div"), cause: append(gauge, "span") };
}

const intruderRow = addCastRow("◆");
const castRows = search.minds.slice(0, 40).map((_, number) => addCastRow(number < report.tracks.length ? `g${number}` : `c${number - report.tracks.length}`));

/** @param {ReturnType<typeof addCastRow>} row @param {string} colour @param {number} level @param {string[]} texts The state, why, and the meter's cause. */
function showCastRow(row, colour, level, texts) {
  row.state.style.color = colour;
  row.meter.style.width = `${100 * level}%`;
  [row.state, row.why, row.cause].forEach((cell, index) => cell.textContent !== texts[index] && (cell.textContent = texts[index]));
}

function updateCast() {
  const [inView, crouching, locker, light] = /** @type {const} */ (["inView", "crouching", "locker", "light"]).map((key) => valueAt(search.intruder[key], scene.seconds));
  const doing = locker >= 0 ? `in ${report.level.markers[locker].name || "a locker"}` : `${inView ? "in view" : "out of view"}${crouching ? ", crouching" : ""}`;
  showCastRow(intruderRow, intruderColour, search.full_senses ? light / 100 : 0, ["intruder", doing, search.full_senses ? `${light}% lit` : ""]);
  castRows.forEach((row, number) => {
    const { state, colour, reason, duty, level, cause, hindrance } = mindAt(search.minds[number], scene.seconds);
    const why = [dutyPhrases[duty], causeOf(reason, state)].filter(Boolean).join("; ");
    const meter = level > 0 ? [`${Math.round(100 * level)}% ${cause.replace(/_/g, " ")}`, level < 1 && hindrance].filter(Boolean).join(", ") : "no suspicion";
    showCastRow(row, colour, level, [state, why, meter]);
  });
}

/** @typedef {{box: HTMLElement, times: number[], passed: number}} Log */

/** @param {string} id @param {Happening[]} entries @param {(entry: Happening) => string} words @param {string} none @returns {Log} */
function fillLog(id, entries, words, none) {
  const box = element(id, HTMLElement);
  for (const entry of entries) {
    const line = append(box, "button");
    append(line, "time", entry.seconds.toFixed(1));
    const text = append(line, "div");
    append(text, "b", entry.agent && `${entry.agent === "i0" ? "intruder" : entry.agent} `);
    const said = append(text, "span", words(entry));
    if (entry.kind === "state_changed") said.style.color = stateColours[entry.value];
    if (entry.kind === "bark_started") line.title = entry.item;
    line.addEventListener("click", () => seek(Math.ceil(entry.seconds * 10 - 1e-6) / 10));
  }
  if (entries.length === 0) append(box, "p", none, "note");
  return { box, times: entries.map(({ seconds }) => seconds), passed: 0 };
}

/** @returns {Happening[]} One entry for what several guards did alike at one time, with all of them as its agent. */
function gatheredEvents() {
  /** @type {Map<string, Happening[]>} */
  const alike = new Map();
  for (const happening of happenings.filter(({ kind }) => !kind.startsWith("bark_"))) {
    const key = `${happening.seconds} ${happening.agent[0]} ${sentence(happening)}`;
    alike.set(key, [...(alike.get(key) ?? []), happening]);
  }
  return [...alike.values()].map((group) => {
    const agents = [...new Set(group.map(({ agent }) => agent))];
    return { ...group[0], agent: agents.length > 3 ? `${agents.length} ${agents[0][0] === "g" ? "guards" : "cameras"}` : agents.join(" ") };
  });
}

const logs = [
  fillLog("barks", barks, ({ text }) => text, "Nobody spoke."),
  fillLog("events", gatheredEvents(), sentence, "Nothing happened."),
];

/** Marks what has passed, and keeps the latest in view unless the list is being read. @param {Log} log @param {boolean} anew */
function updateLog(log, anew = false) {
  const { box, times } = log;
  const passed = times.filter((seconds) => seconds <= scene.seconds + 1e-6).length;
  if (passed === log.passed && !anew) return;
  box.children[log.passed - 1]?.classList.remove("now");
  for (let index = Math.min(passed, log.passed); index < Math.max(passed, log.passed); index++) box.children[index].classList.toggle("past", index < passed);
  log.passed = passed;
  const latest = /** @type {HTMLElement | undefined} */ (box.children[passed - 1]);
  latest?.classList.add("now");
  if (!box.matches(":hover")) box.scrollTop = (latest?.offsetTop ?? 0) - 0.6 * box.clientHeight;
}

const tabs = ["barks", "events", "round-list"];

/** @param {string} chosen */
function showTab(chosen) {
  for (const id of tabs) {
    element(id, HTMLElement).hidden = id !== chosen;
    element(`${id}-tab`, HTMLElement).setAttribute("aria-selected", String(id === chosen));
  }
  for (const log of logs) updateLog(log, true);
}

function fillSearchPanels() {
  fillSearchMeasures();
  if (search.eventsLeftOut > 0) for (const { box } of logs) append(box, "p", `${search.eventsLeftOut} later events are left out. The trace has them all.`, "note");
  for (const id of tabs) element(`${id}-tab`, HTMLElement).addEventListener("click", () => showTab(id));
  showTab(barks.length > 0 ? "barks" : "events");
}

function updateSearchPanels() {
  updateCast();
  for (const log of logs) updateLog(log);
}
