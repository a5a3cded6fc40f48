// Shades the floor by one of the bots' shared layers.
/* global element, append, scene, pathOf, fill, refresh */
/* global contest */
/* exported offerLayers, drawLayer */

const repellingLayers = ["danger", "deaths"];

function offerLayers() {
  const choice = element("show-layer", HTMLSelectElement);
  for (const { name } of contest.layers.reels) append(choice, "option", name);
  element("layer-label", HTMLElement).hidden = contest.layers.reels.length === 0;
  choice.addEventListener("change", refresh);
}

/** A frame has a digit for each cell: 9 times the root of its share of the most that the layer held in the match. */
function drawLayer() {
  const { reels, cells, cell, interval } = contest.layers;
  const reel = reels[element("show-layer", HTMLSelectElement).selectedIndex - 1];
  if (!reel) return;
  const frame = reel.frames[Math.min(reel.frames.length - 1, Math.floor(scene.seconds / interval + 1e-6))];
  const colour = repellingLayers.includes(reel.name) ? "255 77 77" : "93 252 155";
  const half = cell / 2;
  for (let shade = 1; shade <= 9; shade++) {
    const shaded = cells.filter((at, index) => at[3] === scene.floor && Number(frame[index]) === shade);
    const squares = shaded.map(([x, y]) => [x - half, y - half, x + half, y - half, x + half, y + half, x - half, y + half]);
    fill(pathOf(squares, true), `rgb(${colour} / ${0.07 * shade})`);
  }
}
