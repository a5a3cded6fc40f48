// The path tool, for flat and 3D levels.
import { effect, untracked } from "@preact/signals";
import type { Plugin } from "../shell/plugin";
import { showPanel, toolInHand } from "../shell/registry";
import { source } from "../state/level";
import { bodyChanges, keepBodyBaked } from "./body";
import { forgetPaths } from "./engine";
import { PathPanel } from "./panel";
import { clearPath, from } from "./question";
import { pathOverlay, pathTool } from "./tool";

const { workspaces } = pathTool;
/** A path stays when the tool is put down, so that it can be seen to follow an edit. */
const when = () => toolInHand.value === pathTool || from.value !== undefined;

export const path: Plugin = {
  tools: [pathTool],
  overlays: [{ ...pathOverlay, workspaces, when }],
  panels: [{ id: "path", title: "Path", place: "right", order: 50, workspaces, when, View: PathPanel }],
  start() {
    keepBodyBaked();
    effect(() => void (toolInHand.value === pathTool && showPanel("path")));
    effect(() => {
      void source.value;
      untracked(() => {
        clearPath();
        forgetPaths();
        bodyChanges.value = {};
      });
    });
  },
};
