// The report of a search: belief, minds and speech through one round.
/* global report, search, element, checked, metres, scene, scale, floorPath, poseAt, stateColours, intruderColour, markerLooks */
/* global beliefColours, beliefAt, drawBelief, drawLamplight, drawFittings, drawActors, drawBubbles, drawTimeline, offerDarkness, offerFollowing, lightingKey */
/* global drawFloors, drawWalls, drawDoors, drawRoomNames, addKey, addLevelKey, showRamp, startReport, fillSearchPanels, updateSearchPanels */

let shownFloor = new Path2D();

/** @returns {string} What the light depends on. */
function prepareSearch() {
  if (checked("follow")) scene.floor = poseAt(search.intruder, scene.seconds).floor;
  return lightingKey();
}

function drawSearchedLevel() {
  drawFloors("#2b3444");
  shownFloor = floorPath(report.level.outlines);
  if (checked("show-darkness")) drawLamplight(shownFloor);
  drawWalls();
  showRamp("could be", "likeliest", checked("show-belief") ? beliefColours : []);
}

function drawSearch() {
  if (checked("show-belief")) drawBelief(shownFloor);
  drawDoors();
  drawFittings();
  drawRoomNames("#c3ccda", search.full_senses ? report.level.lights.map(({ at }) => at) : []);
  drawActors();
  if (checked("show-barks")) drawBubbles();
  drawTimeline();
  updateSearchPanels();
}

/** @param {number} x @param {number} y @returns {string | undefined} */
function describeThing(x, y) {
  const { markers, lights } = report.level;
  const things = search.full_senses ? [...markers.filter(({ kind }) => markerLooks.has(kind)), ...lights.map((light) => ({ ...light, kind: "light" }))] : [];
  const thing = things.find(({ at, floor }) => floor === scene.floor && Math.hypot(at[0] - x, at[1] - y) * scale() < 10);
  if (thing) return `At ${metres(x, y)}: ${thing.name || thing.kind}`;
  const belief = beliefAt(x, y);
  return belief > 0 ? `At ${metres(x, y)}: about ${Math.ceil(100 * belief)}% as likely as the likeliest place` : undefined;
}

function addSearchKey() {
  addKey("◆", intruderColour, "intruder");
  search.words.states.forEach((state, number) => {
    if (search.minds.some((mind) => mind.state.some((value, index) => index % 2 === 1 && value === number))) addKey("●", stateColours[state], state);
  });
  addKey("◯", "#ffffff", "suspicion");
  if (!search.full_senses) return;
  addKey("◎", "#ffffff", "noise");
  if (report.level.lights.length > 0) addKey("✸", "#ffe9a8", "lamp");
  for (const [kind, { sign, colour, word }] of markerLooks) if (report.level.markers.some((marker) => marker.kind === kind)) addKey(sign, colour, word);
}

offerDarkness(search.full_senses);
offerFollowing();
element("speed", HTMLSelectElement).value = "1"; // Lines need time to be read.
addSearchKey();
addLevelKey();
fillSearchPanels();
startReport({ prepare: prepareSearch, drawBackdrop: drawSearchedLevel, drawMoment: drawSearch, describe: describeThing });
