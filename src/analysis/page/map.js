// Draws the level, its heat map and the guards.
/* global report, element, heatCells, ramp, poseAt, viewCone, guardColour, longestStride */
/* exported drawMap, toLevel */

const canvas = element("map", HTMLCanvasElement);
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
const [low, high] = report.level.bounds;
/** Which way the second axis runs up the page. With y up, z runs down it, or the level would be mirrored. */
const upwards = report.level.up === "y" ? -1 : 1;
/** By floor. */
const cellCounts = report.level.floors.map((_, floor) => heatCells.filter((cell) => cell.floor === floor).length);

/** What is shown. `x` and `y` are the middle of the picture, in metres. */
const scene = {
  x: (low[0] + high[0]) / 2,
  y: (low[1] + high[1]) / 2,
  zoom: 1,
  floor: report.level.flat ? 0 : cellCounts.indexOf(Math.max(...cellCounts)),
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
  return [scene.x + (x - canvas.clientWidth / 2) / scale(), scene.y - (upwards * (y - canvas.clientHeight / 2)) / scale()];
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

/** @param {Outline[]} outlines @param {number} shown @returns {Path2D} Those on that floor. */
function floorPath(outlines, shown = scene.floor) {
  return pathOf(outlines.filter(({ floor }) => floor === shown).map(({ points }) => points), false);
}

/** One pixel a cell. Cells beside walls are not measured, and take the colour of a neighbour.
 * @param {Layer} layer @returns {HTMLCanvasElement} */
function heatPicture(layer) {
  const picture = document.createElement("canvas");
  picture.width = Math.ceil((high[0] - low[0]) / report.heat.size) + 4;
  picture.height = Math.ceil((high[1] - low[1]) / report.heat.size) + 4;
  const image = new ImageData(picture.width, picture.height);
  const cells = heatCells.filter(({ floor }) => floor === scene.floor).map((cell) => ({ cell, colour: [...ramp(layer, cell[layer]), 255] }));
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
  pen.scale(1 / scale(), -upwards / scale());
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
  for (const region of report.level.regions.filter(({ floor }) => floor === scene.floor)) {
    if (region.offLimits) stroke(pathOf([region.points], true), "#ff9d8a", 1.5, [6, 4]);
    const [xs, ys] = [0, 1].map((axis) => region.points.filter((_, index) => index % 2 === axis));
    const [left, right, top] = [xs.reduce((a, b) => Math.min(a, b)), xs.reduce((a, b) => Math.max(a, b)), ys.reduce((a, b) => (upwards * a > upwards * b ? a : b))];
    if (!scene.names || (right - left) * scale() < 36) continue;
    const weight = region.importance === 1 ? "" : ` ×${region.importance}`;
    label(region.name + weight, (left + right) / 2, top - (upwards * 12) / scale(), "#e6eaf0");
    if (region.offLimits) label("off limits", (left + right) / 2, top - (upwards * 27) / scale(), "#ff9d8a");
  }
}

function hatchBlindSpots() {
  const size = report.heat.size;
  const lines = heatCells
    .filter((cell) => cell.floor === scene.floor && cell.longest >= report.blindAfter)
    .map(({ column, row }) => [0, 1].flatMap((end) => [low[0] + (column + end) * size, low[1] + (row + end) * size]));
  stroke(pathOf(lines, false), "#ff7a66", Math.min(1.5, (size * scale()) / 4));
}

function drawLevel() {
  pen.fillStyle = "#151a23"; // The other floors, to tell where this one lies.
  report.level.floors.forEach((_, other) => pen.fill(floorPath(report.level.outlines, other)));
  const floor = floorPath(report.level.outlines);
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
  const wall = Math.min(1.5, scale() / 2);
  if (report.level.flat) {
    stroke(floor, "#aab6c8", wall);
    stroke(floorPath(report.level.sight), "#aab6c8", 1, [2, 3]);
  } else {
    stroke(floorPath(report.level.edges), "#6b778a", wall / 2);
    stroke(floorPath(report.level.sight), "#aab6c8", wall);
  }
  const flat = (/** @type {[Point, Point][]} */ pairs) =>
    pathOf(pairs.filter((ends) => ends.some((end) => end[3] === scene.floor)).map(([from, to]) => [from[0], from[1], to[0], to[1]]), false);
  if (scene.skeleton) stroke(flat(report.level.skeleton), "#ffffffb0", 1.5);
  stroke(flat(report.level.links), "#6cc3f0", 2, [5, 4]);
  for (const end of report.level.links.flat().filter((point) => point[3] === scene.floor)) disc(end[0], end[1], 5, "#6cc3f0");
  drawRegions();
  report.blindPlaces.forEach(([x, y, , level], index) => {
    if (!scene.spots || level !== scene.floor) return;
    disc(x, y, 10, "#c93a2a");
    label(String(index + 1), x, y, "#ffffff");
  });
}

const allFloors = pathOf(report.level.outlines.map(({ points }) => points), false);

function drawGuards() {
  report.replay.tracks.forEach((track, guard) => {
    const pose = poseAt(track, scene.seconds);
    const colour = guardColour(guard);
    if (pose.floor !== scene.floor) {
      label(pose.floor > scene.floor ? "▲" : "▼", pose.x, pose.y, `${colour}b0`);
      return;
    }
    const past = Array.from({ length: 30 }, (_, step) => poseAt(track, scene.seconds - 0.15 * step));
    const longest = Math.max(0.3 * report.speed, longestStride);
    const end = past.findIndex(({ x, y, floor }, step) => floor !== pose.floor || (step > 0 && Math.hypot(x - past[step - 1].x, y - past[step - 1].y) > longest));
    stroke(pathOf([past.slice(0, end < 0 ? past.length : end).flatMap(({ x, y }) => [x, y])], false), `${colour}90`, 2);
    const cone = pathOf([viewCone(pose)], true);
    pen.save();
    if (!report.level.flat) pen.clip(allFloors); // The walls round a stairwell may belong to another floor.
    pen.fillStyle = `${colour}50`;
    pen.fill(cone);
    stroke(cone, colour, 1);
    pen.restore();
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
  pen.setTransform(pixels, 0, 0, -upwards * pixels, width / 2 - (scene.x - low[0]) * pixels, height / 2 + upwards * (scene.y - low[1]) * pixels);
  pen.lineJoin = "round";
  if (key !== backdrop.key) {
    drawLevel();
    backdrop.picture.getContext("2d")?.drawImage(canvas, 0, 0);
    backdrop.key = key;
  }
  drawGuards();
}
