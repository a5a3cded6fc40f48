// The report of a comparison: its header, maps, tables and chart.
/* global compared, comparedSides, sideNames, sideColours, sayUnfilled, addPlans, element, append, counted, percent */

/** @param {Figure | undefined} value @param {(value: number) => string} shown @returns {string} */
const orDash = (value, shown) => (value === null || value === undefined ? "–" : shown(value));
const twoPlaces = (/** @type {number} */ value) => value.toFixed(2);

function fillComparisonHeader() {
  const { level, cell, drawnCell, up, up_reason: reason, warnings, divergences } = compared;
  document.title = element("title", HTMLElement).textContent = level ? `${level.name}: comparison of play` : "Comparison of play";
  comparedSides.forEach(({ label, agents, seconds }, side) =>
    append(element("sides", HTMLElement), "span", `${sideNames[side]}: ${label} (${counted(agents, "agent")}, ${(seconds / 60).toFixed(1)} minutes alive)`, `side-${side}`));
  element("setting", HTMLElement).textContent =
    `Cells of ${cell} m${drawnCell === cell ? "" : `, drawn merged into ${drawnCell} m`}. ${up} is up, as ${reason}. ` +
    `${level ? "" : "Give --level to draw the walls. "}${warnings.map((warning) => `Warning: ${warning}. `).join("")}`;
  const addCard = (/** @type {string} */ name, /** @type {string} */ note) => {
    const card = append(element("measures", HTMLElement), "div");
    append(card, "dt", name);
    const value = append(card, "dd");
    append(card, "dd", note, "note");
    return value;
  };
  addCard("Divergence", "bits: 0 is the same, 1 is no cell shared").textContent = orDash(divergences.presence, (bits) => bits.toFixed(3));
  /** @type {[string, "kills_per_minute" | "deaths_per_minute" | "kills_per_death", string][]} */
  const rates = [["Kills a minute", "kills_per_minute", "kills"], ["Deaths a minute", "deaths_per_minute", "deaths"], ["Kills per death", "kills_per_death", "kills"]];
  for (const [name, key, needed] of rates) {
    const value = addCard(name, compared.a.missing[needed] ?? compared.b.missing[needed] ?? (key === "kills_per_death" ? "deaths by any cause" : "of being alive"));
    comparedSides.forEach((own, side) => append(value, "span", `${sideNames[side]} ${orDash(own[key], twoPlaces)}\u2003`, `side-${side}`));
  }
}

/**
 * @template Row
 * @param {HTMLElement} section
 * @param {string} heading Of the names.
 * @param {Map<string, Row>[]} rows By side and name.
 * @param {[string, (row: Row) => string][]} columns
 */
function addSidesTable(section, heading, rows, columns) {
  const names = [...new Set(rows.flatMap((own) => [...own.keys()]))].sort();
  if (names.length === 0) return;
  const table = append(append(section, "div", "", "wide"), "table");
  const head = append(table, "tr");
  append(head, "th", heading);
  for (const [title] of columns) sideNames.forEach((name, side) => append(head, "th", side === 0 ? `${title} ${name}` : name, `side-${side}`));
  for (const name of names) {
    const line = append(table, "tr");
    append(line, "td", name);
    for (const [, shown] of columns) for (const row of rows.map((own) => own.get(name))) append(line, "td", row ? shown(row) : "–");
  }
}

function fillWeaponTable() {
  const section = element("weapons", HTMLElement);
  addSidesTable(section, "Weapon", comparedSides.map(({ weapons }) => new Map(weapons.map((row) => [row.weapon, row]))), [
    ["Shots", (row) => orDash(row.shot_share, percent)],
    ["Kills", (row) => orDash(row.kill_share, percent)],
    ["Distance", (row) => orDash(row.distance, (distance) => `${distance.toFixed(1)} m`)],
    ["Accuracy", (row) => orDash(row.accuracy, percent)],
  ]);
  if (section.querySelector("table"))
    append(section, "p", "Distance is to the victim at each hit. Accuracy is hits on others over shots; it is left out where a trace marks fewer shots than hits.", "note");
  sayUnfilled(section, "shots", "shares of shots");
  sayUnfilled(section, "kill_share", "shares of kills");
  sayUnfilled(section, "damage", "distance or accuracy");
}

