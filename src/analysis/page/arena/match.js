// What the program puts in the report of an arena, and what it says of any moment of the replayed match.
/* global report, valueAt, poseAt */
/* exported contest, attackNames, fighterColours, fighterAt, happenedLately, reasonAt, killings, fighterName */

/** @typedef {[number, number]} Scored A word and its score. */
/** @typedef {[number, number, number, [number, number, number][], Scored?]} Reason An action, its score, its channel, each axis with its score and input, and the best other action. */
/** @typedef {Record<"posture" | "health" | "score" | "kills" | "deaths" | "dashes" | "ammunition" | "weapon" | "foe" | "doing", Series> & {reasons: [number, Reason[]][]}} FighterStory */
/** @typedef {{occasions: number, share: number | null}} Occasions */
/**
 * @typedef {object} Standing As standings.cpp writes it.
 * @property {string} kind
 * @property {number} kills
 * @property {number | null} kills_per_death
 * @property {(number | null)[]} kills_per_death_interval
 * @property {number} score
 * @property {number} stuck_share
 * @property {number} switches_per_minute
 * @property {Occasions} pursuit
 * @property {Occasions} response
 */
/**
 * @typedef {object} ArenaData As arena_report.cpp and arena_replay.cpp write it.
 * @property {Standing[]} kinds
 * @property {Standing[]} players
 * @property {number} matches
 * @property {number} seconds
 * @property {number} fullHealth
 * @property {number} mostHealth
 * @property {(Outline & {height: number})[]} terraces Triangles.
 * @property {FighterStory[]} stories By player.
 * @property {["shot" | "damage" | "death", number, number, number, number, number][]} happenings With the tick, who, the other, the attack and the item.
 * @property {{kind: string, at: Point, radius: number, from: number, until: number}[]} stays Of pickups and grenades, in ticks.
 * @property {{interval: number, cell: number, cells: Point[], reels: {name: string, frames: string[]}[]}} layers As layer_film.cpp writes them.
 * @property {string[]} words Names are given by their place here.
 */

const contest = /** @type {RoundsReport & Standing & ArenaData} */ (report);
const fighterColours = ["#ffb000", "#7f9cff", "#ff7eb6", "#5dfc9b", "#dd8cff", "#ff7a55", "#f4f1a0", "#4fd8c8"];
/** In the order of AttackKind. */
const attackNames = ["", "auto", "rapid", "aimed", "quick power shot", "full power shot"];
const postures = /** @type {const} */ (["dead", "standing", "jumping", "dashing", "sprinting", "charging"]);
const fightEvents = contest.happenings.map(([kind, tick, who, other, attack, item]) => ({ kind, seconds: tick * report.tick, who, other, attack, item: contest.words[item] }));
const killings = fightEvents.filter(({ kind }) => kind === "death");

/** @param {number} player @returns {string} */
function fighterName(player) {
  return `p${player} ${contest.players[player].kind.replace(/^skulk:/, "")}`;
}

/** @param {number} player @param {number} seconds */
function fighterAt(player, seconds) {
  const story = contest.stories[player];
  const [health, score, kills, deaths, dashes, ammunition, foe, weapon, doing, posture] = [
    story.health, story.score, story.kills, story.deaths, story.dashes, story.ammunition, story.foe, story.weapon, story.doing, story.posture,
  ].map((series) => valueAt(series, seconds));
  const track = report.tracks[player];
  // The dead lie still, and do not glide to where they come back.
  const pose = poseAt(track, posture === 0 ? Math.floor(seconds / track.interval + 1e-6) * track.interval : seconds);
  return { player, pose, health, score, kills, deaths, dashes, ammunition, foe, weapon: contest.words[weapon], doing: contest.words[doing], posture: postures[posture] };
}
/** @typedef {ReturnType<typeof fighterAt>} FighterState */

/** @param {string} kind @param {number} seconds @param {number} span Seconds before that. */
function happenedLately(kind, seconds, span) {
  return fightEvents.filter((happening) => happening.kind === kind && happening.seconds <= seconds + 1e-6 && happening.seconds > seconds - span);
}

/** @param {number} player @param {number} seconds @returns {[number, Reason[]] | undefined} The last decision that changed anything, after its tick. */
function reasonAt(player, seconds) {
  return contest.stories[player].reasons.filter(([tick]) => tick * report.tick <= seconds + 1e-6).pop();
}
