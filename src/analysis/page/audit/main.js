// The audit's map, which shows the findings or replays a round.
/* global shownSheet, element, checked, metres, canvas, pen, scene, low, high, heatCells, patrol, layers, drawHeat, hatchBlindSpots, inPercent */
/* global drawFloors, drawWalls, drawDoors, drawRoomNames, addLevelKey, show, showRamp, seek, togglePlaying, startReport */
/* global useReplay, drawReplay, followIntruder, addReplayKey, replayCaption, offerFollowing, offerDarkness, lightingKey, drawLamplight */
/* global fillVerdict, fillRanking, fillAuditCharts, fillFindings, findingLists, shownFindings, drawFindingLines, drawFindings, drawPointedFinding, findingNear */

const auditModes = /** @type {const} */ (["findings", "won", "lost"]);
/** `changes` counts those to what the findings' map shows. @type {{mode: typeof auditModes[number], pointed?: Finding, changes: number}} */
const auditState = { mode: "findings", changes: 0 };
const wholeLevel = { x: (low[0] + high[0]) / 2, y: (low[1] + high[1]) / 2, zoom: 1 };

function drawAuditedLevel() {
  const floor = drawFloors("#2b3444");
  const findings = auditState.mode === "findings";
  const heat = findings && checked("show-heat");
  showRamp("never", `${inPercent(Math.min(1, layers.watched.most / shownSheet.audit.seconds))} of the time`, heat ? layers.watched.colours : []);
  if (!findings && checked("show-darkness")) drawLamplight(floor);
  pen.globalAlpha = 0.6; // So that the marks stand out.
  if (heat) drawHeat("watched", floor);
  if (findings && !findingLists.find(({ id }) => id === "blind")?.off) hatchBlindSpots();
  pen.globalAlpha = 1;
  drawWalls();
  const { starts, goals } = shownSheet.places;
  const signs = [...findingLists.flatMap(shownFindings).map(({ at }) => at), ...starts, ...goals].filter((at) => at[3] === scene.floor);
  if (findings) drawDoors();
  if (findings) drawFindingLines();
  drawRoomNames(findings ? "#e6eaf0" : "#9ba7b8", findings ? signs : []);
  if (findings) drawFindings();
}

function drawAuditMoment() {
  if (auditState.mode !== "findings") drawReplay();
  else if (auditState.pointed) drawPointedFinding(auditState.pointed);
}

/** @param {Finding} finding @returns {string} */
function findingInWords({ at, name, figures, more }) {
  return `${name} (${metres(at[0], at[1], at[2])}): ${figures} — ${more}`;
}

/** @param {number} x @param {number} y @returns {string | undefined} */
function describeAudited(x, y) {
  const finding = auditState.mode === "findings" ? findingNear(x, y) : undefined;
  if (finding) return findingInWords(finding);
  const [column, row] = [x - low[0], y - low[1]].map((offset) => Math.floor(offset / patrol.heat.size));
  const cell = heatCells.find((other) => other.column === column && other.row === row && other.floor === scene.floor);
  return cell && `At ${metres(x, y, cell.height)}: in view ${inPercent(cell.watched / shownSheet.audit.seconds)} of the time, and unseen for up to ${cell.longest} s`;
}

function showAuditHint() {
  if (matchMedia("(hover: none)").matches) return element("readout", HTMLElement).replaceChildren(auditState.mode === "findings" ? "Tap a finding to see it, and Findings to see them all." : "");
  const use = auditState.mode === "findings" ? "Point at a finding to see it." : "Space plays; ← and → step.";
  element("readout", HTMLElement).textContent = `${use} Drag to pan, Ctrl and scroll to zoom, double-click to see it all.`;
}

/** @param {typeof auditModes[number]} mode */
function setAuditMode(mode) {
  const round = mode === "findings" ? undefined : shownSheet.replays[mode];
  auditState.mode = mode;
  for (const other of auditModes) element(`mode-${other}`, HTMLElement).setAttribute("aria-pressed", String(other === mode));
  for (const id of ["player", "caption", "replay-choices"]) element(id, HTMLElement).hidden = !round;
  element("heat-label", HTMLElement).hidden = Boolean(round);
  element("key", HTMLElement).replaceChildren();
  if (round) {
    useReplay(round.replay);
    element("follow", HTMLInputElement).checked = true;
    addReplayKey();
    element("caption", HTMLElement).textContent = `${round.cast}. ${replayCaption()}.`;
  }
  Object.assign(scene, wholeLevel);
  auditState.pointed = undefined;
  addLevelKey();
  showAuditHint();
  seek(0);
  if (round && !matchMedia("(prefers-reduced-motion: reduce)").matches) togglePlaying();
}

/** A replay is left alone until a finding is chosen. @param {Finding} [finding] */
function pointAtFinding(finding) {
  auditState.pointed = finding;
  if (auditState.mode !== "findings") return;
  show(finding ? { floor: finding.at[3] } : {});
  if (finding) element("readout", HTMLElement).textContent = findingInWords(finding);
  else showAuditHint();
}

/** @param {Finding} finding */
function chooseFinding(finding) {
  setAuditMode("findings");
  const zoom = (high[0] - low[0]) / 25;
  Object.assign(scene, finding.line.length > 2 || zoom < 1 ? wholeLevel : { x: finding.at[0], y: finding.at[1], zoom });
  pointAtFinding(finding);
  canvas.scrollIntoView({ block: "nearest" });
}

function startAudit() {
  fillRanking();
  fillVerdict();
  fillAuditCharts();
  fillFindings({ point: pointAtFinding, choose: chooseFinding, change: () => (auditState.changes++, show({})) });
  const { replays, places } = shownSheet;
  const some = replays.won ?? replays.lost;
  if (some) useReplay(some.replay); // For the doors as they start.
  scene.floor = (places.starts[0] ?? places.catchSpots[0] ?? places.routes[0]?.[0])?.[3] ?? 0;
  element("show-names", HTMLInputElement).checked = canvas.clientWidth > 500;
  element("speed", HTMLSelectElement).value = "1";
  offerFollowing();
  offerDarkness(shownSheet.audit.full_senses);
  const prepare = () => {
    if (auditState.mode === "findings") return `findings ${auditState.changes}`;
    if (checked("follow")) followIntruder();
    return lightingKey();
  };
  startReport({ prepare, drawBackdrop: drawAuditedLevel, drawMoment: drawAuditMoment, describe: describeAudited });
  for (const mode of auditModes) {
    const button = element(`mode-${mode}`, HTMLButtonElement);
    button.disabled = mode !== "findings" && !replays[mode];
    if (button.disabled) button.title = `No round was ${mode}`;
    button.addEventListener("click", () => (setAuditMode(mode), button.blur()));
  }
  canvas.addEventListener("pointerleave", showAuditHint);
  // The page is long, so the wheel and the space bar scroll it unless they are meant for the map.
  document.addEventListener("wheel", (event) => event.ctrlKey || event.stopPropagation(), { capture: true });
  document.addEventListener("keydown", (event) => auditState.mode === "findings" && event.stopPropagation());
  setAuditMode("findings");
}

startAudit();
