// A 3D level's markers, lights, doors and links, as icons and names.
import { computed } from "@preact/signals";
import { world } from "../state/level";
import { showNames } from "../state/view";
import type { Overlay, Pixel } from "../view/overlay";
import { paintLabel, textScale } from "../view/paint_figures";
import { markerLook, paintIcon } from "../view/paint_things";
import { ink, palette, type IconName } from "../widgets";
import { landmarksOf, type Landmark } from "./engine";

const landmarks = computed(() => (world.value ? landmarksOf(world.value.world) : []));

function lookOf({ sort, kind }: Landmark): readonly [IconName, string] {
  if (sort === "marker") return markerLook(kind);
  return [sort, { link: palette.purple, door: palette.orange, light: palette.yellow }[sort]];
}

/** Those behind a wall are left out, and so is one that would be written over another. */
export const landmarksOverlay: Overlay = {
  id: "solid.landmarks",
  order: 20,
  annotate(screen) {
    const size = 15 * textScale();
    const [icons, names]: Pixel[][] = [[], []];
    const isFree = (taken: Pixel[], [x, y]: Pixel, across: number) => !taken.some((at) => Math.abs(at[0] - x) < across && Math.abs(at[1] - y) < size);
    for (const landmark of landmarks.value) {
      const at = screen.toPixel(landmark.position);
      if (!at || at[0] < 0 || at[0] > screen.width || at[1] < 0 || at[1] > screen.height) continue;
      if (!isFree(icons, at, size) || screen.hides?.(landmark.position)) continue;
      const [icon, colour] = lookOf(landmark);
      icons.push(at);
      paintIcon(screen.context, icon, at, size, colour);
      if (!showNames.value || !landmark.name || !isFree(names, at, 5 * size)) continue;
      names.push(at);
      paintLabel(screen, landmark.name, [at[0], at[1] + size], ink.text, 10);
    }
  },
};
