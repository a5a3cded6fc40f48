// Draws what moves in a match: pickups, grenades, shots and the bots.
/* global report, checked, pen, scene, scale, poseAt, trailOf, pathOf, stroke, label, onPage, ring, bodyRadius, drawGuardBody, drawFaintView, drawElsewhere, addKey */
/* global contest, fighterColours, happenedLately, killings */
/* exported drawStays, drawShots, drawFighters, drawDeaths, addFightKey, healthColour, staysNow */

/** @type {Record<string, {sign: string, colour: string}>} */
const stayLooks = {
  health: { sign: "✚", colour: "#5dfc9b" },
  ammunition: { sign: "▮", colour: "#ffd166" },
  dash: { sign: "»", colour: "#7cd4ff" },
  crate: { sign: "▣", colour: "#e0b070" },
  grenade: { sign: "✹", colour: "#ff4d4d" },
};
/** Pixels across a shot, by AttackKind. */
const shotWidths = [1, 1, 1.5, 3, 4, 5];

/** @param {number} health @returns {string} */
function healthColour(health) {
  if (health > contest.fullHealth) return "#7cd4ff";
  return health < 0.35 * contest.fullHealth ? "#ff4d4d" : "#5dfc9b";
}

/** Those on this floor. */
function staysNow() {
  const tick = Math.floor(scene.seconds / report.tick + 1e-6);
  return contest.stays.filter(({ at, from, until }) => at[3] === scene.floor && from <= tick && tick <= until);
}

/** A grenade's ring fills as its fuse burns. */
function drawStays() {
  for (const { kind, at: [x, y], radius, from, until } of staysNow()) {
    const { sign, colour } = stayLooks[kind] ?? stayLooks.crate;
    label(sign, x, y, colour, "600 15px");
    if (radius === 0) continue;
    ring(x, y, radius * scale(), `${colour}50`, 1.5);
    ring(x, y, radius * scale(), colour, 2.5, (scene.seconds / report.tick - from) / (until + 1 - from));
  }
}

/** Each fades from where the two stood when it was fired. */
function drawShots() {
  const span = 0.3;
  for (const { seconds, who, other, attack } of happenedLately("shot", scene.seconds, span)) {
    if (other < 0) continue;
    const [from, to] = [who, other].map((player) => poseAt(report.tracks[player], seconds));
    if (from.floor !== scene.floor && to.floor !== scene.floor) continue;
    pen.globalAlpha = Math.min(1, 1 - (scene.seconds - seconds) / span);
    stroke(pathOf([[from.x, from.y, to.x, to.y]], false), fighterColours[who], shotWidths[attack]);
    pen.globalAlpha = 1;
  }
}

/** @param {FighterState} fighter */
function drawBodyAndHealth({ player, pose, health, posture }) {
  const size = bodyRadius();
  const [noseX, noseY] = [Math.cos, Math.sin].map((part) => (part((pose.heading * Math.PI) / 180) * (size + 6)) / scale());
  stroke(pathOf([[pose.x, pose.y, pose.x + noseX, pose.y + noseY]], false), fighterColours[player], 3);
  if (posture === "dashing" || posture === "jumping") ring(pose.x, pose.y, size + 3, "#ffffff", 2);
  if (posture === "charging") ring(pose.x, pose.y, size + 3, "#ff4d4d", 2);
  drawGuardBody(pose, fighterColours[player], player);
  onPage(pose.x, pose.y, () => {
    Object.assign(pen, { fillStyle: "#0b0e13" }).fillRect(-14, -size - 12, 28, 5);
    Object.assign(pen, { fillStyle: healthColour(health) }).fillRect(-13, -size - 11, 26 * Math.min(1, health / contest.fullHealth), 3);
  });
}

/** @param {FighterState[]} fighters By player. @param {number} chosen */
function drawFighters(fighters, chosen) {
  for (const { player, pose, posture } of fighters) {
    if (posture === "dead" && pose.floor === scene.floor) label("×", pose.x, pose.y, fighterColours[player], "600 20px");
  }
  const here = fighters.filter(({ player, pose, posture }) => posture !== "dead" && !drawElsewhere(pose, fighterColours[player]));
  for (const { player, pose, foe } of here) {
    const colour = fighterColours[player];
    stroke(pathOf([trailOf(report.tracks[player], scene.seconds).slice(0, 20)], false), `${colour}60`, 2);
    if (player !== chosen) continue;
    if (report.level.flat) drawFaintView(pose, report, colour, false); // In 3D it sees over and down from what a plan shows as walls.
    ring(pose.x, pose.y, bodyRadius() + 8, colour, 1);
    if (foe >= 0) stroke(pathOf([[pose.x, pose.y, fighters[foe].pose.x, fighters[foe].pose.y]], false), `${colour}b0`, 1, [2, 5]);
  }
  here.forEach(drawBodyAndHealth);
  if (!checked("show-doing")) return;
  for (const { player, pose, doing } of here) label(doing, pose.x, pose.y - (report.level.northward * (bodyRadius() + 12)) / scale(), fighterColours[player], "11px");
}

function drawDeaths() {
  for (const { seconds, who } of killings) {
    const { x, y, floor } = poseAt(report.tracks[who], seconds);
    if (floor === scene.floor) label("×", x, y, `${fighterColours[who]}b0`, "600 14px");
  }
}

function addFightKey() {
  addKey("━", "#e6eaf0", "shot, thicker if stronger");
  addKey("◯", "#ffffff", "dashing or jumping");
  addKey("◯", "#ff4d4d", "charging");
  addKey("┈", "#e6eaf0", "the chosen bot's foe");
  for (const [kind, { sign, colour }] of Object.entries(stayLooks)) if (contest.stays.some((stay) => stay.kind === kind)) addKey(sign, colour, kind);
}
