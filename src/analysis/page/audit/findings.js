// The five lists of places. Each has a shape of its own as well as a colour.
/* global shownSheet, patrol, element, append, counted, metres, inPercent, appendShape */
/* exported shownFindings, fillFindings */

/** @typedef {{at: Point, line: Point[], name: string, figures: string, more: string}} Finding `line` is of a route, or across a choke point. */
/**
 * @typedef {object} FindingList
 * @property {string} id
 * @property {string} title
 * @property {string} meaning
 * @property {string} none What it means that there are none.
 * @property {string} colour
 * @property {string} shape An SVG path round the origin, in pixels.
 * @property {Finding[]} findings
 * @property {boolean} [off] It is not on the map.
 * @property {boolean} [whole] All are shown, and not only the first few.
 */

const fewFindings = 3;

/** @param {Point} at @param {string} room @param {string} figures @param {string} more @param {Point[]} line @returns {Finding} */
function findingAt(at, room, figures, more, line = []) {
  return { at, line, name: room || metres(at[0], at[1], at[2]), figures, more };
}

/** The point of a route that is farthest from the others and from its own ends, so that its number is plainly its own.
 * @param {Point[]} line @returns {Point} */
function routeLabelPlace(line) {
  const along = (/** @type {Point[]} */ points) =>
    points.slice(1).flatMap((to, index) => [0.25, 0.5, 0.75].map((share) => /** @type {Point} */ (to.map((part, axis) => (axis === 3 ? part : part + (points[index][axis] - part) * share)))));
  const { routes, catchSpots, ambushPoints, chokePoints } = shownSheet.places;
  const others = [...routes.filter((other) => other !== line).flatMap(along), line[0], line[line.length - 1], ...catchSpots, ...ambushPoints, ...chokePoints.flat()];
  const room = (/** @type {Point} */ [x, y]) => Math.min(...others.map((other) => Math.hypot(other[0] - x, other[1] - y)));
  return along(line).reduce((best, point) => (room(point) > room(best) ? point : best), line[0]);
}

/** @param {number} index @returns {Finding} */
function routeFinding(index) {
  const { rooms, length, watched, wins } = shownSheet.audit.routes[index];
  const line = shownSheet.places.routes[index];
  // It is named for the two rooms that fewest of the others go through.
  const users = (/** @type {string} */ room) => shownSheet.audit.routes.filter((other) => other.rooms.includes(room)).length;
  const by = [...new Set(rooms.slice(1, -1))].sort((a, b) => users(a) - users(b)).slice(0, 2);
  const more = `${wins} of ${counted(shownSheet.studiedWins, "win")} went this way: ${rooms.join(" → ")}`;
  return findingAt(routeLabelPlace(line), by.length > 0 ? `by ${by.join(", ")}` : rooms.join(" → "), `${length.toFixed(0)} m, ${(100 * watched).toFixed(1)}% watched`, more, line);
}

/** @param {number} index @returns {Finding} */
function chokeFinding(index) {
  const { width, name, rooms, share, detour, wins } = shownSheet.audit.choke_points[index];
  const [at, ...ends] = shownSheet.places.chokePoints[index];
  const round = share < 1 ? `${inPercent(share)} of rounds` : detour === null ? "no way round" : `detour ×${detour.toFixed(1)}`;
  const more = `${detour === null ? "the only way" : `the way round is ${detour.toFixed(1)} times as long`} in ${inPercent(share)} of rounds; ${wins} of ${counted(shownSheet.studiedWins, "win")} went through it`;
  return findingAt(at, name || rooms.join(" – "), `${width === null ? "link" : `${width.toFixed(1)} m`}, ${round}`, more, ends);
}

