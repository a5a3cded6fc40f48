// What the shell itself offers: the picture of the level, the camera's keys, and the workspaces'.
import { effect, type Signal } from "@preact/signals";
import sample from "../../../../levels/embassy.json?raw";
import { level, openLevel, source, storey, storeys } from "../state/level";
import { camera, fittings, showGrid, showLamplight, showNames, workspace } from "../state/view";
import { levelOverlays } from "../view/level_overlays";
import { helpOpen } from "./help";
import type { Command, Plugin } from "./plugin";
import { otherViewport } from "./registry";
import { focusViewport } from "./stage";
import { showWelcome } from "./welcome";
import { workspaces } from "./workspaces";

const viewed = () => otherViewport.value ?? camera;
const isFlat = () => otherViewport.value === undefined;

const toggle = (id: string, title: string, setting: Signal<boolean>): Command => ({
  id,
  title,
  group: "Picture",
  menu: "View",
  when: isFlat,
  checked: () => setting.value,
  run: () => (setting.value = !setting.value),
});

function climb(id: string, title: string, key: string, step: number): Command {
  const next = () => storeys.value[storeys.value.indexOf(storey.value) + step];
  return { id, title, group: "Viewport", keys: [key], when: isFlat, enabled: () => next() !== undefined, run: () => (storey.value = next()) };
}

const view = { group: "Viewport", menu: "View" } as const;
const commands: Command[] = [
  ...workspaces.map(({ id, title }, index) => ({ id: `workspace.${id}`, title, group: "Studio", keys: [`${index + 1}`], run: () => (workspace.value = id) })),
  { id: "focus", title: "Go to the viewport", group: "Studio", keys: ["F2"], whileTyping: true, run: focusViewport },
  { id: "help", title: "List the keys", group: "Studio", keys: ["?", "F1"], run: () => (helpOpen.value = true) },
  { ...view, id: "view.fit", title: "Fit the level", icon: "fit", keys: ["0"], run: () => viewed().fit() },
  { ...view, id: "view.in", title: "Zoom in", icon: "plus", keys: ["+", "="], repeats: true, run: () => viewed().zoom(1.25) },
  { ...view, id: "view.out", title: "Zoom out", icon: "minus", keys: ["-"], repeats: true, run: () => viewed().zoom(0.8) },
  climb("view.up", "Storey above", "PageUp", 1),
  climb("view.down", "Storey below", "PageDown", -1),
  { id: "view.pan", title: "Pan", group: "Viewport", keys: ["Mod+Arrows", "Right drag"] },
  { id: "view.point", title: "Move the crosshair", group: "Viewport", keys: ["Arrows"] },
  { id: "view.click", title: "Click there", group: "Viewport", keys: ["Enter"] },
  { id: "view.drag", title: "Start a drag there", group: "Viewport", keys: ["Shift+Enter"] },
  toggle("view.names", "Names", showNames),
  toggle("view.lamplight", "Lamplight", showLamplight),
  toggle("view.grid", "Grid", showGrid),
  { id: "welcome", title: "What to try", group: "Hints", menu: "View", icon: "info", run: showWelcome },
];

export const shell: Plugin = {
  commands,
  overlays: levelOverlays({
    level: () => level.value?.json,
    world: () => level.value?.world,
    fittings: (pane) => fittings.value?.(pane),
    names: () => showNames.value,
    lamplight: () => showLamplight.value,
    grid: () => showGrid.value,
    plans: () => workspace.value === "edit",
  }).map((overlay) => ({ ...overlay, when: isFlat })),
  start() {
    effect(() => void (source.value && camera.fit()));
    if (!level.value) openLevel("embassy.json", sample);
  },
};
