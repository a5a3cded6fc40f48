// The maps of a comparison: each side's, and their difference, on logarithmic scales.
/* global compared, comparedSides, sideNames, sideColours, sayUnfilled, element, append, blend, percent */
/* exported addPlans */

/** @typedef {{x: number, y: number, shares: number[]}} PlanCell Its low corner in metres, and its share of each side's total. */

const planFloor = [38, 45, 58];
/** The greatest share on a map over the least that shows. */
const planRange = 100;
const planPixels = 560;

/** @param {number[][]} both @returns {{cells: Map<string, PlanCell>, totals: number[]}} */
function planCells(both) {
  const cells = new Map();
  const totals = both.map((list) => list.reduce((sum, amount, index) => sum + (index % 3 === 2 ? amount : 0), 0));
  both.forEach((list, side) => {
    for (let index = 0; index < list.length; index += 3) {
      const key = `${list[index]},${list[index + 1]}`;
      if (!cells.has(key)) cells.set(key, { x: list[index] * compared.drawnCell, y: list[index + 1] * compared.drawnCell, shares: [0, 0] });
      cells.get(key).shares[side] = list[index + 2] / (totals[side] || 1);
    }
  });
  return { cells, totals };
}

/** What every map shows: the level's floor, and all cells that were visited. */
const planView = (() => {
  const box = { left: Infinity, right: -Infinity, least: Infinity, most: -Infinity };
  const take = (/** @type {number} */ x, /** @type {number} */ y) =>
    Object.assign(box, { left: Math.min(box.left, x), right: Math.max(box.right, x), least: Math.min(box.least, y), most: Math.max(box.most, y) });
  for (const { x, y } of planCells(compared.maps[0]).cells.values()) for (const side of [0, compared.drawnCell]) take(x + side, y + side);
  for (const { points } of compared.level?.outlines ?? []) for (let index = 0; index < points.length; index += 2) take(points[index], points[index + 1]);
  const [across, along] = [box.right - box.left, box.most - box.least];
  const height = Math.round(planPixels * Math.min(1.6, Math.max(0.4, along / across)));
  const pixels = 0.96 * Math.min(planPixels / across, height / along);
  const north = compared.level?.northward ?? (compared.up === "y" ? -1 : 1);
  return { x: (box.left + box.right) / 2, y: (box.least + box.most) / 2, height, pixels, north };
})();

/** @param {number} x @param {number} y Metres. @returns {[number, number]} Pixels. */
function onPlan(x, y) {
  return [planPixels / 2 + (x - planView.x) * planView.pixels, planView.height / 2 - planView.north * (y - planView.y) * planView.pixels];
}

/** @param {Outline[]} outlines @returns {Path2D} */
function planPath(outlines) {
  const path = new Path2D();
  for (const { points } of outlines) {
    path.moveTo(...onPlan(points[0], points[1]));
    for (let index = 2; index < points.length; index += 2) path.lineTo(...onPlan(points[index], points[index + 1]));
  }
  return path;
}

/** @param {HTMLCanvasElement} sheet @param {Iterable<PlanCell>} cells @param {(cell: PlanCell) => number[] | undefined} colourOf */
function drawPlan(sheet, cells, colourOf) {
  Object.assign(sheet, { width: planPixels, height: planView.height });
  const context = /** @type {CanvasRenderingContext2D} */ (sheet.getContext("2d"));
  context.fillStyle = "#0b0e13";
  context.fillRect(0, 0, sheet.width, sheet.height);
  context.fillStyle = `rgb(${planFloor})`;
  context.fill(planPath(compared.level?.outlines ?? []));
  for (const cell of cells) {
    const colour = colourOf(cell);
    if (!colour) continue;
    const [from, to] = [0, compared.drawnCell].map((side) => onPlan(cell.x + side, cell.y + side).map(Math.round));
    context.fillStyle = `rgb(${colour})`;
    context.fillRect(from[0], from[1], to[0] - from[0] || 1, to[1] - from[1] || 1);
  }
  Object.assign(context, { strokeStyle: "#e6eaf080", lineWidth: 1.5 });
  if (compared.level) context.stroke(planPath(compared.level.flat ? compared.level.outlines : compared.level.edges));
}

