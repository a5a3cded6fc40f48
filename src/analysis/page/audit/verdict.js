// The heading, the verdict, and the ranking of several levels.
/* global report, auditSheets, shownSheet, element, append, counted, inPercent, appendShape, drawScoreBar */
/* exported fillVerdict, fillRanking */

function fillVerdict() {
  const { audit, level, ends } = shownSheet;
  const { verdict } = audit;
  document.title = `${level.name}: stealth audit`;
  element("title", HTMLElement).textContent = level.name;
  element("setting", HTMLElement).textContent =
    `${counted(audit.guards, "guard")} by ${audit.patrol}, seeing ${audit.range.toFixed(1)} m${audit.full_senses ? ", with the full senses" : ""}. ` +
    `${ends} ${audit.seconds} s a round, seed ${report.seed}.`;
  element("grade", HTMLElement).textContent = verdict.grade;
  element("success", HTMLElement).textContent = inPercent(audit.success);
  element("summary", HTMLElement).textContent = `${verdict.summary} The 95% interval is ${audit.success_interval.map(inPercent).join(" to ")}.`;
  const gauge = element("gauge", SVGSVGElement);
  drawScoreBar(gauge, audit, 7);
  appendShape(gauge, "text", { x: 0, y: 24 }, "never wins");
  appendShape(gauge, "text", { x: 300, y: 24, "text-anchor": "end" }, "always wins");
  for (const id of /** @type {const} */ (["reasons", "harder", "easier"])) {
    let none = audit.heedless ? "No guards that were tried did so." : "No other guards were tried.";
    if (audit.success === (id === "easier" ? 1 : 0)) none = `An expert already ${id === "easier" ? "wins" : "loses"} every round.`;
    for (const sentence of verdict[id].length > 0 ? verdict[id] : [none]) append(element(id, HTMLElement), "li", sentence);
  }
  element("target", HTMLElement).hidden = !audit.target;
  element("target", HTMLElement).textContent = audit.target?.summary ?? "";
}

/** Its lowest floor. @param {Element} cell @param {Level} level */
function drawThumbnail(cell, { bounds: [least, most], outlines, up }) {
  const picture = appendShape(cell, "svg", { viewBox: `0 0 ${most[0] - least[0]} ${most[1] - least[1]}`, "aria-hidden": "true" });
  const onPaper = (/** @type {number} */ value, /** @type {number} */ index) => (index % 2 === 0 ? value - least[0] : up === "y" ? value - least[1] : most[1] - value);
  appendShape(picture, "path", { d: outlines.filter(({ floor }) => floor === 0).map(({ points }) => `M${points.map(onPaper).join(" ")}Z`).join("") });
}

function fillRanking() {
  element("ranking-section", HTMLElement).hidden = auditSheets.length < 2;
  if (auditSheets.length < 2) return;
  auditSheets.forEach((sheet, index) => {
    const { audit, level } = sheet;
    const row = append(element("ranking", HTMLTableElement).tBodies[0], "tr");
    if (sheet === shownSheet) row.setAttribute("aria-current", "true");
    append(row, "td", String(index + 1));
    drawThumbnail(append(row, "td"), level);
    append(append(row, "td"), "a", level.name).setAttribute("href", `#level=${index + 1}`);
    append(row, "td", audit.verdict.grade);
    append(row, "td", inPercent(audit.success));
    drawScoreBar(appendShape(append(row, "td"), "svg", { role: "img" }), audit, 17);
    const novice = audit.by_skill.length > 0 ? inPercent(audit.by_skill[0].success) : "";
    const guards = `${audit.guards}, seeing ${audit.range.toFixed(1)} m`;
    for (const text of [novice, inPercent(audit.foresight.success), guards, audit.choke_points.length, sheet.blindCount]) append(row, "td", String(text));
  });
}
