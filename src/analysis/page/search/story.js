// What happened in a search: who had what in mind, what they said, and the events in words.
/* global report, valueAt */
/* exported cameras, mindAt, barks, sentence, displayName, causeOf */

/** @typedef {Record<"state" | "reason" | "duty" | "level" | "cause" | "hindrance" | "heading", Series>} Mind */
/** @typedef {Record<"alert_share" | "chase_share" | "times_found" | "longest_unseen", number> & {mean_time_to_find: number | null}} SearchMeasures */
/** @typedef {{seconds: number, at: Point} & Record<"kind" | "agent" | "other" | "value" | "reason" | "item" | "text", string>} Happening */
/**
 * @typedef {object} SearchData
 * @property {string} spread
 * @property {string} evader
 * @property {boolean} full_senses
 * @property {{range: number, angle: number}} sideCone
 * @property {{range: number, angle: number}} cameraCone
 * @property {SearchMeasures} searchMean
 * @property {SearchMeasures[]} searchRounds
 * @property {Record<"states" | "reasons" | "duties" | "hindrances", string[]>} words For the numbers in a Mind.
 * @property {Mind[]} minds Guards, then cameras. A `level` is in percent, and only a camera has a `heading`.
 * @property {Track & Record<"inView" | "crouching" | "locker" | "light", Series>} intruder Its locker is a marker, or -1.
 * @property {{interval: number, side: number, sites: number[], frames: string[]}} belief As belief_film.h says.
 * @property {[number, Point, ...string[]][]} events The tick, the place, and the words of a Happening.
 * @property {number} eventsLeftOut
 */

const search = /** @type {RoundsReport & SearchData} */ (report);
const cameras = search.full_senses ? report.level.markers.filter(({ kind }) => kind === "camera") : [];

/** @type {Record<string, string>} */
const stateColours = {
  calm: "#b9c6d8",
  suspicious: "#ffe95c",
  investigating: "#4fd8d0",
  chasing: "#ff4d4d",
  searching: "#ff9f1c",
  wary: "#7aa7ff",
  unconscious: "#66707f",
};

/** Each follows a state, or an event. @type {Record<string, string>} */
const reasonPhrases = {
  sight: "saw something",
  touch: "bumped into someone",
  noise: "heard a noise",
  evidence: "saw something amiss",
  body: "found a body",
  shout: "told by a shout",
  radio: "told by radio",
  camera: "told by a camera",
  alarm: "the alarm rang",
  missing_guard: "a guard is missing",
  locker: "a locker",
  lost_sight: "lost sight",
  nothing_found: "found nothing",
  time_passed: "time passed",
  guard: "",
  host: "",
};

/** @param {string} reason @param {string} state @returns {string} */
function causeOf(reason, state) {
  if (reason === "sight" && state === "chasing") return "saw the intruder";
  return reasonPhrases[reason] ?? reason.replace(/_/g, " ");
}

/** @param {Mind} mind @param {number} seconds */
function mindAt(mind, seconds) {
  const { states, reasons, duties, hindrances } = search.words;
  const state = states[valueAt(mind.state, seconds)];
  return {
    state,
    colour: stateColours[state],
    reason: reasons[valueAt(mind.reason, seconds)],
    duty: duties[valueAt(mind.duty, seconds)],
    level: valueAt(mind.level, seconds) / 100,
    cause: reasons[valueAt(mind.cause, seconds)],
    hindrance: hindrances[valueAt(mind.hindrance, seconds)],
  };
}

/** @type {Happening[]} */
const happenings = search.events.map(([tick, at, kind, agent, other, value, reason, item, text]) => {
  // A door that no guard moved was moved by the round's host, for the intruder.
  return { seconds: tick * report.tick, at, kind, agent: agent || (kind === "door_changed" ? "i0" : ""), other, value, reason, item, text };
});

/** Each lasts until its speaker's next event of that sort. @type {(Happening & {until: number})[]} */
const barks = [];
/** @type {Map<string, {until: number}>} */
const lastBarks = new Map();
for (const happening of happenings.filter(({ kind }) => kind.startsWith("bark_"))) {
  const last = lastBarks.get(happening.agent);
  if (last) last.until = Math.min(last.until, happening.seconds);
  if (happening.kind === "bark_ended") continue;
  barks.push({ ...happening, until: happening.seconds + 15 });
  lastBarks.set(happening.agent, barks[barks.length - 1]);
}

/** @param {string} agent As a trace names it. @returns {string} */
function displayName(agent) {
  return agent === "i0" ? "the intruder" : agent;
}

/** What follows the name of one agent or several. @param {Happening} happening @returns {string} */
function sentence({ kind, other, value, reason, item }) {
  const whom = displayName(other);
  const why = causeOf(reason, value) ? `: ${causeOf(reason, value)}` : "";
  /** @type {Record<string, string>} */
  const sentences = {
    state_changed: `→ ${value}${why}`,
    spotted: `spotted ${whom}${reason === "sight" ? "" : why}`,
    lost: `lost sight of ${whom}`,
    caught: `came within reach of ${whom}`,
    heard: "heard a noise",
    found: other ? `found ${whom}` : "found something amiss",
    told: reason === "alarm" ? "heard the alarm" : `heard from ${whom || "somebody"}${reason === "camera" ? "" : ` by ${reason}`}`,
    missed: `missed ${whom}`,
    alarm_raised: `raised the alarm${item ? ` at ${item}` : ""}`,
    alarm_ended: "The alarm stopped",
    door_changed: `${{ open: "opened", closed: "shut", locked: "locked" }[value]} ${item}`,
    light_changed: `switched ${item} ${value}`,
    locker_opened: `opened ${item}${other ? `, and found ${whom}` : ", which was empty"}`,
    blocked: "found no way to where it was going",
    stuck: `got stuck${why}`,
  };
  return sentences[kind] ?? kind.replace(/_/g, " ") + why;
}
