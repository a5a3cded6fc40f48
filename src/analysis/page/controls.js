// Wires the controls to the scene, and runs the replay.
/* global report, element, heatCells, layers, metres, canvas, scene, upwards, low, high, scale, toLevel, drawMap, fillPanels */

const scrubber = element("scrubber", HTMLInputElement);
const floorChoice = element("floor", HTMLSelectElement);
const readout = element("readout", HTMLElement);
const hint =
  "The replay is the first round. Drag to pan, scroll to zoom, double-click to see it all, and point at a place for its figures." +
  (report.level.floors.length > 1 ? " ▲ and ▼ are guards on floors above and below." : "");
let playing = !matchMedia("(prefers-reduced-motion: reduce)").matches;
let lastFrame = 0;

function refresh() {
  element("play", HTMLButtonElement).textContent = playing ? "Pause" : "Play";
  element("clock", HTMLElement).textContent = `${scene.seconds.toFixed(1)} / ${report.mean.seconds} s`;
  scrubber.value = String(scene.seconds);
  floorChoice.value = String(scene.floor);
  drawMap();
}

/** @param {number} now Milliseconds. */
function frame(now) {
  if (playing) {
    const elapsed = Math.min(now - lastFrame, 200) / 1000;
    scene.seconds = (scene.seconds + elapsed * Number(element("speed", HTMLSelectElement).value)) % report.mean.seconds;
    refresh();
  }
  lastFrame = now;
  requestAnimationFrame(frame);
}

function readChoices() {
  scene.layer = /** @type {Layer | "none"} */ (element("layer", HTMLSelectElement).value);
  scene.floor = Number(floorChoice.value);
  scene.spots = element("show-spots", HTMLInputElement).checked;
  scene.names = element("show-names", HTMLInputElement).checked;
  scene.skeleton = element("show-skeleton", HTMLInputElement).checked;
  element("legend", HTMLElement).hidden = scene.layer === "none";
  if (scene.layer !== "none") {
    const { most, colours } = layers[scene.layer];
    element("legend-low", HTMLElement).textContent = "0";
    element("legend-high", HTMLElement).textContent = `${most} s or more`;
    element("legend-ramp", HTMLElement).style.background = `linear-gradient(90deg, ${colours.map((colour) => `rgb(${colour.join()})`).join()})`;
  }
  refresh();
}

/** @param {PointerEvent} event */
function point(event) {
  if (event.buttons === 1) {
    scene.x -= event.movementX / scale();
    scene.y += (upwards * event.movementY) / scale();
    refresh();
  }
  const [x, y] = toLevel(event.offsetX, event.offsetY);
  const [column, row] = [x - low[0], y - low[1]].map((offset) => Math.floor(offset / report.heat.size));
  const cell = heatCells.find((other) => other.column === column && other.row === row && other.floor === scene.floor);
  const figures = cell ? `: watched ${cell.watched} s, mean idleness ${cell.idleness} s, longest unseen ${cell.longest} s` : "";
  readout.textContent = `At ${metres(x, y, cell?.height)}${figures}`;
}

/** Keeps the point under the pointer where it is. @param {WheelEvent} event */
function zoom(event) {
  event.preventDefault();
  const before = toLevel(event.offsetX, event.offsetY);
  scene.zoom = Math.min(Math.max(scene.zoom * Math.exp(-event.deltaY / 500), 0.5), 500);
  const after = toLevel(event.offsetX, event.offsetY);
  scene.x += before[0] - after[0];
  scene.y += before[1] - after[1];
  refresh();
}

/** @param {Partial<typeof scene>} change */
function show(change) {
  Object.assign(scene, change);
  refresh();
}

report.level.floors.forEach((name, floor) => floorChoice.add(new Option(name, String(floor))));
floorChoice.value = String(scene.floor);
element("floor-label", HTMLElement).hidden = report.level.floors.length < 2;
for (const id of ["layer", "floor", "show-spots", "show-names", "show-skeleton"]) element(id, HTMLElement).addEventListener("change", readChoices);
scrubber.max = String(report.mean.seconds);
scrubber.addEventListener("input", () => {
  playing = false;
  show({ seconds: Number(scrubber.value) });
});
element("play", HTMLButtonElement).addEventListener("click", () => {
  playing = !playing;
  refresh();
});
canvas.addEventListener("pointermove", point);
canvas.addEventListener("pointerleave", () => (readout.textContent = hint));
canvas.addEventListener("wheel", zoom, { passive: false });
canvas.addEventListener("dblclick", () => show({ x: (low[0] + high[0]) / 2, y: (low[1] + high[1]) / 2, zoom: 1 }));
addEventListener("resize", refresh);
readout.textContent = hint;
fillPanels(([x, y, , floor]) => show({ x, y, floor, zoom: Math.max(1, (high[0] - low[0]) / 25) }));
readChoices();
requestAnimationFrame(frame);
