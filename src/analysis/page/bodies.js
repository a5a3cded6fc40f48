// Draws the bodies of a round that has an intruder.
/* global report, element, pen, scene, scale, pathOf, fill, stroke, disc, onPage, viewCone */
/* exported intruderColour, drawMeter, drawFaintView, drawGuardBody, drawIntruderBody, offerFollowing */

const intruderColour = "#5dfc9b";

/** @returns {number} Pixels. */
function bodyRadius() {
  return Math.max(4, Math.min(8, scale() / 2.2));
}

/** @param {number} x @param {number} y @param {number} pixels @param {string} colour @param {number} width @param {number} share Of a turn, from the top. */
function ring(x, y, pixels, colour, width, share = 1) {
  onPage(x, y, () => {
    Object.assign(pen, { strokeStyle: colour, lineWidth: width });
    pen.beginPath();
    pen.arc(0, 0, pixels, -Math.PI / 2, (2 * share - 0.5) * Math.PI);
    pen.stroke();
  });
}

/** @param {Pose} pose @param {number} level From 0 to 1. */
function drawMeter({ x, y }, level) {
  if (level === 0) return;
  ring(x, y, bodyRadius() + 3.5, "#0b0e13b0", 5);
  ring(x, y, bodyRadius() + 3.5, "#ffffff", 2.5, level);
}

/** A side cone, or a camera's. @param {Pose} pose @param {{range: number, angle: number}} shape @param {string} colour @param {boolean} edged */
function drawFaintView(pose, shape, colour, edged) {
  const cone = pathOf([viewCone(pose, scene.seconds, shape)], true);
  fill(cone, `${colour}20`);
  if (edged) stroke(cone, `${colour}90`, 1, [3, 3]);
}

/** @param {Pose} pose @param {string} colour @param {number} number */
function drawGuardBody({ x, y }, colour, number) {
  disc(x, y, bodyRadius(), colour);
  if (bodyRadius() >= 6) onPage(x, y, () => Object.assign(pen, { fillStyle: "#0b0e13", font: "700 10px system-ui, sans-serif" }).fillText(String(number), 0, 0.5));
}

/** @param {Pose} pose @param {string} colour @param {boolean} crouching @param {boolean} hollow @returns {number} Its radius, in pixels. */
function drawIntruderBody({ x, y }, colour, crouching, hollow = false) {
  const size = bodyRadius() + (crouching ? 0 : 2);
  onPage(x, y, () => {
    const diamond = new Path2D(`M0 ${-size}L${size} 0L0 ${size}L${-size} 0Z`);
    Object.assign(pen, { fillStyle: hollow ? "#0b0e13" : colour, strokeStyle: hollow ? colour : "#0b0e13", lineWidth: 1.5 });
    pen.fill(diamond);
    pen.stroke(diamond);
  });
  return size;
}

/** On a level with floors, shows the choice to follow the intruder, which lasts until a floor is chosen. */
function offerFollowing() {
  element("follow-label", HTMLElement).hidden = report.level.floors.length < 2;
  element("floor", HTMLElement).addEventListener("change", () => (element("follow", HTMLInputElement).checked = false));
}
