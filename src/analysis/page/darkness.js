// The level's lamps, and the shadows that walls and shut doors cast. It is a picture: the intruder's light is the director's own figure.
/* global report, element, checked, valueAt, pen, scene, low, pathOf, fill, viewCone */
/* exported offerDarkness, lightingKey, drawLamplight */

/** @param {number} light @returns {boolean} */
function isLit(light) {
  return valueAt(report.lights?.[light] ?? [], scene.seconds, Number(report.level.lights[light].on)) > 0;
}

/** Shows the choice, where light plays a part. @param {boolean} fullSenses */
function offerDarkness(fullSenses) {
  const dark = fullSenses && report.level.ambient < 1;
  element("darkness-label", HTMLElement).hidden = !dark;
  element("show-darkness", HTMLInputElement).checked = dark;
}

/** @returns {string} What the picture of the light depends on. */
function lightingKey() {
  if (!checked("show-darkness")) return "";
  return [...report.doors.map((door) => valueAt(door, scene.seconds) > 0), ...report.level.lights.map((_, light) => isLit(light))].join();
}

/** @param {Path2D} floor */
function drawLamplight(floor) {
  const { lights, ambient } = report.level;
  pen.save();
  pen.clip(floor);
  fill(floor, `rgba(16, 24, 48, ${0.6 * (1 - ambient)})`);
  pen.globalCompositeOperation = "screen";
  lights.forEach(({ at: [x, y], floor: own, range, brightness }, light) => {
    if (own !== scene.floor || !isLit(light)) return;
    const glow = pen.createRadialGradient(x - low[0], y - low[1], 0, x - low[0], y - low[1], range);
    for (const share of [0, 0.2, 0.4, 0.6, 0.8, 1]) glow.addColorStop(share, `rgba(112, 102, 70, ${Math.min(1, brightness * (1 - share)) * (1 - ambient)})`);
    pen.fillStyle = glow;
    pen.fill(pathOf([viewCone({ x, y, floor: own, heading: 0 }, scene.seconds, { range, angle: 360 })], true));
  });
  pen.restore();
}