/** @param {HTMLElement} row @param {string} caption @param {number[][]} ramp @param {string[]} ends Labels along it. @returns {HTMLCanvasElement} */
function addPlanFigure(row, caption, ramp, ends) {
  const figure = append(row, "figure");
  append(figure, "figcaption", caption);
  const sheet = /** @type {HTMLCanvasElement} */ (append(figure, "canvas"));
  sheet.setAttribute("role", "img");
  sheet.setAttribute("aria-label", caption);
  append(figure, "div", "", "ramp").style.background = `linear-gradient(90deg, ${ramp.map((colour) => `rgb(${colour})`)})`;
  const labels = append(figure, "div", "", "ends");
  for (const end of ends) append(labels, "span", end);
  return sheet;
}

/** @param {HTMLElement} section @param {Map<string, PlanCell>} cells @param {string} hint */
function addPlanReadout(section, cells, hint) {
  const line = append(section, "p", hint, "note readout");
  for (const sheet of section.querySelectorAll("canvas")) {
    sheet.addEventListener("pointerleave", () => (line.textContent = hint));
    sheet.addEventListener("pointermove", ({ offsetX, offsetY }) => {
      const grown = planPixels / sheet.clientWidth;
      const x = planView.x + (offsetX * grown - planPixels / 2) / planView.pixels;
      const y = planView.y - (planView.north * (offsetY * grown - planView.height / 2)) / planView.pixels;
      const [first, second] = cells.get([x, y].map((part) => Math.floor(part / compared.drawnCell)).join())?.shares ?? [0, 0];
      line.textContent = `At x ${x.toFixed(1)}, ${compared.up === "y" ? "z" : "y"} ${y.toFixed(1)}: ${percent(first)} of A, ${percent(second)} of B`;
    });
  }
}

/** @param {number} map @param {string} key @param {string} title @param {string} unit Of its totals. @param {string} hint */
function addPlans(map, key, title, unit, hint) {
  const section = append(element("maps", HTMLElement), "section");
  section.id = `map-${key}`;
  const bits = compared.divergences[key];
  append(append(section, "h2", title), "span", bits === null ? "" : `divergence ${bits.toFixed(3)}`);
  const { cells, totals } = planCells(compared.maps[map]);
  sayUnfilled(section, key, "map");
  totals.forEach((total, side) => total === 0 && !comparedSides[side].missing[key] && append(section, "p", `${sideNames[side]} has none.`, "unfilled"));
  if (cells.size === 0) return;
  const row = append(section, "div", "", "plans");
  const greatest = (/** @type {(shares: number[]) => number} */ of) => [...cells.values()].reduce((most, { shares }) => Math.max(most, of(shares)), 0);
  const strength = (/** @type {number} */ share, /** @type {number} */ most) => Math.max(0, 1 + Math.log(share / most) / Math.log(planRange));
  const short = (/** @type {number} */ share) => `${Number((100 * share).toPrecision(2))}%`;
  const most = greatest((shares) => Math.max(...shares));
  totals.forEach((total, side) => {
    if (total === 0) return;
    const ramp = [blend([planFloor, sideColours[side]], 0.12), blend([planFloor, sideColours[side]], 0.5), sideColours[side]];
    const ends = [`≤ ${short(most / planRange)}`, short(most / Math.sqrt(planRange)), short(most)];
    const sheet = addPlanFigure(row, `${sideNames[side]}: ${Number(total.toFixed(1)).toLocaleString("en")} ${unit}`, ramp, ends);
    drawPlan(sheet, cells.values(), ({ shares }) => (shares[side] > 0 ? blend(ramp, strength(shares[side], most)) : undefined));
  });
  if (bits !== null) {
    const widest = greatest(([first, second]) => Math.abs(first - second));
    const ramp = [sideColours[0], planFloor, sideColours[1]];
    const sheet = addPlanFigure(row, "Difference", ramp, [`A +${short(widest)}`, `±${short(widest / planRange)}`, `B +${short(widest)}`]);
    drawPlan(sheet, cells.values(), ({ shares: [first, second] }) =>
      blend(ramp, first === second ? 0.5 : 0.5 + (Math.sign(second - first) * strength(Math.abs(second - first), widest)) / 2));
  }
  addPlanReadout(section, cells, hint);
}
