// Wires the controls to the scene, and runs the replay.
/* global report, element, metres, canvas, pen, scene, upwards, low, high, scale, toLevel, placePen */
/* exported startReport, showRamp, seek */

/**
 * @typedef {object} View What one kind of report adds to the page.
 * @property {() => string} prepare Called before each frame. It returns what the backdrop depends on, besides the controls.
 * @property {() => void} drawBackdrop What seldom changes.
 * @property {() => void} drawMoment The rest.
 * @property {(x: number, y: number) => string | undefined} describe A point of the shown floor, if there is more to say than where it is.
 * @property {string} [hint] How to use a map that has no replay.
 */

const scrubber = element("scrubber", HTMLInputElement);
const floorChoice = element("floor", HTMLSelectElement);
const readout = element("readout", HTMLElement);
const hint = () => view.hint ?? `Round ${report.replayed}. Drag to pan, scroll to zoom, double-click to see it all, and point to learn more. Space plays; ← and → step.`;
/** The level as last drawn, so that a frame of the replay only has to add what moves. */
const backdrop = { key: "", picture: document.createElement("canvas") };
let playing = !matchMedia("(prefers-reduced-motion: reduce)").matches;
let lastFrame = 0;
/** Seconds for which the end of the replay has been shown. */
let rested = 0;
/** @type {View} */
let view;

function drawMap() {
  Object.assign(scene, { width: canvas.clientWidth, height: canvas.clientHeight });
  const [width, height] = [scene.width, scene.height].map((side) => Math.max(1, Math.round(side * devicePixelRatio)));
  const key = JSON.stringify([view.prepare(), { ...scene, seconds: 0 }, width]);
  if (key !== backdrop.key) for (const sheet of [canvas, backdrop.picture]) Object.assign(sheet, { width, height });
  pen.resetTransform();
  pen.fillStyle = "#0b0e13";
  pen.fillRect(0, 0, width, height);
  pen.drawImage(backdrop.picture, 0, 0);
  placePen(pen);
  if (key !== backdrop.key) {
    view.drawBackdrop();
    backdrop.picture.getContext("2d")?.drawImage(canvas, 0, 0);
    backdrop.key = key;
  }
  view.drawMoment();
}

function refresh() {
  drawMap();
  element("play", HTMLButtonElement).textContent = playing ? "Pause" : "Play";
  element("clock", HTMLElement).textContent = `${scene.seconds.toFixed(1)} / ${Number(scene.length.toFixed(1))} s`;
  scrubber.value = String(scene.seconds);
  if (floorChoice.value !== String(scene.floor)) floorChoice.value = String(scene.floor);
}

/** @param {number} now Milliseconds. */
function frame(now) {
  if (playing) {
    const elapsed = Math.min(now - lastFrame, 200) / 1000;
    rested = scene.seconds >= scene.length ? rested + elapsed : 0;
    scene.seconds = rested > 1.5 ? 0 : Math.min(scene.seconds + elapsed * Number(element("speed", HTMLSelectElement).value), scene.length);
    refresh();
  }
  lastFrame = now;
  requestAnimationFrame(frame);
}

/** @param {string} least @param {string} most @param {number[][]} colours With none, the legend is hidden. */
function showRamp(least, most, colours) {
  element("legend", HTMLElement).hidden = colours.length === 0;
  element("legend-low", HTMLElement).textContent = least;
  element("legend-high", HTMLElement).textContent = most;
  element("legend-ramp", HTMLElement).style.background = `linear-gradient(90deg, ${colours.map((colour) => `rgb(${colour.slice(0, 3).join()})`).join()})`;
}

/** @param {PointerEvent} event */
function point(event) {
  if (event.buttons === 1) {
    scene.x -= event.movementX / scale();
    scene.y += (upwards * event.movementY) / scale();
    refresh();
  }
  const [x, y] = toLevel(event.offsetX, event.offsetY);
  const near = (/** @type {number} */ otherX, /** @type {number} */ otherY) => Math.hypot(otherX - x, otherY - y) * scale() < 12;
  const door = report.level.doors.find(({ at, to }) => at[3] === scene.floor && near((at[0] + to[0]) / 2, (at[1] + to[1]) / 2));
  readout.textContent = door ? `At ${metres(x, y)}: ${door.name || "a door"}` : (view.describe(x, y) ?? `At ${metres(x, y)}`);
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

/** Pauses at a time. @param {number} seconds */
function seek(seconds) {
  playing = false;
  show({ seconds: Math.max(0, Math.min(seconds, scene.length)) });
}

function togglePlaying() {
  playing = !playing;
  refresh();
}

/** Keys that no control has a use for. @param {KeyboardEvent} event */
function press(event) {
  if (event.target !== document.body || event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.key === " ") togglePlaying();
  else if (event.key === "ArrowLeft") seek(scene.seconds - 0.5);
  else if (event.key === "ArrowRight") seek(scene.seconds + 0.5);
  else return;
  event.preventDefault();
}

/** A link that ends in #t=12.5 opens paused at that time. @param {View} kind */
function startReport(kind) {
  view = kind;
  report.level.floors.forEach((name, floor) => floorChoice.add(new Option(name, String(floor))));
  element("floor-label", HTMLElement).hidden = report.level.floors.length < 2;
  element("choices", HTMLElement).addEventListener("change", () => {
    backdrop.key = "";
    show({ floor: Number(floorChoice.value) });
  });
  scrubber.max = String(scene.length);
  scrubber.addEventListener("input", () => seek(Number(scrubber.value) + 0.1 > scene.length + 1e-6 ? scene.length : Number(scrubber.value))); // The end may lie between its steps.
  element("play", HTMLButtonElement).addEventListener("click", togglePlaying);
  canvas.addEventListener("pointermove", point);
  canvas.addEventListener("pointerleave", () => (readout.textContent = hint()));
  canvas.addEventListener("wheel", zoom, { passive: false });
  canvas.addEventListener("dblclick", () => show({ x: (low[0] + high[0]) / 2, y: (low[1] + high[1]) / 2, zoom: 1 }));
  addEventListener("keydown", press);
  addEventListener("resize", refresh);
  readout.textContent = hint();
  const linked = /^#t=(\d+(\.\d+)?)$/.exec(location.hash);
  if (linked) seek(Number(linked[1]));
  else refresh();
  requestAnimationFrame(frame);
}
