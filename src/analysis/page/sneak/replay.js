// Draws one sneak round on the map. A page may hold several, and switch between them.
/* global report, valueAt, scene, scale, scrubber, intruderColour, poseAt, pathOf, stroke, label */
/* global drawDoors, drawView, drawElsewhere, addKey, ring, drawFaintView, drawMeter, drawGuardBody, drawIntruderBody */
/* exported useReplay, followIntruder, drawReplay, addReplayKey, replayCaption, replayIsOver, sneakLookAt */

/**
 * @typedef {object} SneakReplay As sneak_replay.cpp writes it.
 * @property {number} round
 * @property {number} seconds
 * @property {"won" | "seen" | "out_of_time"} outcome
 * @property {number} seenBy Counting guards and then cameras; or -1.
 * @property {number} range Metres.
 * @property {number} angle Degrees.
 * @property {boolean} fullSenses
 * @property {{range: number, angle: number}} sideCone
 * @property {{range: number, angle: number}} cameraCone
 * @property {Point} start
 * @property {Point} goal
 * @property {Track[]} tracks By guard.
 * @property {Series[]} doors
 * @property {Series[]} meters In percent: of guards, then cameras. Only the full senses have any.
 * @property {Series[]} cameras Their headings.
 * @property {Track & Record<"state" | "risk" | "crouching", Series>} intruder Its risk is in percent.
 * @property {{tick: number, points: Point[]}[]} ways Where it meant to go, from each tick on.
 */

const watcherColour = "#ffb000";
const spotterColour = "#ff4d4d";
const goalColour = "#ff9de2";
/** In the order of SneakState. */
const sneakLooks = [
  { word: "idle", colour: "#9ba7b8" },
  { word: "advancing", colour: intruderColour },
  { word: "waiting", colour: "#7cd4ff" },
  { word: "evading", colour: "#c6a4ff" },
  { word: "arrived", colour: intruderColour },
  { word: "blocked", colour: "#f0688a" },
];
/** @type {SneakReplay} */
let currentReplay;

/** Makes it the one that is drawn, from its start. @param {SneakReplay} replay */
function useReplay(replay) {
  const { tracks, doors, range, angle, round, seconds, start } = replay;
  currentReplay = replay;
  Object.assign(report, { tracks, doors, range, angle, replayed: round });
  Object.assign(scene, { seconds: 0, length: seconds, floor: start[3] });
  scrubber.max = String(seconds);
}

/** Shows the floor that it is on. */
function followIntruder() {
  scene.floor = poseAt(currentReplay.intruder, scene.seconds).floor;
}

/** @returns {boolean} */
function replayIsOver() {
  return scene.seconds >= currentReplay.seconds - 1e-6;
}

/** @param {number} seconds @returns {{word: string, colour: string}} Of the intruder's state. */
function sneakLookAt(seconds) {
  return sneakLooks[valueAt(currentReplay.intruder.state, seconds)];
}

/** @param {SneakReplay} replay @returns {string} */
function replayCaption({ outcome, seenBy, tracks, seconds } = currentReplay) {
  const spotter = seenBy < tracks.length ? `guard ${seenBy}` : `camera ${seenBy - tracks.length}`;
  return `${{ won: "Won", seen: `Seen by ${spotter}`, out_of_time: "Out of time" }[outcome]} after ${seconds.toFixed(1)} s`;
}

/** @param {Point[]} points @returns {Path2D} The stretches of a line that are on this floor. */
function stretchesHere(points) {
  const lines = [/** @type {number[]} */ ([])];
  points.forEach(([x, y], index) => {
    if (points.slice(Math.max(index - 1, 0), index + 2).some((point) => point[3] === scene.floor)) lines[lines.length - 1].push(x, y);
    else lines.push([]);
  });
  return pathOf(lines.filter((line) => line.length > 2), false);
}

/** Its start and goal, the way that it came and the way that it means to go. */
function drawSneakWays() {
  const { intruder, ways, start, goal } = currentReplay;
  const pointAt = (/** @type {number} */ seconds) => {
    const { x, y, floor } = poseAt(intruder, seconds);
    return /** @type {Point} */ ([x, y, 0, floor]);
  };
  const past = Array.from({ length: Math.ceil(scene.seconds / intruder.interval) }, (_, sample) => pointAt(sample * intruder.interval));
  stroke(stretchesHere([...past, pointAt(scene.seconds)]), `${intruderColour}48`, 1.5);
  const way = ways.filter(({ tick }) => tick * report.tick <= scene.seconds + 1e-6).pop();
  if (way) stroke(stretchesHere([pointAt(scene.seconds), ...way.points]), sneakLookAt(scene.seconds).colour, 1.5, [1.5, 4]);
  if (start[3] === scene.floor) ring(start[0], start[1], 4, `${intruderColour}b0`, 1.5);
  if (drawElsewhere({ x: goal[0], y: goal[1], floor: goal[3], heading: 0 }, goalColour)) return;
  ring(goal[0], goal[1], Math.max(8, 0.5 * scale()), goalColour, 1.5);
  label("★", goal[0], goal[1], goalColour, "13px");
}

/** Cones first, so that none covers a body. */
function drawWatchers() {
  const { tracks, cameras: headings, meters, seenBy, fullSenses, sideCone, cameraCone } = currentReplay;
  const lenses = report.level.markers.filter(({ kind }) => kind === "camera");
  const poses = [
    ...tracks.map((track) => poseAt(track, scene.seconds)),
    ...headings.map((heading, camera) => ({ x: lenses[camera].at[0], y: lenses[camera].at[1], floor: lenses[camera].floor, heading: valueAt(heading, scene.seconds) })),
  ];
  const here = poses
    .map((pose, number) => ({ pose, number, guard: number < tracks.length, colour: number === seenBy && replayIsOver() ? spotterColour : watcherColour }))
    .filter(({ pose, guard, colour }) => (guard ? !drawElsewhere(pose, colour) : pose.floor === scene.floor));
  for (const { pose, number, guard, colour } of here) {
    if (guard) drawView(tracks[number], pose, colour);
    if (fullSenses) drawFaintView(pose, guard ? sideCone : cameraCone, colour, !guard);
  }
  for (const { pose, number, guard, colour } of here) {
    if (fullSenses) drawMeter(pose, valueAt(meters[number], scene.seconds) / 100);
    if (guard) drawGuardBody(pose, colour, number);
    else label("◈", pose.x, pose.y, colour, "15px");
  }
}

/** All that moves. */
function drawReplay() {
  const { intruder, outcome } = currentReplay;
  drawDoors();
  drawSneakWays();
  drawWatchers();
  const pose = poseAt(intruder, scene.seconds);
  const { colour } = sneakLookAt(scene.seconds);
  if (drawElsewhere(pose, colour)) return;
  const size = drawIntruderBody(pose, colour, valueAt(intruder.crouching, scene.seconds) > 0);
  if (outcome === "seen" && replayIsOver()) ring(pose.x, pose.y, size + 4, spotterColour, 2);
}

function addReplayKey() {
  addKey("●", watcherColour, "guard");
  for (const { word, colour } of sneakLooks.slice(1, 4)) addKey("◆", colour, word === "advancing" ? "intruder advancing" : word);
  addKey("┈", intruderColour, "where it means to go");
  addKey("★", goalColour, "goal");
  if (currentReplay?.fullSenses) addKey("◯", "#ffffff", "suspicion");
  if (currentReplay?.cameras.length > 0) addKey("◈", watcherColour, "camera");
}
