// The map's canvas, the part of the level that it shows, and the marks that are made on it.
/* global report, element */
/* exported toLevel, toPage, placePen, floorPath, fill, label, disc, onPage */

const canvas = element("map", HTMLCanvasElement);
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
const [low, high] = report.level.bounds;
/** Which way the second axis runs up the page. */
const upwards = report.level.northward;

/** What is shown. `x` and `y` are the middle of the picture, in metres, and `length` is the replay's, in seconds. */
const scene = { x: (low[0] + high[0]) / 2, y: (low[1] + high[1]) / 2, zoom: 1, floor: 0, seconds: 0, length: report.mean?.seconds ?? 0, width: 1, height: 1 };

/** @returns {number} CSS pixels to the metre. */
function scale() {
  return scene.zoom * 0.94 * Math.min(scene.width / (high[0] - low[0]), scene.height / (high[1] - low[1]));
}

/** @param {number} x @param {number} y In CSS pixels of the canvas. @returns {[number, number]} Metres. */
function toLevel(x, y) {
  return [scene.x + (x - scene.width / 2) / scale(), scene.y - (upwards * (y - scene.height / 2)) / scale()];
}

/** @param {number} x @param {number} y Metres. @returns {[number, number]} In CSS pixels of the canvas. */
function toPage(x, y) {
  return [scene.width / 2 + (x - scene.x) * scale(), scene.height / 2 - upwards * (y - scene.y) * scale()];
}

/** Makes a pen draw in metres. A canvas works in single precision, so they are measured from the level's low corner.
 * @param {CanvasRenderingContext2D} context */
function placePen(context) {
  const pixels = scale() * devicePixelRatio;
  const [x, y] = toPage(low[0], low[1]);
  context.setTransform(pixels, 0, 0, -upwards * pixels, x * devicePixelRatio, y * devicePixelRatio);
  context.lineJoin = "round";
}

/** @param {number[][]} lines @param {boolean} closed @returns {Path2D} */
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

/** @param {Path2D} path @param {string} colour */
function fill(path, colour) {
  pen.fillStyle = colour;
  pen.fill(path);
}

/** @param {Path2D} path @param {string} colour @param {number} pixels @param {number[]} dashes */
function stroke(path, colour, pixels, dashes = []) {
  pen.strokeStyle = colour;
  pen.lineWidth = pixels / scale();
  pen.setLineDash(dashes.map((dash) => dash / scale()));
  pen.stroke(path);
}

/** Draws in CSS pixels, the right way up, about a point. @param {number} x @param {number} y Metres. @param {() => void} draw */
function onPage(x, y, draw) {
  pen.save();
  pen.translate(x - low[0], y - low[1]);
  pen.scale(1 / scale(), -upwards / scale());
  Object.assign(pen, { font: "600 12px system-ui, sans-serif", textAlign: "center", textBaseline: "middle" });
  pen.setLineDash([]);
  draw();
  pen.restore();
}

/** @param {string} text @param {number} x @param {number} y Metres. @param {string} colour @param {string} font Weight and size. */
function label(text, x, y, colour, font = "600 12px") {
  onPage(x, y, () => {
    Object.assign(pen, { font: `${font} system-ui, sans-serif`, fillStyle: colour, strokeStyle: "#0b0e13cc", lineWidth: 3 });
    pen.strokeText(text, 0, 0);
    pen.fillText(text, 0, 0);
  });
}

/** @param {number} x @param {number} y Metres. @param {number} pixels @param {string} colour */
function disc(x, y, pixels, colour) {
  const path = new Path2D();
  path.arc(x - low[0], y - low[1], pixels / scale(), 0, 2 * Math.PI);
  fill(path, colour);
  stroke(path, "#0b0e13", 1.5);
}
