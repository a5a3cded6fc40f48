// Draws the findings on the map.
/* global shownSheet, findingLists, shownFindings, pen, scene, scale, toPage, pathOf, stroke, label, disc, onPage */
/* exported drawFindingLines, drawFindings, drawPointedFinding, findingNear */

const routeDashes = [[], [9, 6], [2, 6]];

/** It is faint where it is on another floor. @param {Point[]} line @param {string} colour @param {number} pixels @param {number[]} dashes */
function drawFindingLine(line, colour, pixels, dashes = []) {
  /** @type {number[][][]} */
  const [here, elsewhere] = [[], []];
  /** @type {number[][] | undefined} */
  let last;
  line.slice(1).forEach((to, index) => {
    const from = line[index];
    const runs = from[3] === scene.floor || to[3] === scene.floor ? here : elsewhere;
    if (runs !== last) runs.push([from[0], from[1]]);
    runs[runs.length - 1].push(to[0], to[1]);
    last = runs;
  });
  stroke(pathOf(elsewhere, false), `${colour}50`, 1, [2, 3]);
  stroke(pathOf(here, false), "#0b0e13a0", pixels + 2.5, dashes);
  stroke(pathOf(here, false), colour, pixels, dashes);
}

/** @param {FindingList} list @param {number} index @param {number} size Times the usual. */
function drawFindingBadge({ findings, shape, colour }, index, size = 1) {
  const [x, y, , floor] = findings[index].at;
  onPage(x, y, () => {
    const times = size * (floor === scene.floor && scene.width > 500 ? 1 : 0.75);
    pen.scale(times, times);
    Object.assign(pen, { fillStyle: colour, strokeStyle: "#0b0e13", lineWidth: 3, font: "700 11px system-ui, sans-serif", globalAlpha: floor === scene.floor ? 1 : 0.3 });
    pen.stroke(new Path2D(shape));
    pen.fill(new Path2D(shape));
    pen.fillStyle = "#0b0e13";
    pen.fillText(String(index + 1), 0, 1);
  });
}

/** @param {Point[]} places @param {string} word */
function drawEnds(places, word) {
  for (const [x, y] of places.filter((place) => place[3] === scene.floor)) {
    onPage(x, y, () => {
      Object.assign(pen, { fillStyle: "#5cf29a", strokeStyle: "#0b0e13", lineWidth: 3, font: "700 10px system-ui, sans-serif" });
      pen.beginPath();
      pen.roundRect(-22, -8, 44, 16, 8);
      pen.stroke();
      pen.fill();
      pen.fillStyle = "#0b0e13";
      pen.fillText(word, 0, 0.5);
    });
  }
}

/** They go under the names of rooms. */
function drawFindingLines() {
  const [, routes, chokes] = findingLists;
  shownFindings(routes).forEach(({ line }, index) => drawFindingLine(line, routes.colour, index === 0 ? 2.5 : 1.75, routeDashes[index]));
  for (const { line } of shownFindings(chokes)) drawFindingLine(line, chokes.colour, 4);
}

function drawFindings() {
  const { places } = shownSheet;
  const [catches, routes] = findingLists;
  for (const [x, y, , floor] of catches.off ? [] : places.catches) if (floor === scene.floor) label("×", x, y, catches.colour, "700 14px");
  // Without markers, each route has ends of its own.
  for (const { line } of shownFindings(routes)) {
    const ends = [...(places.starts.length > 0 ? [] : [line[0]]), ...(places.goals.length > 0 ? [] : line.slice(-1))];
    for (const [x, y, , floor] of ends) if (floor === scene.floor) disc(x, y, 4, routes.colour);
  }
  drawEnds(places.starts, "START");
  drawEnds(places.keys, "KEY");
  drawEnds(places.goals, "GOAL");
  for (const list of [...findingLists].reverse()) for (let index = shownFindings(list).length - 1; index >= 0; index--) drawFindingBadge(list, index);
}

/** It dims all else. @param {Finding} finding */
function drawPointedFinding(finding) {
  const list = /** @type {FindingList} */ (findingLists.find(({ findings }) => findings.includes(finding)));
  const [x, y] = finding.at;
  onPage(x, y, () => {
    const [left, top] = toPage(x, y);
    const shade = new Path2D();
    shade.rect(-left, -top, scene.width, scene.height);
    if (list.id !== "routes") shade.arc(0, 0, Math.max(30, 3 * scale()), 0, 2 * Math.PI);
    pen.fillStyle = "#0b0e1390";
    pen.fill(shade, "evenodd");
  });
  drawFindingLine(finding.line, list.colour, 4);
  drawFindingBadge(list, list.findings.indexOf(finding), 1.35);
}

/** @param {number} x @param {number} y Metres. @returns {Finding | undefined} One whose badge is there. */
function findingNear(x, y) {
  return findingLists.flatMap(shownFindings).find(({ at }) => at[3] === scene.floor && Math.hypot(at[0] - x, at[1] - y) * scale() < 11);
}