function fillPickupTable() {
  const section = element("pickups", HTMLElement);
  addSidesTable(section, "Item", comparedSides.map(({ pickups }) => new Map(pickups.map((row) => [row.item, row]))), [
    ["A minute alive,", (row) => twoPlaces(row.per_minute)],
    ["Share", (row) => percent(row.share)],
  ]);
  comparedSides.forEach(({ pickups, missing }, side) => pickups.length === 0 && !missing.pickups && append(section, "p", `${sideNames[side]} picked nothing up.`, "unfilled"));
  sayUnfilled(section, "pickups", "rates");
}

function fillReactionChart() {
  const section = element("reactions", HTMLElement);
  const leastSeconds = 1; // Of play, for a point to be drawn.
  const points = comparedSides.map((own) => own.after_attack.filter(({ seconds }) => seconds >= leastSeconds));
  sayUnfilled(section, "damage", "chart");
  points.forEach((own, side) => own.length === 0 && !comparedSides[side].missing.damage && append(section, "p", `${sideNames[side]} was hurt too seldom to draw.`, "unfilled"));
  if (points.flat().length === 0) return;
  const shape = (/** @type {Element} */ parent, /** @type {string} */ tag, /** @type {Record<string, string | number>} */ attributes, words = "") => {
    const made = parent.appendChild(document.createElementNS("http://www.w3.org/2000/svg", tag));
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
    made.textContent = words;
    return made;
  };
  const chart = shape(section, "svg", { viewBox: "0 0 560 220", role: "img", "aria-label": "Approach and retreat against time since last hurt" });
  const last = compared.a.after_attack[compared.a.after_attack.length - 1].to;
  const [x, y] = [(/** @type {number} */ time) => 40 + (505 * time) / last, (/** @type {Figure} */ share) => 190 - 180 * (share ?? 0)];
  for (const share of [0, 0.25, 0.5, 0.75, 1]) {
    shape(chart, "path", { d: `M${x(0)} ${y(share)}H${x(last)}`, stroke: "#2e3747" });
    shape(chart, "text", { x: 34, y: y(share) + 3, "text-anchor": "end" }, `${100 * share}%`);
  }
  for (let time = 0; time <= last; time++) shape(chart, "text", { x: x(time), y: 205, "text-anchor": "middle" }, `${time} s`);
  points.forEach((own, side) => {
    for (const way of /** @type {const} */ (["approach", "retreat"])) {
      const stroke = `rgb(${sideColours[side]})`;
      const places = own.map((point) => [x((point.from + point.to) / 2), y(point[way])]);
      shape(chart, "polyline", { points: places.join(" "), fill: "none", stroke, "stroke-width": 2, "stroke-dasharray": way === "retreat" ? "4 4" : "none" });
      places.forEach(([cx, cy], index) =>
        shape(shape(chart, "circle", { cx, cy, r: 3, fill: stroke }), "title", {}, `${sideNames[side]}: ${way} for ${orDash(own[index][way], percent)} of ${own[index].seconds.toFixed(1)} s`));
    }
  });
  append(section, "p", "Share of time spent moving towards (solid) or away from (dashed) the last attacker, against time since its last hit, while both live.", "note");
}

fillComparisonHeader();
addPlans(0, "presence", "Presence", "s", "Each cell's share of the time alive, on logarithmic scales. Point to read one.");
addPlans(1, "low_health", "At low health", "s",
  `Under ${100 * compared.lowHealth}% of full health, taken as ${[...new Set(comparedSides.flatMap((own) => own.full_health))].join(" or ")}; --full-health sets it.`);
addPlans(2, "kills", "Kills", "in all", "Where the killer stood.");
addPlans(3, "deaths", "Deaths", "in all", "Where the victim fell.");
fillWeaponTable();
fillReactionChart();
fillPickupTable();