/** @returns {FindingList[]} */
function listFindings() {
  const { audit, places } = shownSheet;
  return [
    {
      id: "catches", title: "Where intruders get caught", colour: "#ffb000", shape: "M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0",
      meaning: `Each × is a catch${audit.heedless ? " of any skill, by the default guards" : ""}.`, none: "Nobody was caught.",
      findings: audit.catch_spots.map(({ room, count }, index) => findingAt(places.catchSpots[index], room, `${count} of ${audit.catches}`, "catches within 3 m")),
    },
    {
      id: "routes", title: "Safest routes", colour: "#ffffff", shape: "M0-11L11 0L0 11L-11 0Z",
      meaning: "The least watched ways by which the expert won.", none: "The expert never won.",
      findings: audit.routes.map((_, index) => routeFinding(index)),
    },
    {
      id: "chokes", title: "Choke points", colour: "#7cd4ff", shape: "M-8-8H8V8H-8Z",
      meaning: "Narrow places with no short way round.", none: "None: there is a short way round every narrow place.",
      findings: audit.choke_points.map((_, index) => chokeFinding(index)),
    },
    {
      id: "blind", title: "Blind spots", colour: "#ff7a66", shape: "M-10 0L-5-9H5L10 0L5 9H-5Z",
      meaning: `Hatched floor goes unseen for ${patrol.blindAfter} s at a stretch.`, none: `None: guards see every place within ${patrol.blindAfter} s.`,
      findings: places.blindSpots.map((at, index) => {
        const { region, area, unseen } = audit.blind_spots[index];
        return findingAt(at, region, `${area.toFixed(area < 10 ? 1 : 0)} m², ${unseen.toFixed(0)} s`, "its area, and its longest time unseen");
      }),
    },
    {
      id: "ambushes", title: "Ambush points", colour: "#d3b3ff", shape: "M0-12L11 8H-11Z",
      meaning: "Hidden, and guards pass close with their backs turned.", none: "None: guards seldom pass close to a hidden place.",
      findings: audit.ambush_points.map(({ room, chances, watched }, index) =>
        findingAt(places.ambushPoints[index], room, `${chances.toFixed(1)} a minute`, `chances to step out behind a guard; in view ${(100 * watched).toFixed(1)}% of the time`)),
    },
  ];
}

const findingLists = listFindings();

/** @param {FindingList} list @returns {Finding[]} Those on the map. */
function shownFindings({ findings, off, whole }) {
  return off ? [] : findings.slice(0, whole ? findings.length : fewFindings);
}

/** @typedef {{point: (finding?: Finding) => void, choose: (finding: Finding) => void, change: () => void}} FindingActions */

/** @param {Element} parent @param {FindingList} list @param {number} index @param {FindingActions} actions @returns {HTMLElement} */
function appendFinding(parent, list, index, actions) {
  const finding = list.findings[index];
  const row = append(parent, "button", "", "finding");
  const badge = appendShape(row, "svg", { viewBox: "-12 -13 24 25", width: 21 });
  appendShape(badge, "path", { d: list.shape, fill: list.colour, stroke: "#0b0e13" });
  appendShape(badge, "text", { y: 4.5, "text-anchor": "middle" }, String(index + 1));
  append(row, "span", finding.name);
  append(row, "span", finding.figures);
  row.hidden = index >= fewFindings;
  for (const event of ["pointerenter", "focus"]) row.addEventListener(event, () => actions.point(finding));
  for (const event of ["pointerleave", "blur"]) row.addEventListener(event, () => actions.point());
  row.addEventListener("click", () => actions.choose(finding));
  return row;
}

/** @param {FindingActions} actions */
function fillFindings(actions) {
  for (const list of findingLists) {
    const box = append(element("findings", HTMLElement), "div");
    box.id = list.id;
    const heading = append(box, "h2");
    const caption = append(heading, "label");
    const tick = Object.assign(append(caption, "input"), { type: "checkbox", checked: true, title: "Show on the map" });
    caption.append(list.title);
    tick.addEventListener("change", () => {
      list.off = !tick.checked;
      actions.change();
    });
    append(box, "p", list.findings.length > 0 ? list.meaning : list.none, "note");
    const rows = list.findings.map((_, index) => appendFinding(box, list, index, actions)).slice(fewFindings);
    if (rows.length === 0) continue;
    const more = append(heading, "button", `${rows.length} more`);
    more.addEventListener("click", () => {
      list.whole = !list.whole;
      for (const row of rows) row.hidden = !list.whole;
      more.textContent = list.whole ? "fewer" : `${rows.length} more`;
      actions.change();
    });
  }
}
