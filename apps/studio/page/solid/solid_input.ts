// Turns the mouse, fingers and keys on a 3D viewport into moves of its camera and calls of a tool.
import { signal } from "@preact/signals";
import type { InputTarget } from "../view/flat_input";
import type { Figure, Pixel, ViewPointer } from "../view/overlay";
import { following, lens, moveTo, pan, size, turn } from "./camera";
import { zoomed } from "./lens";
import { figureAt, surfaceAt, voidAt } from "./picking";

export type SolidTarget = Omit<InputTarget, "camera" | "storey">;

const slack = 4; // Pixels that a click may move.
const degreesPerPixel = 0.3;
const arrows: Record<string, Pixel> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const apart = (a: Pixel, b: Pixel) => Math.hypot(a[0] - b[0], a[1] - b[1]);

function pixelOf(event: MouseEvent): Pixel {
  const { left, top } = (event.currentTarget as HTMLElement).getBoundingClientRect();
  return [event.clientX - left, event.clientY - top];
}

export class SolidInput {
  /** While the keyboard is pointing. */
  readonly crosshair = signal<Pixel | undefined>(undefined);
  /** The crosshair's button is down. */
  readonly holding = signal(false);
  readonly moving = signal(false);
  /** Those that were last drawn. */
  figures: readonly Figure[] = [];
  private drag?: { start: Pixel; moved: boolean; byTool: boolean; left: boolean };
  private readonly touching = new Map<number, Pixel>();

  constructor(public target: SolidTarget) {}

  /** Over an agent it is at the agent's feet, but for the length of a drag. */
  private pointer(pixel: Pixel, event: MouseEvent | KeyboardEvent, pressed: boolean): ViewPointer {
    const dragging = this.drag?.moved || this.holding.peek();
    const point = (dragging ? undefined : figureAt(pixel, this.figures)?.position) ?? surfaceAt(pixel) ?? voidAt(pixel);
    const keys = { shift: event.shiftKey && event instanceof MouseEvent, alt: event.altKey, mod: event.ctrlKey || event.metaKey };
    return { point, pixel, metresPerPixel: lens.peek().metresPerPixel(point), pane: this.target.pane, pressed, ...keys };
  }

  private hover(pointer: ViewPointer) {
    this.target.pointing?.move?.(pointer);
    this.target.onHover?.(pointer);
  }

  private zoom(factor: number, pixel: Pixel) {
    const centred = following.peek() || this.target.keysCaptured;
    moveTo(zoomed(lens.peek().orbit, factor, centred ? undefined : (surfaceAt(pixel) ?? voidAt(pixel))));
  }

  readonly onPointerDown = (event: PointerEvent) => {
    const pixel = pixelOf(event);
    (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
    this.crosshair.value = undefined;
    this.holding.value = false;
    this.touching.set(event.pointerId, pixel);
    if (this.drag) return;
    const { pointing } = this.target;
    const left = event.button === 0;
    const byTool = left && pointing?.down !== undefined && pointing.down(this.pointer(pixel, event, true)) !== false;
    this.drag = { start: pixel, moved: false, byTool, left };
  };

  readonly onPointerMove = (event: PointerEvent) => {
    const pixel = pixelOf(event);
    const { drag } = this;
    const last = this.touching.get(event.pointerId);
    if (drag) drag.moved ||= apart(pixel, drag.start) > slack;
    if (!drag || !last || drag.byTool) return this.hover(this.pointer(pixel, event, drag !== undefined));
    if (!drag.moved) return;
    const [right, down] = [pixel[0] - last[0], pixel[1] - last[1]];
    const other = [...this.touching].find(([id]) => id !== event.pointerId)?.[1];
    this.touching.set(event.pointerId, pixel);
    this.moving.value = true;
    // A game keeps the camera on its player.
    if (this.target.keysCaptured) turn(-degreesPerPixel * right, degreesPerPixel * down);
    else if (other) {
      this.zoom(apart(pixel, other) / Math.max(apart(last, other), 1), other);
      pan(right / 2, down / 2);
    } else if (drag.left && !event.shiftKey) turn(-degreesPerPixel * right, degreesPerPixel * down);
    else pan(right, down);
  };

  readonly onPointerUp = (event: PointerEvent) => {
    this.touching.delete(event.pointerId);
    const { drag } = this;
    if (!drag || this.touching.size > 0) return;
    const pointer = this.pointer(pixelOf(event), event, false);
    this.drag = undefined;
    this.moving.value = false;
    if (drag.byTool) this.target.pointing?.up?.(pointer);
    if (drag.left && !drag.moved && event.type === "pointerup") this.target.pointing?.click?.(pointer);
  };

  readonly onPointerLeave = () => {
    this.target.pointing?.out?.();
    this.target.onHover?.(undefined);
  };

  readonly onDblClick = (event: MouseEvent) => this.target.pointing?.doubleClick?.(this.pointer(pixelOf(event), event, false));

  readonly onWheel = (event: WheelEvent) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A pinch on a touchpad comes as a small turn of the wheel with Ctrl.
    this.zoom(Math.exp(-(event.ctrlKey && Math.abs(pixels) < 50 ? 0.01 : 0.0015) * pixels), pixelOf(event));
  };

  readonly onKeyDown = (event: KeyboardEvent) => {
    if (this.target.pointing?.keyDown?.(event) || (!this.target.keysCaptured && this.steer(event))) event.preventDefault();
  };

  readonly onBlur = (event: FocusEvent) => {
    const at = this.crosshair.peek();
    if (at && this.holding.peek()) this.press(new KeyboardEvent(event.type), at);
    this.crosshair.value = undefined;
  };

  private steer(event: KeyboardEvent): boolean {
    const at = this.crosshair.peek();
    const mod = event.ctrlKey || event.metaKey;
    const arrow = arrows[event.key];
    if (event.key === "Enter" && at && !mod) this.press(event, at);
    else if (!arrow || event.altKey) return false;
    else if (mod) pan(-60 * arrow[0], -60 * arrow[1]);
    else if (event.shiftKey || !this.target.pointing) turn(15 * arrow[0], -10 * arrow[1]);
    else {
      const { width, height } = size.peek();
      const step = (pixels: number, way: number, most: number) => Math.min(Math.max(pixels + 10 * way, 0), most);
      const next: Pixel = at ? [step(at[0], arrow[0], width), step(at[1], arrow[1], height)] : [width / 2, height / 2];
      this.crosshair.value = next;
      this.hover(this.pointer(next, event, this.holding.peek()));
    }
    return true;
  }

  /** Enter clicks, or lets go. Shift and Enter holds the button down, for a drag. */
  private press(event: KeyboardEvent, at: Pixel) {
    const { pointing } = this.target;
    if (this.holding.peek()) {
      pointing?.up?.(this.pointer(at, event, false));
      this.holding.value = false;
      return;
    }
    const taken = pointing?.down !== undefined && pointing.down(this.pointer(at, event, true)) !== false;
    this.holding.value = taken && event.shiftKey;
    if (this.holding.peek()) return;
    if (taken) pointing?.up?.(this.pointer(at, event, false));
    pointing?.click?.(this.pointer(at, event, false));
  }
}
