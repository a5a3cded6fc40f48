// What the program puts in the report of a comparison.
/* global report, append */
/* exported compared, comparedSides, sideNames, sideColours, sayUnfilled */

/** @typedef {number | null} Figure Null where the data cannot give it. */
/** @typedef {{weapon: string, shots: Figure, shot_share: Figure, kill_share: Figure, distance: Figure, accuracy: Figure}} WeaponRow */
/** @typedef {{from: number, to: number, seconds: number, approach: Figure, retreat: Figure}} Reaction */
/**
 * @typedef {object} ComparedSide
 * @property {string} label
 * @property {number} agents
 * @property {number} seconds Alive.
 * @property {number[]} full_health
 * @property {Figure} kills_per_minute
 * @property {Figure} deaths_per_minute
 * @property {Figure} kills_per_death
 * @property {WeaponRow[]} weapons
 * @property {{item: string, per_minute: number, share: number}[]} pickups
 * @property {Reaction[]} after_attack
 * @property {Record<string, string | undefined>} missing Why, by what is missing.
 */
/**
 * @typedef {object} CompareReport
 * @property {Level} [level]
 * @property {Record<string, Figure>} divergences By map.
 * @property {number} cell Metres.
 * @property {number} drawnCell Metres. It is larger where there are too many cells to draw.
 * @property {number} lowHealth A share of full health.
 * @property {"y" | "z"} up
 * @property {string} up_reason
 * @property {string[]} warnings
 * @property {ComparedSide} a
 * @property {ComparedSide} b
 * @property {number[][][]} maps By map and side: the column, row and amount of each cell.
 */

const compared = /** @type {CompareReport} */ (/** @type {unknown} */ (report));
const comparedSides = [compared.a, compared.b];
const sideNames = ["A", "B"];
const sideColours = [[255, 180, 84], [108, 195, 240]];

/** Says which sides lack something, and why. @param {Element} parent @param {string} key Of `missing`. @param {string} what */
function sayUnfilled(parent, key, what) {
  const names = sideNames.filter((_, side) => comparedSides[side].missing[key]);
  if (names.length > 0) append(parent, "p", `No ${what} for ${names.join(" or ")}: ${compared.a.missing[key] ?? compared.b.missing[key]}.`, "unfilled");
}
