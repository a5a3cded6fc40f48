// What the program puts in the report of a check, and the list of its findings.
/* global report, element, append */
/* exported checkReport, faultKinds, fillFaultList, markFaultRow */

/** @typedef {"axis" | "scale" | "file" | "island" | "gap" | "marker" | "door" | "key" | "orders"} FaultKind */
/** @typedef {{kind: FaultKind, message: string, at?: Point, span?: [Point, Point]}} Fault A finding of a check. */
/**
 * @typedef {object} CheckReport
 * @property {number} radius Metres, of the body.
 * @property {Fault[]} findings By kind.
 * @property {Record<FaultKind, number>} counts With those that were left out.
 * @property {number[]} outlineFindings By outline of the level: the finding whose island it bounds, or -1.
 * @property {string[]} choices What the reader decided.
 */

const checkReport = /** @type {RoundsReport & CheckReport} */ (report);

/** @type {Record<FaultKind, {heading: string, colour: string}>} */
const faultKinds = {
  axis: { heading: "Likely wrong axis", colour: "#ffffff" },
  scale: { heading: "Likely wrong scale", colour: "#ffffff" },
  file: { heading: "About the file", colour: "#9ba7b8" },
  island: { heading: "Islands", colour: "#ffb454" },
  gap: { heading: "Gaps too narrow", colour: "#ff7a6b" },
  marker: { heading: "Markers off the floor", colour: "#c6a4ff" },
  door: { heading: "Doors that block no way", colour: "#7cd4ff" },
  key: { heading: "Lost keys", colour: "#ff9ecb" },
  orders: { heading: "Orders that cannot be given", colour: "#d6e86a" },
};

/** By finding. @type {HTMLButtonElement[]} */
const faultRows = [];

/** @param {HTMLElement} group */
function unfoldFaults(group) {
  for (const row of group.querySelectorAll("button")) row.hidden = row.classList.contains("more");
}

/** @param {(index: number) => void} choose Called with the finding that is clicked. */
function fillFaultList(choose) {
  const mostUnfolded = 10;
  const list = element("findings", HTMLElement);
  if (checkReport.findings.length === 0) {
    append(list, "h2", "Nothing is wrong");
    append(list, "p", "No island is cut off, no gap is too narrow, and the markers, doors and orders are in order.", "note");
  }
  for (const kind of new Set(checkReport.findings.map((finding) => finding.kind))) {
    const group = append(list, "div");
    const findings = checkReport.findings.filter((finding) => finding.kind === kind);
    const count = checkReport.counts[kind];
    append(append(group, "h2", faultKinds[kind].heading), "span", count > findings.length ? `the first ${findings.length} of ${count}` : String(count));
    findings.forEach(({ message, at }, place) => {
      const index = faultRows.length;
      const row = /** @type {HTMLButtonElement} */ (append(group, "button", "", "finding"));
      append(row, "b", String(index + 1)).style.background = faultKinds[kind].colour;
      const words = append(row, "span");
      message.split(/(\([-\d.e+, ]+\))/).forEach((part, turn) => append(words, "span", part, turn % 2 === 1 ? "place" : ""));
      Object.assign(row, { disabled: !at, hidden: place >= mostUnfolded });
      row.addEventListener("click", () => choose(index));
      faultRows.push(row);
    });
    if (findings.length > mostUnfolded) append(group, "button", `Show ${findings.length - mostUnfolded} more`, "more").addEventListener("click", () => unfoldFaults(group));
  }
}

/** @param {number} chosen A finding, or -1 for none. */
function markFaultRow(chosen) {
  faultRows.forEach((row, index) => row.setAttribute("aria-current", String(index === chosen)));
  const row = faultRows[chosen];
  if (row?.hidden && row.parentElement) unfoldFaults(row.parentElement);
  row?.scrollIntoView({ block: "nearest" });
}
