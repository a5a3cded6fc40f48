// Drives the 3D viewport.
const canvasOf = (page, pane = 0) => page.locator("canvas[data-lens]").nth(pane);

/** The camera as it was last drawn: a `Lens` of page/solid/lens.ts. */
const lensOf = async (page, pane) => JSON.parse(await canvasOf(page, pane).getAttribute("data-lens"));

const countOf = async (page, name) => Number(await canvasOf(page).getAttribute(`data-${name}`));

/** Where a point of a 3D level is in the window, for the mouse. */
async function solidPixel(page, point, pane) {
  const [lens, box] = await Promise.all([lensOf(page, pane), canvasOf(page, pane).boundingBox()]);
  const along = (axis) => axis.reduce((sum, part, index) => sum + part * (point[index] - lens.eye[index]), 0);
  const pixelsPerMetre = box.height / (2 * Math.tan((17.5 * Math.PI) / 180) * -along(lens.back));
  return [box.x + box.width / 2 + along(lens.right) * pixelsPerMetre, box.y + box.height / 2 - along(lens.top) * pixelsPerMetre];
}

const clickSolid = async (page, point, pane) => page.mouse.click(...(await solidPixel(page, point, pane)));

/** Software draws slowly, so tests stop the guards first. */
async function stopRun(page) {
  await page.keyboard.press("F2");
  await page.keyboard.press("Space");
  await canvasOf(page).waitFor();
}

/** The numbers in the path's "Start" or "Goal". */
const endOf = async (page, name) => (await page.getByRole("textbox", { name, exact: true }).inputValue()).split(",").map(Number);

module.exports = { canvasOf, lensOf, countOf, solidPixel, clickSolid, stopRun, endOf };
