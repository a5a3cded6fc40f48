// Draws guards, cameras, the intruder, the things that they use, noises and speech.
/* global report, search, cameras, happenings, barks, intruderColour, mindAt, valueAt, isLit, pen, scene, toPage */
/* global pathOf, stroke, label, onPage, poseAt, trailOf, drawView, drawElsewhere, ring, drawMeter, drawFaintView, drawGuardBody, drawIntruderBody */
/* exported drawFittings, drawActors, drawBubbles */

/** By the kind of marker. @type {Map<string, {sign: string, colour: string, word: string}>} */
const markerLooks = new Map([
  ["locker", { sign: "▣", colour: "#9fb4d0", word: "locker" }],
  ["alarm", { sign: "◉", colour: "#ff8a70", word: "alarm panel" }],
  ["camera", { sign: "◈", colour: "#b9c6d8", word: "camera" }],
]);

/** @param {string[]} kinds @param {number} seconds @returns {Happening[]} Those of the last few seconds. */
function recent(kinds, seconds) {
  return happenings.filter((happening) => happening.seconds <= scene.seconds + 1e-6 && happening.seconds > scene.seconds - seconds && kinds.includes(happening.kind));
}

/** Lamps and markers play a part only with the full senses. */
function drawFittings() {
  if (!search.full_senses) return;
  const ringing = recent(["alarm_raised", "alarm_ended"], Infinity).pop()?.kind === "alarm_raised";
  report.level.lights.forEach(({ at, floor }, light) => floor === scene.floor && label("✸", at[0], at[1], isLit(light) ? "#ffe9a8" : "#66707f", "11px"));
  for (const { at, floor, kind } of report.level.markers) {
    const look = markerLooks.get(kind);
    if (!look || floor !== scene.floor || kind === "camera") continue;
    label(look.sign, at[0], at[1], look.colour, "15px");
    if (kind === "alarm" && ringing) ring(at[0], at[1], 9 + 7 * (scene.seconds % 1), "#ff4d4d", 2);
  }
}

/** @param {string} agent As a trace names it. @returns {Pose | undefined} */
function poseOf(agent) {
  const number = Number(agent.slice(1));
  if (agent.startsWith("g")) return poseAt(report.tracks[number], scene.seconds);
  if (!agent.startsWith("c")) return undefined;
  const { at, floor } = cameras[number];
  return { x: at[0], y: at[1], floor, heading: valueAt(search.minds[report.tracks.length + number].heading, scene.seconds) };
}

/** A noise ripples where it seemed to come from, and a line joins it, or a caller, to whoever heard. */
function drawSounds() {
  for (const { kind, seconds, at, agent, other } of recent(["heard", "told"], 1.2)) {
    const hearer = poseOf(agent);
    const source = kind === "heard" ? { x: at[0], y: at[1], floor: at[3] } : poseOf(other);
    if (!hearer || source?.floor !== scene.floor) continue;
    const age = (scene.seconds - seconds) / 1.2;
    pen.globalAlpha = 1 - age;
    stroke(pathOf([[source.x, source.y, hearer.x, hearer.y]], false), kind === "heard" ? "#ffffff" : "#6cc3f0", 1, [2, 4]);
    if (kind === "heard") for (const start of [3, 9]) ring(source.x, source.y, start + 14 * age, "#ffffff", 1.5);
    pen.globalAlpha = 1;
  }
}

function drawIntruder() {
  const { intruder } = search;
  const pose = poseAt(intruder, scene.seconds);
  if (drawElsewhere(pose, intruderColour)) return;
  stroke(pathOf([trailOf(intruder, scene.seconds)], false), `${intruderColour}a0`, 2, [4, 3]);
  const size = drawIntruderBody(pose, intruderColour, valueAt(intruder.crouching, scene.seconds) > 0, valueAt(intruder.locker, scene.seconds) >= 0);
  if (valueAt(intruder.inView, scene.seconds)) ring(pose.x, pose.y, size + 3, intruderColour, 1.5);
}

function drawActors() {
  const guards = report.tracks.length;
  const cast = search.minds.map((mind, number) => {
    const pose = /** @type {Pose} */ (poseOf(number < guards ? `g${number}` : `c${number - guards}`));
    return { number, pose, ...mindAt(mind, scene.seconds) };
  });
  const here = cast.filter(({ number, pose, colour }) => (number < guards ? !drawElsewhere(pose, colour) : pose.floor === scene.floor));
  for (const { number, pose, colour } of here) {
    if (number < guards) drawView(report.tracks[number], pose, colour);
    if (search.full_senses) drawFaintView(pose, number < guards ? search.sideCone : search.cameraCone, colour, number >= guards);
  }
  drawSounds();
  for (const { number, pose, colour, level } of here) {
    drawMeter(pose, level);
    if (number < guards) drawGuardBody(pose, colour, number);
    else label("◈", pose.x, pose.y, colour, "15px");
  }
  drawIntruder();
}

/** @param {string} text @param {number} width Pixels. @returns {string[]} At most three lines. */
function wrapped(text, width) {
  const lines = [""];
  for (const word of text.split(/\s+/)) {
    const longer = `${lines[lines.length - 1]} ${word}`.trim();
    if (longer === word || pen.measureText(longer).width <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.length > 3 ? [lines[0], lines[1], `${lines[2]} …`] : lines;
}

/** Each keeps inside the picture and off the intruder, and climbs over those before it. */
function drawBubbles() {
  const intruder = poseAt(search.intruder, scene.seconds);
  const [intruderX, intruderY] = toPage(intruder.x, intruder.y);
  /** @type {number[][]} */
  const taken = [];
  for (const { agent, text } of barks.filter(({ seconds, until }) => seconds <= scene.seconds + 1e-6 && scene.seconds < until)) {
    const pose = /** @type {Pose} */ (poseOf(agent));
    const [x, y] = toPage(pose.x, pose.y);
    if (pose.floor !== scene.floor || x < 0 || y < 0 || x > scene.width || y > scene.height) continue;
    onPage(pose.x, pose.y, () => {
      pen.font = "12px system-ui, sans-serif";
      const lines = wrapped(text, 190);
      const width = Math.min(190, Math.max(...lines.map((line) => pen.measureText(line).width))) + 14;
      const height = 15 * lines.length + 7;
      const left = Math.max(2, Math.min(x - width / 2, scene.width - width - 2));
      const hides = intruderY < y - 8 && intruderY > y - height - 30 && Math.abs(intruderX - left - width / 2) < width / 2 + 8;
      const way = y - height - 20 < 0 || (hides && y + height + 20 < scene.height) ? 1 : -1;
      let top = way > 0 ? y + 20 : y - height - 20;
      while (taken.some(([a, b, c, d]) => left < c && left + width > a && top < d && top + height > b)) top += 4 * way;
      taken.push([left - 2, top - 2, left + width + 2, top + height + 2]);
      const edge = way > 0 ? top - y + 1 : top + height - y - 1;
      const bubble = new Path2D(`M-5 ${edge}L0 ${11 * way}L5 ${edge}Z`);
      pen.fillStyle = "#f2f4f8";
      pen.fill(bubble);
      pen.beginPath();
      pen.roundRect(left - x, top - y, width, height, 6);
      pen.fill();
      pen.fillStyle = "#11151c";
      lines.forEach((line, row) => pen.fillText(line, left - x + width / 2, top - y + 11.5 + 15 * row, 190));
    });
  }
}
