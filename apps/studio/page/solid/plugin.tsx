// The viewport for 3D levels, with its camera's commands, its cut-away and its legend.
import "./solid.css";

import { effect, untracked } from "@preact/signals";
import { pathTool } from "../path/tool";
import type { Command, Plugin } from "../shell/plugin";
import { shownOverlays, toolInHand } from "../shell/registry";
import { hovered } from "../shell/stage";
import { source, world } from "../state/level";
import { keysCaptured, panes, showNames, workspace } from "../state/view";
import type { ViewPointer } from "../view/overlay";
import { climb, fit, follow, following, isFromAbove, lens, moveTo, showsBacks, showScenery, toggleFromAbove } from "./camera";
import { CameraBar, toggleFollowing } from "./camera_bar";
import { fittingsOverlay, landmarksOverlay } from "./landmarks";
import { zoomed } from "./lens";
import { Scenery } from "./scenery";
import { SolidView } from "./solid_view";
import { WaysLegend, waysOverlay } from "./ways";

const when = () => world.value?.flat === false;
const showsWays = () => when() && (workspace.value === "edit" || toolInHand.value === pathTool);
const onHover = (pointer?: ViewPointer) => void (hovered.value = pointer?.point);

function View({ pane }: { pane: number }) {
  const caption = panes.value[pane];
  return (
    <SolidView
      label={caption ? `Viewport: ${caption}` : "Viewport"}
      pane={pane}
      overlays={shownOverlays.value}
      pointing={toolInHand.value}
      keysCaptured={keysCaptured.value}
      onHover={onHover}
    />
  );
}

function FloatingLegend() {
  return (
    <div class="card solid-legend">
      <WaysLegend />
    </div>
  );
}

const own = { group: "3D viewport", when };
const listed = { ...own, menu: "View" } as const;
const commands: Command[] = [
  { ...own, id: "solid.turn", title: "Orbit", keys: ["Shift+Arrows", "Drag"] },
  { ...listed, id: "solid.above", title: "From above", keys: ["7"], checked: () => isFromAbove.value, run: toggleFromAbove },
  { ...listed, id: "solid.follow", title: "Follow the selected agent", keys: ["8"], checked: () => following.value, run: toggleFollowing },
  { ...listed, id: "solid.backs", title: "See into closed rooms", checked: () => !showsBacks.value, run: () => (showsBacks.value = !showsBacks.value) },
  { ...listed, id: "solid.names", title: "Names", checked: () => showNames.value, run: () => (showNames.value = !showNames.value) },
  { ...own, id: "solid.up", title: "Cut at the storey above", keys: ["PageUp"], run: () => climb(1) },
  { ...own, id: "solid.down", title: "Cut at the storey below", keys: ["PageDown"], run: () => climb(-1) },
];

function followLevel() {
  let shown: string | undefined;
  effect(() => {
    const [open, identity] = [world.value, source.value];
    const solid = open?.flat === false;
    untracked(() => showScenery(solid ? new Scenery(open) : undefined, solid && identity === shown));
    shown = solid ? identity : undefined;
  });
}

function followSelected() {
  effect(() => {
    if (!following.value) return;
    const chosen = shownOverlays.value.flatMap((overlay) => overlay.figures?.(0) ?? []).find((figure) => figure.selected);
    if (chosen) follow(chosen.position);
  });
}

export const solid: Plugin = {
  viewport: { when, View, follow, fit: () => fit(), zoom: (factor) => moveTo(zoomed(lens.peek().orbit, factor)) },
  commands,
  overlays: [
    { ...waysOverlay, when: showsWays },
    { ...fittingsOverlay, when: () => when() && !showsWays() },
    { ...landmarksOverlay, when },
  ],
  panels: [
    { id: "solid.camera", title: "Cut-away and camera", place: "stage", when: () => when() && !keysCaptured.value, View: CameraBar },
    { id: "solid.legend", title: "Spaces and links", place: "stage", when: showsWays, View: FloatingLegend },
  ],
  start() {
    followLevel();
    followSelected();
  },
};
