// What the tool in hand wants shown.
import { signal } from "@preact/signals";
import type { Position } from "../engine/level_json";
import type { Box } from "../view/outlines";
import type { Part } from "./items";
import type { Edge } from "./plane";
import type { Snap } from "./snapping";

export interface Marks {
  /** Where a click would land. */
  snap?: Snap;
  /** What a click would select. */
  hovered?: Part;
  /** What is being drawn. */
  line?: readonly Position[];
  /** Each has its length written beside it. */
  measured?: readonly Edge[];
  /** Of a selection. */
  box?: Box;
}

export const marks = signal<Marks>({});

/** Where the pointer or the crosshair is, while it is over the viewport. */
export const pointerAt = signal<Position | undefined>(undefined);

/** A field commits what was typed when it loses the focus, which must happen before the selection changes. */
export function finishTyping() {
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
}
