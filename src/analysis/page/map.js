// Draws the level, its heat map and the guards.
/* global report, element, heatCells, ramp, poseAt, viewCone, guardColour */
/* exported drawMap, toLevel */

const canvas = element("map", HTMLCanvasElement);
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
const [low, high] = report.level.bounds;
const storeys = [...new Set(report.level.outlines.map((outline) => outline.z))].sort((a, b) => a - b);

/** What is shown. `x` and `y` are the middle of the picture, in metres. */
const scene = {
  x: (low[0] + high[0]) / 2,
  y: (low[1] + high[1]) / 2,
  zoom: 1,
  z: storeys[0],
  seconds: 0,
  layer: /** @type {Layer | "none"} */ ("watched"),
  spots: true,
  names: true,
  skeleton: false,
};

/** @returns {number} CSS pixels to the metre. */
function scale() {
  return scene.zoom * 0.94 * Math.min(canvas.clientWidth / (high[0] - low[0]), canvas.clientHeight / (high[1] - low[1]));
}

/** @param {number} x @param {number} y In CSS pixels of the canvas. @returns {[number, number]} Metres. */
function toLevel(x, y) {
  return [scene.x + (x - canvas.clientWidth / 2) / scale(), scene.y - (y - canvas.clientHeight / 2) / scale()];
}

/** A canvas works in single precision, so paths are measured from the level's low corner.
 * @param {number[][]} lines @param {boolean} closed @returns {Path2D} */
function pathOf(lines, closed) {
  const path = new Path2D();
  for (const points of lines) {
    path.moveTo(points[0] - low[0], points[1] - low[1]);
    for (let index = 2; index < points.length; index += 2) path.lineTo(points[index] - low[0], points[index + 1] - low[1]);
    if (closed) path.closePath();
  }
  return path;
}

/** @param {Outline[]} outlines @returns {Path2D} Those on the storey that is shown. */
function storeyPath(outlines) {
  return pathOf(outlines.filter(({ z }) => z === scene.z).map(({ points }) => points), true);
}

/** One pixel a cell. Cells beside walls are not measured, and take the colour of a neighbour.
 * @param {Layer} layer @returns {HTMLCanvasElement} */
function heatPicture(layer) {
  const picture = document.createElement("canvas");
  picture.width = Math.ceil((high[0] - low[0]) / report.heat.size) + 4;
  picture.height = Math.ceil((high[1] - low[1]) / report.heat.size) + 4;
  const image = new ImageData(picture.width, picture.height);
  const cells = heatCells.filter(({ z }) => z === scene.z).map((cell) => ({ cell, colour: [...ramp(layer, cell[layer]), 255] }));
  for (const [across, up] of [[-1, -1], [1, -1], [-1, 1], [1, 1], [-1, 0], [1, 0], [0, -1], [0, 1], [0, 0]]) {
    for (const { cell, colour } of cells) image.data.set(colour, 4 * ((cell.row + up + 2) * picture.width + cell.column + across + 2));
  }
  picture.getContext("2d")?.putImageData(image, 0, 0);
  return picture;
}

/** @param {Path2D} path @param {string} colour @param {number} pixels @param {number[]} dashes */
function stroke(path, colour, pixels, dashes = []) {
  pen.strokeStyle = colour;
  pen.lineWidth = pixels / scale();
  pen.setLineDash(dashes.map((dash) => dash / scale()));
  pen.stroke(path);
}

/** @param {string} text @param {number} x @param {number} y Metres. @param {string} colour */
function label(text, x, y, colour) {
  pen.save();
  pen.translate(x - low[0], y - low[1]);
  pen.scale(1 / scale(), -1 / scale());
  Object.assign(pen, { font: "600 12px system-ui, sans-serif", textAlign: "center", textBaseline: "middle", lineWidth: 3 });
  Object.assign(pen, { fillStyle: colour, strokeStyle: "#0b0e13cc" });
  pen.setLineDash([]);
  pen.strokeText(text, 0, 0);
  pen.fillText(text, 0, 0);
  pen.restore();
}

/** @param {number} x @param {number} y Metres. @param {number} pixels @param {string} colour */
function disc(x, y, pixels, colour) {
  const path = new Path2D();
  path.arc(x - low[0], y - low[1], pixels / scale(), 0, 2 * Math.PI);
  pen.fillStyle = colour;
  pen.fill(path);
  stroke(path, "#0b0e13", 1.5);
}

