// What the program puts in an audit. It runs first, and hands the other scripts the level that the address names: #level=2.
/* exported auditSheets, shownSheet */

/** @typedef {{success: number, success_interval: [number, number], won: number, rounds: number}} AuditScore */
/** @typedef {AuditScore & {intruder: string, guards: number, range: number, gained: number, lost: number, clear: boolean}} AuditTrial */
/**
 * @typedef {object} AuditAnswer Besides the expert's score, what `skulk audit --json` prints.
 * @property {number} guards
 * @property {number} range Metres.
 * @property {number} seconds
 * @property {string} patrol
 * @property {boolean} full_senses
 * @property {{grade: string, summary: string, reasons: string[], harder: string[], easier: string[]}} verdict
 * @property {AuditScore} foresight
 * @property {AuditTrial} [heedless]
 * @property {{wanted: number, summary: string}} [target]
 * @property {AuditTrial[]} by_skill
 * @property {AuditTrial[]} by_guards
 * @property {AuditTrial[]} by_range
 * @property {number} catches
 * @property {{room: string, count: number}[]} catch_spots
 * @property {{rooms: string[], length: number, watched: number, wins: number}[]} routes
 * @property {{width: number | null, name: string, rooms: string[], share: number, detour: number | null, wins: number}[]} choke_points
 * @property {{room: string, chances: number, watched: number}[]} ambush_points
 * @property {BlindSpot[]} blind_spots
 */
/**
 * @typedef {object} AuditSheet
 * @property {Level} level
 * @property {AuditScore & AuditAnswer} audit
 * @property {string} ends A sentence on the start and the goal.
 * @property {number} studiedWins The rounds that routes and crossings are counted in.
 * @property {number} blindCount
 * @property {Record<"starts" | "goals" | "keys" | "catches" | "catchSpots" | "ambushPoints" | "blindSpots", Point[]> & Record<"routes" | "chokePoints", Point[][]>} places
 *   In the order of the audit's lists. A choke point has its middle, and then its ends.
 * @property {Partial<Record<"won" | "lost", {cast: string, replay: SneakReplay}>>} replays
 */

/** Hardest first. @type {AuditSheet[]} */
const auditSheets = JSON.parse(document.getElementById("sheets")?.textContent ?? "[]");
const shownSheet = auditSheets[Number(/^#level=(\d+)$/.exec(location.hash)?.[1]) - 1] ?? auditSheets[0];

document.getElementById("data")?.append(JSON.stringify(shownSheet));
addEventListener("hashchange", () => location.reload());
