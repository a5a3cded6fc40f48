// A 3D level's markers, lights, doors and links, as icons and names.
import { computed } from "@preact/signals";
import { world } from "../state/level";
import { fittings, showNames } from "../state/view";
import type { Overlay, Pixel } from "../view/overlay";
import { paintLabel, textScale } from "../view/paint_figures";
import { markerLook, paintIcon } from "../view/paint_things";
import { ink, palette, type IconName } from "../widgets";
import { landmarksOf, sketchFittings, type Landmark } from "./engine";

const landmarks = computed(() => (world.value ? landmarksOf(world.value.world) : []));

const sketches = [0, 1].map((pane) => computed(() => world.value && sketchFittings(world.value.world, fittings.value?.(pane)?.doors)));

/** Doors and links, as each pane's run has left them. */
export const fittingsOverlay: Overlay = { id: "solid.fittings", order: 20, sketch: (pane) => sketches[pane].value };

function lookOf({ sort, kind }: Landmark): readonly [IconName, string] {
  if (sort === "marker") return markerLook(kind);
  return [sort, { link: palette.purple, door: palette.orange, light: palette.yellow }[sort]];
}

/** With more in view than this, their names would hide the level. */
const mostNamed = 16;

/** Those behind a wall are left out, and so are a light that is out and one that would be written over another. */
export const landmarksOverlay: Overlay = {
  id: "solid.landmarks",
  order: 20,
  annotate(screen) {
    const size = 15 * textScale();
    const shown: { at: Pixel; name: string }[] = [];
    const crowds = ([x, y]: Pixel, across: number) => (other: { at: Pixel }) => Math.abs(other.at[0] - x) < across && Math.abs(other.at[1] - y) < 1.5 * size;
    const { lights, hidesMarkers } = fittings.value?.(screen.pane) ?? {};
    let light = 0;
    for (const landmark of landmarks.value) {
      const isOut = landmark.sort === "light" && lights?.[light++] === false;
      if (isOut || (hidesMarkers && landmark.sort === "marker")) continue;
      const at = screen.toPixel(landmark.position);
      if (!at || at[0] < 0 || at[0] > screen.width || at[1] < 0 || at[1] > screen.height) continue;
      if (shown.some(crowds(at, size)) || screen.hides?.(landmark.position)) continue;
      const [icon, colour] = lookOf(landmark);
      paintIcon(screen.context, icon, at, size, colour);
      shown.push({ at, name: shown.some(crowds(at, 4 * size)) ? "" : landmark.name });
    }
    if (showNames.value && shown.length <= mostNamed) for (const { at, name } of shown) paintLabel(screen, name, [at[0], at[1] + size], ink.dim, 10);
  },
};