function drawRegions() {
  for (const region of report.level.regions.filter(({ z }) => z === scene.z)) {
    if (region.offLimits) stroke(pathOf([region.points], true), "#ff9d8a", 1.5, [6, 4]);
    const [xs, ys] = [0, 1].map((axis) => region.points.filter((_, index) => index % 2 === axis));
    const [left, right, top] = [xs.reduce((a, b) => Math.min(a, b)), xs.reduce((a, b) => Math.max(a, b)), ys.reduce((a, b) => Math.max(a, b))];
    if (!scene.names || (right - left) * scale() < 36) continue;
    const weight = region.importance === 1 ? "" : ` ×${region.importance}`;
    label(region.name + weight, (left + right) / 2, top - 12 / scale(), "#e6eaf0");
    if (region.offLimits) label("off limits", (left + right) / 2, top - 27 / scale(), "#ff9d8a");
  }
}

function hatchBlindSpots() {
  const size = report.heat.size;
  const lines = heatCells
    .filter((cell) => cell.z === scene.z && cell.longest >= report.blindAfter)
    .map(({ column, row }) => [0, 1].flatMap((end) => [low[0] + (column + end) * size, low[1] + (row + end) * size]));
  stroke(pathOf(lines, false), "#ff7a66", Math.min(1.5, (size * scale()) / 4));
}

function drawLevel() {
  const floor = storeyPath(report.level.outlines);
  pen.fillStyle = "#2b3444";
  pen.fill(floor);
  if (scene.layer !== "none") {
    const picture = heatPicture(scene.layer);
    const size = report.heat.size;
    pen.save();
    pen.clip(floor);
    pen.drawImage(picture, -2 * size, -2 * size, picture.width * size, picture.height * size);
    pen.restore();
  }
  if (scene.spots) hatchBlindSpots();
  stroke(floor, "#aab6c8", Math.min(1.5, scale() / 2));
  stroke(storeyPath(report.level.sight), "#aab6c8", 1, [2, 3]);
  const flat = (/** @type {[Point, Point][]} */ pairs) =>
    pathOf(pairs.filter((ends) => ends.some((end) => end[2] === scene.z)).map(([from, to]) => [from[0], from[1], to[0], to[1]]), false);
  if (scene.skeleton) stroke(flat(report.level.skeleton), "#ffffffb0", 1.5);
  stroke(flat(report.level.links), "#6cc3f0", 2, [5, 4]);
  for (const end of report.level.links.flat().filter((point) => point[2] === scene.z)) disc(end[0], end[1], 5, "#6cc3f0");
  drawRegions();
  report.blindSpots.forEach(({ position: [x, y, z] }, index) => {
    if (!scene.spots || z !== scene.z) return;
    disc(x, y, 10, "#c93a2a");
    label(String(index + 1), x, y, "#ffffff");
  });
}

function drawGuards() {
  report.replay.tracks.forEach((track, guard) => {
    const onStorey = (/** @type {Pose} */ pose) => storeys.every((z) => Math.abs(pose.z - z) >= Math.abs(pose.z - scene.z));
    const pose = poseAt(track, scene.seconds);
    if (!onStorey(pose)) return;
    const colour = guardColour(guard);
    const trail = Array.from({ length: 30 }, (_, step) => poseAt(track, scene.seconds - 0.15 * step)).filter(onStorey);
    stroke(pathOf([trail.flatMap(({ x, y }) => [x, y])], false), `${colour}90`, 2);
    const cone = pathOf([viewCone(pose, scene.z)], true);
    pen.fillStyle = `${colour}50`;
    pen.fill(cone);
    stroke(cone, colour, 1);
    disc(pose.x, pose.y, Math.max(2.5, Math.min(6, scale() / 2)), colour);
  });
}

/** The level as last drawn, so that a frame of the replay only has to add the guards. */
const backdrop = { key: "", picture: document.createElement("canvas") };

function drawMap() {
  const width = Math.round(canvas.clientWidth * devicePixelRatio);
  const height = Math.round(canvas.clientHeight * devicePixelRatio);
  const key = JSON.stringify([{ ...scene, seconds: 0 }, width, height]);
  if (key !== backdrop.key) for (const sheet of [canvas, backdrop.picture]) Object.assign(sheet, { width, height });
  pen.resetTransform();
  pen.fillStyle = "#0b0e13";
  pen.fillRect(0, 0, width, height);
  pen.drawImage(backdrop.picture, 0, 0);
  const pixels = scale() * devicePixelRatio;
  pen.setTransform(pixels, 0, 0, -pixels, width / 2 - (scene.x - low[0]) * pixels, height / 2 + (scene.y - low[1]) * pixels);
  pen.lineJoin = "round";
  if (key !== backdrop.key) {
    drawLevel();
    backdrop.picture.getContext("2d")?.drawImage(canvas, 0, 0);
    backdrop.key = key;
  }
  drawGuards();
}
