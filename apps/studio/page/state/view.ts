// What the page is showing.
import { computed, signal } from "@preact/signals";
import type { WorkspaceId } from "../shell/plugin";
import { Camera } from "../view/camera";
import type { Fittings } from "../view/paint_things";
import { world } from "./level";

export const workspace = signal<WorkspaceId>("watch");

/** The caption of each viewport. Two stand side by side, and share a camera. */
export const panes = signal<readonly string[]>([""]);

/** A game is reading the keyboard, so only Escape, function keys and keys with Ctrl run commands. */
export const keysCaptured = signal(false);

/** Of flat viewports. */
export const camera = new Camera(computed(() => world.value));

/** Of each pane's run. Without it, doors and lights are shown as they start. */
export const fittings = signal<((pane: number) => Fittings | undefined) | undefined>(undefined);

export const showNames = signal(true);
export const showLamplight = signal(true);
export const showGrid = signal(true);
