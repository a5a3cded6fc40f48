// The report of an arena: how each kind of bot did, and a replay of one match.
/* global report, element, checked, blend, metres, scene, scale, pathOf, fill, stroke, showRamp, startReport, drawFloors, drawWalls, drawDoors, drawRoomNames, addLevelKey, offerFollowing */
/* global contest, fighterAt, fighterName, drawStays, drawShots, drawFighters, drawDeaths, addFightKey, staysNow, chosenFighter, fillArenaPanels, showArenaPanels, offerLayers, drawLayer */

const terraceColours = [[38, 46, 61], [88, 98, 118]];
const [lowestTerrace, highestTerrace] = [Math.min, Math.max].map((extreme) => extreme(...contest.terraces.map(({ height }) => height)));
const terraced = highestTerrace > lowestTerrace;

const fightersNow = () => contest.players.map((_, player) => fighterAt(player, scene.seconds));

/** @returns {string} What the backdrop depends on. */
function prepareArena() {
  if (checked("follow")) scene.floor = fighterAt(chosenFighter, scene.seconds).pose.floor;
  return "";
}

/** Higher ground is lighter. */
function drawArenaLevel() {
  drawFloors("#2b3444");
  for (const { floor, height, points } of terraced ? contest.terraces : []) {
    if (floor !== scene.floor) continue;
    const triangles = pathOf(Array.from({ length: points.length / 6 }, (_, triangle) => points.slice(6 * triangle, 6 * triangle + 6)), true);
    const colour = `rgb(${blend(terraceColours, (height - lowestTerrace) / (highestTerrace - lowestTerrace)).join()})`;
    fill(triangles, colour);
    stroke(triangles, colour, 0.5); // Or the seams would show.
  }
  drawWalls();
  drawDoors();
  drawRoomNames("#9ba7b8", contest.stays.filter(({ from }) => from === 0).map(({ at }) => at));
  if (checked("show-deaths")) drawDeaths();
}

function drawArenaMoment() {
  const fighters = fightersNow();
  drawLayer();
  drawStays();
  drawShots();
  drawFighters(fighters, chosenFighter);
  showArenaPanels(fighters);
}

/** @param {number} x @param {number} y @returns {string | undefined} */
function describeFight(x, y) {
  const near = (/** @type {number} */ otherX, /** @type {number} */ otherY) => Math.hypot(otherX - x, otherY - y) * scale() < 12;
  const fighter = fightersNow().find(({ pose, posture }) => posture !== "dead" && pose.floor === scene.floor && near(pose.x, pose.y));
  const what = fighter ? `${fighterName(fighter.player)}, health ${fighter.health}, ${fighter.doing}` : staysNow().find(({ at }) => near(at[0], at[1]))?.kind;
  return what && `At ${metres(x, y)}: ${what}`;
}

scene.length = contest.seconds;
element("show-names", HTMLInputElement).checked = false; // They would crowd the bots' own labels.
offerFollowing();
offerLayers();
showRamp(`${lowestTerrace} m`, `${highestTerrace} m`, terraced && !report.level.flat ? terraceColours : []);
addFightKey();
addLevelKey();
fillArenaPanels();
startReport({ prepare: prepareArena, drawBackdrop: drawArenaLevel, drawMoment: drawArenaMoment, describe: describeFight });
