// What the program put in the page, and helpers that the other scripts share.
/* exported report, element, heatCells, ramp, layers, metres */

/** @typedef {[number, number, number, number]} Point x and y seen from above, the height, and the floor's number. */
/** @typedef {{floor: number, points: number[]}} Outline Points are x, y, x, y and so on. */
/** @typedef {Outline & {name: string, importance: number, offLimits: boolean}} Region */
/** @typedef {Record<"seconds" | "coverage" | "seen_share" | "floor_share" | "mean_idleness" | "worst_idleness" | "crowding" | "mean_turn_rate", number>} Measures */
/** @typedef {{area: number, unseen: number, region: string}} BlindSpot */
/** @typedef {"watched" | "idleness" | "longest"} Layer */
/** @typedef {{column: number, row: number, floor: number, height: number} & Record<Layer, number>} HeatCell */
/**
 * @typedef {object} Level
 * @property {string} name
 * @property {boolean} flat
 * @property {"y" | "z"} up
 * @property {number} area Square metres.
 * @property {[Point, Point]} bounds
 * @property {string[]} floors Their names, from the lowest up.
 * @property {Outline[]} outlines Each ends where it began.
 * @property {Outline[]} edges In 3D, the parts of the outlines that do not lead to another floor.
 * @property {Outline[]} sight What blocks it. On a flat level it is empty if it equals `outlines`.
 * @property {Region[]} regions
 * @property {[Point, Point][]} links
 * @property {[Point, Point][]} skeleton
 */
/**
 * @typedef {object} PatrolReport
 * @property {Level} level
 * @property {string} method
 * @property {string} seed
 * @property {number} range Metres.
 * @property {number} speed Metres a second.
 * @property {number} angle Degrees.
 * @property {Measures} mean
 * @property {Measures[]} rounds
 * @property {{size: number, cells: number[]}} heat Seven numbers a cell, in the order of HeatCell.
 * @property {number} blindAfter Seconds.
 * @property {number} blindCount
 * @property {BlindSpot[]} blindSpots The worst few.
 * @property {Point[]} blindPlaces Where each of those is.
 * @property {{interval: number, tracks: number[][]}} replay For each guard: x, y, floor and heading at each interval.
 */

/**
 * @template {Element} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page has no ${id}`);
  return found;
}

/** @type {PatrolReport} */
const report = JSON.parse(element("data", HTMLScriptElement).text);

/** @type {HeatCell[]} */
const heatCells = Array.from({ length: report.heat.cells.length / 7 }, (_, index) => {
  const [column, row, floor, height, watched, idleness, longest] = report.heat.cells.slice(7 * index, 7 * index + 7);
  return { column, row, floor, height, watched, idleness, longest };
});

/** The top of a colour scale. The few cells before a post would otherwise leave all the rest one colour.
 * @param {Layer} layer @returns {number} Seconds. */
function largest(layer) {
  const values = Float64Array.from(heatCells, (cell) => cell[layer]).sort();
  return Math.max(1, Math.ceil(values[Math.floor(values.length * 0.96)] ?? 0));
}

/** Each ramp only grows lighter, so it reads without colour vision. @type {Record<Layer, {most: number, colours: number[][]}>} */
const layers = {
  watched: { most: largest("watched"), colours: [[24, 28, 66], [28, 92, 130], [52, 160, 150], [205, 235, 160]] },
  idleness: { most: largest("idleness"), colours: [[36, 30, 62], [130, 48, 104], [222, 104, 70], [252, 224, 150]] },
  longest: { most: largest("longest"), colours: [[36, 30, 62], [130, 48, 104], [222, 104, 70], [252, 224, 150]] },
};

/** @param {Layer} layer @param {number} seconds @returns {number[]} Red, green and blue, 0 to 255. */
function ramp(layer, seconds) {
  const { most, colours } = layers[layer];
  const along = Math.min(seconds / most, 0.9999) * (colours.length - 1);
  const index = Math.floor(along);
  return colours[index].map((low, part) => Math.round(low + (colours[index + 1][part] - low) * (along - index)));
}

/** A point in the level's own axes. @param {number} x @param {number} y @param {number} [height] @returns {string} */
function metres(x, y, height) {
  const [across, along, up] = [x, y, height].map((part) => part?.toFixed(1));
  if (report.level.up === "y") return up ? `${across}, ${up}, ${along}` : `x ${across}, z ${along}`;
  return height || (up && !report.level.flat) ? `${across}, ${along}, ${up}` : `${across}, ${along}`;
}
