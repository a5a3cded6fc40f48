// Draws the findings of a check on the map.
/* global report, checkReport, faultKinds, checked, pen, scene, scale, toPage, pathOf, floorPath, fill, stroke, label, disc, onPage */
/* exported faultOutlines, drawIslands, drawLevelMarkers, drawFaults, faultNear, markerColour */

const markerColour = "#5cf29a";
/** Pixels that a number is above its place, so that it hides nothing. */
const faultRise = 20;
/** By finding: the outlines of its island. @type {Outline[][]} */
const faultOutlines = checkReport.findings.map(() => []);
checkReport.outlineFindings.forEach((finding, outline) => faultOutlines[finding]?.push(report.level.outlines[outline]));
/** The findings whose numbers were last drawn, with the middle of each in CSS pixels. @type {{index: number, x: number, y: number}[]} */
let faultBadges = [];

/** @param {number} chosen */
function drawIslands(chosen) {
  fill(floorPath(faultOutlines.flat()), "#8a6530");
  if (chosen >= 0) fill(floorPath(faultOutlines[chosen]), "#c98f3e");
}

function drawLevelMarkers() {
  const shown = checked("show-markers") ? report.level.markers.filter(({ floor }) => floor === scene.floor) : [];
  for (const { at } of shown) disc(at[0], at[1], 3.5, markerColour);
  if (scale() >= 40) for (const { at, name } of shown) label(name, at[0], at[1] - (report.level.northward * 13) / scale(), markerColour, "11px");
}

/** @param {number} index @param {Point} at @param {boolean} chosen */
function drawFaultBadge(index, at, chosen) {
  const number = String(index + 1);
  const half = Math.max(9, 3.5 * number.length + 4);
  onPage(at[0], at[1], () => {
    Object.assign(pen, { fillStyle: faultKinds[checkReport.findings[index].kind].colour, strokeStyle: chosen ? "#ffffff" : "#0b0e13", lineWidth: 3, font: "700 11px system-ui, sans-serif" });
    pen.globalAlpha = at[3] === scene.floor ? 1 : 0.45;
    const badge = new Path2D(`M5 ${7 - faultRise} L0 -4 L-5 ${7 - faultRise}Z`);
    badge.roundRect(-half, -faultRise - 9, 2 * half, 18, 9);
    pen.stroke(badge);
    pen.fill(badge);
    pen.fillStyle = "#0b0e13";
    pen.fillText(number, 0, 1 - faultRise);
  });
}

/** A number that another would cover waits for a closer look. Those of other floors are faint. @param {number} chosen */
function drawFaults(chosen) {
  const placed = checkReport.findings.flatMap(({ at, span, kind }, index) => (at ? [{ at, span, kind, index }] : []));
  const rank = (/** @type {{at: Point, index: number}} */ { at, index }) => (index === chosen ? 0 : at[3] === scene.floor ? 1 : 2);
  faultBadges = [];
  for (const { at, span, kind, index } of placed.sort((a, b) => rank(a) - rank(b))) {
    if (at[3] === scene.floor) {
      if (span) stroke(pathOf([span.flatMap(([x, y]) => [x, y])], false), faultKinds[kind].colour, 3);
      disc(at[0], at[1], 3, faultKinds[kind].colour);
    }
    const [x, y] = toPage(at[0], at[1]);
    const covered = faultBadges.some((other) => Math.abs(other.x - x) < 22 && Math.abs(other.y + faultRise - y) < 20);
    if (!covered && checked("show-numbers")) faultBadges.push({ index, x, y: y - faultRise });
  }
  for (const { index } of [...faultBadges].reverse()) drawFaultBadge(index, /** @type {Point} */ (checkReport.findings[index].at), index === chosen);
}

/** @param {number} x @param {number} y In CSS pixels of the canvas. @returns {number} The finding whose number or place is there, or -1. */
function faultNear(x, y) {
  return faultBadges.find((badge) => Math.abs(badge.x - x) < 12 && y > badge.y - 10 && y < badge.y + faultRise + 6)?.index ?? -1;
}
