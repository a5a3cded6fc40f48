// What a viewport, flat or 3D, draws and reports. Nothing in this folder knows of the editor or the shell.
import type { Sketch } from "../engine/sketch";

/** Metres, in the level's own axes. */
export type Point = readonly [x: number, y: number, z: number];
/** CSS pixels from the viewport's top left corner. */
export type Pixel = readonly [x: number, y: number];

/** An agent, as a viewport shows it. */
export interface Figure {
  /** Of its feet. */
  position: Point;
  /** Degrees from +x towards +y (towards +z when y is up). */
  heading: number;
  /** A disc for a guard or a bot, a diamond for an intruder, a square for a companion, a triangle for a camera. */
  shape: "disc" | "diamond" | "square" | "triangle";
  colour: string;
  /** Metres. The default is 0.35, and it never looks smaller than can be clicked. */
  radius?: number;
  /** A character or two inside it, such as its number. */
  mark?: string;
  /** A character in a badge beside it, such as "?" or "!", so that its state does not rest on colour. */
  badge?: string;
  /** Written under it. */
  label?: string;
  selected?: boolean;
  /** Hidden, down or dead. */
  faint?: boolean;
}

/** A canvas over any viewport. It is in CSS pixels, and is restored after each overlay. */
export interface Screen {
  context: CanvasRenderingContext2D;
  width: number;
  height: number;
  /** 0, or 1 for the right one of two that stand side by side. */
  pane: number;
  /** Nothing, if the point is behind the camera or cut away. */
  toPixel(point: Point): Pixel | undefined;
  /** In 3D, whether a wall is in front of the point. */
  hides?(point: Point): boolean;
}

/** A flat level from above. */
export interface Plan extends Screen {
  pixelsPerMetre: number;
  /** The elevation of the storey that is shown. */
  storey: number;
  /** Whether something at this height belongs to that storey. */
  shows(height?: number): boolean;
  toPixel(point: readonly number[]): Pixel;
  toMetres(pixel: Pixel): [x: number, y: number];
  /** Runs `paint` with the context in metres, where a line one pixel wide is `1 / pixelsPerMetre`. */
  inMetres(paint: () => void): void;
}

/** A viewport is drawn again when a signal changes that one of these functions has read, and only then. */
export interface Overlay {
  id: string;
  /** Lower is painted first. The level's floor is 0, fields and cones 10, its walls 20, agents 40, a tool's marks 60 (the default). */
  order?: number;
  /** It seldom changes, so a flat viewport keeps its picture. This counts for orders under 10, and from 20 to 39. */
  still?: boolean;
  /** In flat and 3D viewports. */
  sketch?(pane: number): Sketch | undefined;
  /** Of the sketch's lines, in pixels. */
  lineWidth?: number;
  /** In flat and 3D viewports. */
  figures?(pane: number): readonly Figure[];
  /** In flat viewports only. */
  paint?(plan: Plan): void;
  /** In flat and 3D viewports, over all else: labels, bubbles and handles. */
  annotate?(screen: Screen): void;
}

export interface ViewPointer {
  /** On the shown storey of a flat level, or the floor that was hit in 3D. */
  point: Point;
  pixel: Pixel;
  /** At that point, for tolerances. */
  metresPerPixel: number;
  pane: number;
  /** The left button is down. */
  pressed: boolean;
  shift: boolean;
  alt: boolean;
  /** Ctrl, or a Mac's Command. */
  mod: boolean;
}

/**
 * The left button. The others and the wheel move the camera. While a flat viewport has the focus, the arrows move
 * a crosshair and Enter clicks there, so these work by keyboard too.
 */
export interface Pointing {
  /** As in CSS. */
  cursor?: string | (() => string);
  /** Return false to leave this drag to the camera. */
  down?(pointer: ViewPointer): unknown;
  move?(pointer: ViewPointer): void;
  up?(pointer: ViewPointer): void;
  /** The button went down and up in one place. */
  click?(pointer: ViewPointer): void;
  doubleClick?(pointer: ViewPointer): void;
  /** The pointer has left the viewport. */
  out?(): void;
  /** A key while the viewport has the focus, before the crosshair and commands. Return true if it was used. */
  keyDown?(event: KeyboardEvent): boolean;
}
