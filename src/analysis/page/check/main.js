// The report of a check: the level, with each finding on it and in a list.
/* global report, checkReport, faultKinds, faultOutlines, markerColour, element, append, counted, metres, canvas, scene, low, high, scale, toPage */
/* global drawFloors, drawWalls, drawDoors, drawRoomNames, drawIslands, drawLevelMarkers, drawFaults, faultNear, fillFaultList, markFaultRow */
/* global addKey, show, seek, startReport */

let chosenFault = -1;

/** The map takes in findings that are off the level, unless that would make the level itself too small. */
function widenToFaults() {
  for (const axis of [0, 1]) {
    const side = Math.max(high[0] - low[0], high[1] - low[1]);
    const near = checkReport.findings.flatMap(({ at }) => (at && at[axis] > low[axis] - side && at[axis] < high[axis] + side ? [at[axis]] : []));
    [low[axis], high[axis]] = [Math.min(low[axis], ...near.map((part) => part - side / 30)), Math.max(high[axis], ...near.map((part) => part + side / 30))];
  }
  Object.assign(scene, { x: (low[0] + high[0]) / 2, y: (low[1] + high[1]) / 2 });
}

function showWholeLevel() {
  markFaultRow((chosenFault = -1));
  show({ x: (low[0] + high[0]) / 2, y: (low[1] + high[1]) / 2, zoom: 1 });
}

/** Zooms so that it shows with what is round it. @param {number} index */
function chooseFault(index) {
  const { at, kind } = checkReport.findings[index];
  if (!at) return;
  let reach = 16 * Math.max(checkReport.radius, 0.3);
  for (const { points } of faultOutlines[index]) points.forEach((part, place) => (reach = Math.max(reach, 1.2 * Math.abs(part - at[place % 2]))));
  const zoom = kind === "scale" || kind === "axis" ? 1 : Math.max(1, (scene.zoom * Math.min(scene.width, scene.height)) / (2 * reach * scale()));
  markFaultRow((chosenFault = index));
  show({ x: at[0], y: at[1], floor: at[3], zoom });
}

function drawCheckedLevel() {
  drawFloors("#2b3444");
  drawIslands(chosenFault);
  drawWalls();
  drawDoors();
  drawRoomNames("#9ba7b8", report.level.markers.map(({ at }) => at));
  drawLevelMarkers();
  drawFaults(chosenFault);
}

/** @param {number} x @param {number} y Metres. @returns {string | undefined} */
function describeFault(x, y) {
  const index = faultNear(...toPage(x, y));
  if (index >= 0) return `${index + 1}: ${checkReport.findings[index].message}`;
  const marker = report.level.markers.find(({ at, floor }) => floor === scene.floor && Math.hypot(at[0] - x, at[1] - y) * scale() < 8);
  return marker && `At ${metres(x, y)}: ${[marker.name, marker.kind].filter(Boolean).join(", ") || "a marker"}`;
}

function fillCheckHeader() {
  const { level } = report;
  const total = Object.values(checkReport.counts).reduce((sum, count) => sum + count);
  const figure = (/** @type {number} */ value) => value.toLocaleString("en", { maximumFractionDigits: 1 });
  document.title = `${level.name}: check report`;
  element("title", HTMLElement).textContent = level.name;
  element("setting", HTMLElement).textContent =
    `${total === 0 ? "No findings" : counted(total, "finding")} for a body of radius ${checkReport.radius} m. ` +
    `${figure(level.area)} m² of floor within ${figure(high[0] - low[0])} by ${figure(high[1] - low[1])} m.`;
  element("reading", HTMLElement).hidden = checkReport.choices.length === 0;
  for (const choice of checkReport.choices) append(element("reader-choices", HTMLElement), "li", choice);
  addKey("■", "#4a5873", "floor");
  if (checkReport.counts.island > 0) addKey("■", faultKinds.island.colour, "cut off");
  if (level.markers.length > 0) addKey("●", markerColour, "marker");
  if (level.doors.length > 0) addKey("━", "#e0b070", "door");
  if (level.links.length > 0) addKey("●", "#6cc3f0", "link");
  if (level.floors.length > 1 && total > 0) addKey("●", "#e6eaf050", "a faint number is on another floor");
}

/** @returns {number} The floor that has most area that is not cut off. */
function mainFloor() {
  const areas = report.level.floors.map(() => 0);
  report.level.outlines.forEach(({ floor, points }, outline) => {
    if (checkReport.outlineFindings[outline] >= 0) return;
    for (let index = 2; index < points.length; index += 2) areas[floor] += (points[index - 2] - points[index]) * (points[index - 1] + points[index + 1] - 2 * low[1]);
  });
  return areas.indexOf(Math.max(...areas));
}

fillCheckHeader();
widenToFaults();
fillFaultList(chooseFault);
scene.floor = mainFloor();
element("whole", HTMLButtonElement).addEventListener("click", showWholeLevel);
/** Where the pointer went down, as the end of a drag is no click. */
let pressedAt = [0, 0];
canvas.addEventListener("pointerdown", ({ offsetX, offsetY }) => (pressedAt = [offsetX, offsetY]));
canvas.addEventListener("click", ({ offsetX, offsetY }) => {
  const index = faultNear(offsetX, offsetY);
  if (index >= 0 && Math.hypot(offsetX - pressedAt[0], offsetY - pressedAt[1]) < 4) chooseFault(index);
});
document.addEventListener("keydown", (event) => event.stopPropagation()); // There is no replay for keys to work.
startReport({
  prepare: () => String(chosenFault),
  drawBackdrop: drawCheckedLevel,
  drawMoment: () => {},
  describe: describeFault,
  hint: "Click a finding to go to it. Drag to pan, scroll to zoom, and point to read coordinates.",
});
seek(0);
