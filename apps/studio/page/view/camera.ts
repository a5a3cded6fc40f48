// Where a flat viewport looks.
import { computed, signal, type ReadonlySignal } from "@preact/signals";
import type { Bounds, WorldInfo } from "../engine/world";
import type { Pixel } from "./overlay";

export interface Pose {
  /** The point in the middle of the viewport. */
  x: number;
  y: number;
  pixelsPerMetre: number;
}

const margin = 20; // Pixels round a level that is fitted, besides half a metre for its outer walls.
const closest = 2000; // Pixels for a metre.

export class Camera {
  /** Of the viewport, in CSS pixels. */
  readonly size = signal({ width: 1, height: 1 });
  /** While there is none, the whole level is kept in view. */
  private readonly chosen = signal<Pose | undefined>(undefined);
  /** The level's bounds when it was last fitted. An edit that makes it larger must not move it under the pointer. */
  private readonly framed = signal<Bounds | undefined>(undefined);
  private readonly fitted: ReadonlySignal<Pose>;
  readonly pose: ReadonlySignal<Pose>;
  /** 1 if y runs down the page, and -1 if up. */
  readonly down: ReadonlySignal<number>;

  constructor(private readonly world: ReadonlySignal<Pick<WorldInfo, "bounds" | "y_down"> | undefined>) {
    this.down = computed(() => (world.value?.y_down ? 1 : -1));
    this.fitted = computed(() => {
      const { low, high } = this.framed.value ?? world.value?.bounds ?? { low: [0, 0], high: [20, 20] };
      const { width, height } = this.size.value;
      const room = (pixels: number, axis: number) => Math.max(pixels - 2 * margin, 1) / (high[axis] - low[axis] + 1);
      return { x: (low[0] + high[0]) / 2, y: (low[1] + high[1]) / 2, pixelsPerMetre: Math.min(room(width, 0), room(height, 1)) };
    });
    this.pose = computed(() => this.chosen.value ?? this.fitted.value);
  }

  toPixel(point: readonly number[]): Pixel {
    const { x, y, pixelsPerMetre } = this.pose.value;
    const { width, height } = this.size.value;
    return [width / 2 + (point[0] - x) * pixelsPerMetre, height / 2 + (point[1] - y) * pixelsPerMetre * this.down.value];
  }

  toMetres(pixel: Pixel): [number, number] {
    const { x, y, pixelsPerMetre } = this.pose.value;
    const { width, height } = this.size.value;
    return [x + (pixel[0] - width / 2) / pixelsPerMetre, y + ((pixel[1] - height / 2) / pixelsPerMetre) * this.down.value];
  }

  fit() {
    this.framed.value = this.world.peek()?.bounds;
    this.chosen.value = undefined;
  }

  lookAt(point: readonly number[], pixelsPerMetre = this.pose.peek().pixelsPerMetre) {
    this.chosen.value = { x: point[0], y: point[1], pixelsPerMetre };
  }

  /** Moves the level by so many pixels. */
  pan(right: number, down: number) {
    const { width, height } = this.size.peek();
    this.lookAt(this.toMetres([width / 2 - right, height / 2 - down]));
  }

  /** Pans as little as brings a point this many pixels inside the edges. */
  reveal(point: readonly number[], inset = 40) {
    const [x, y] = this.toPixel(point);
    const { width, height } = this.size.peek();
    const short = (at: number, size: number) => Math.max(inset - at, 0) + Math.min(size - inset - at, 0);
    if (short(x, width) !== 0 || short(y, height) !== 0) this.pan(short(x, width), short(y, height));
  }

  /** What is at `about` stays there. */
  zoom(factor: number, about?: Pixel) {
    const { x, y, pixelsPerMetre } = this.pose.peek();
    const farthest = Math.min(this.fitted.peek().pixelsPerMetre / 8, 2);
    const next = Math.min(Math.max(pixelsPerMetre * factor, farthest), closest);
    const [fixedX, fixedY] = about ? this.toMetres(about) : [x, y];
    const share = pixelsPerMetre / next;
    this.lookAt([fixedX + (x - fixedX) * share, fixedY + (y - fixedY) * share], next);
  }
}

/** The least of 1, 2, 5, 10, 20 and so on, or their tenths, that is no less than `least`. */
export function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((digit) => digit * power >= least) ?? 10);
}
