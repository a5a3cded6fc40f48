// What both viewports make of the mouse, fingers and keys: clicks, drags and a crosshair for a tool.
import { signal } from "@preact/signals";
import type { Pixel, Pointing, ViewPointer } from "./overlay";

export interface ViewTarget {
  pane: number;
  pointing?: Pointing;
  /** A game has the keyboard. */
  keysCaptured?: boolean;
  /** Where the pointer or the crosshair is, or nothing once it has left. */
  onHover?(pointer: ViewPointer | undefined): void;
}

export interface Drag {
  start: Pixel;
  moved: boolean;
  byTool: boolean;
  left: boolean;
}

const slack = 4; // Pixels that a click may move.
export const arrows: Record<string, Pixel> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
export const apart = (a: Pixel, b: Pixel) => Math.hypot(a[0] - b[0], a[1] - b[1]);

function pixelOf(event: MouseEvent): Pixel {
  const { left, top } = (event.currentTarget as HTMLElement).getBoundingClientRect();
  return [event.clientX - left, event.clientY - top];
}

/** `Spot` is how a viewport notes where its crosshair is. */
export abstract class ViewInput<Target extends ViewTarget, Spot> {
  /** While the keyboard is pointing. */
  readonly crosshair = signal<Spot | undefined>(undefined);
  /** The crosshair's button is down. */
  readonly holding = signal(false);
  /** A drag is moving the camera. */
  readonly moving = signal(false);
  protected drag?: Drag;
  private readonly touching = new Map<number, Pixel>();

  constructor(public target: Target) {}

  protected abstract pointer(pixel: Pixel, event: MouseEvent | KeyboardEvent, pressed: boolean): ViewPointer;
  protected abstract pixelAt(spot: Spot): Pixel;
  protected abstract zoom(factor: number, pixel: Pixel): void;
  /** A drag has gone from `last` to `pixel`. `other` is where a second finger is. */
  protected abstract moveCamera(last: Pixel, pixel: Pixel, other: Pixel | undefined, drag: Drag, event: PointerEvent): void;
  /** Whether it has used the key. */
  protected abstract steer(event: KeyboardEvent): boolean;
  protected beforePress?(): void;

  /** For the viewport's element. */
  handlers() {
    const { onPointerDown, onPointerMove, onPointerUp, onPointerLeave, onDblClick, onWheel, onKeyDown, onBlur } = this;
    const onContextMenu = (event: Event) => event.preventDefault();
    return { onPointerDown, onPointerMove, onPointerUp, onPointerCancel: onPointerUp, onPointerLeave, onDblClick, onWheel, onKeyDown, onBlur, onContextMenu };
  }

  protected hover(pointer: ViewPointer) {
    this.target.pointing?.move?.(pointer);
    this.target.onHover?.(pointer);
  }

  private readonly onPointerDown = (event: PointerEvent) => {
    const pixel = pixelOf(event);
    this.beforePress?.();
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

  private readonly onPointerMove = (event: PointerEvent) => {
    const pixel = pixelOf(event);
    const { drag } = this;
    const last = this.touching.get(event.pointerId);
    if (drag && last) drag.moved ||= apart(pixel, drag.start) > slack;
    if (!drag || !last || drag.byTool) return this.hover(this.pointer(pixel, event, drag !== undefined));
    if (!drag.moved) return;
    const other = [...this.touching].find(([id]) => id !== event.pointerId)?.[1];
    this.touching.set(event.pointerId, pixel);
    this.moving.value = true;
    this.moveCamera(last, pixel, other, drag, event);
  };

  private readonly onPointerUp = (event: PointerEvent) => {
    this.touching.delete(event.pointerId);
    const { drag } = this;
    if (!drag || this.touching.size > 0) return;
    const pointer = this.pointer(pixelOf(event), event, false);
    this.drag = undefined;
    this.moving.value = false;
    if (drag.byTool) this.target.pointing?.up?.(pointer);
    if (drag.left && !drag.moved && event.type === "pointerup") this.target.pointing?.click?.(pointer);
  };

  private readonly onPointerLeave = () => {
    this.target.pointing?.out?.();
    this.target.onHover?.(undefined);
  };

  private readonly onDblClick = (event: MouseEvent) => this.target.pointing?.doubleClick?.(this.pointer(pixelOf(event), event, false));

  private readonly onWheel = (event: WheelEvent) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A pinch on a touchpad comes as a small turn of the wheel with Ctrl.
    this.zoom(Math.exp(-(event.ctrlKey && Math.abs(pixels) < 50 ? 0.01 : 0.0015) * pixels), pixelOf(event));
  };

  private readonly onKeyDown = (event: KeyboardEvent) => {
    if (this.target.pointing?.keyDown?.(event) || (!this.target.keysCaptured && this.steer(event))) event.preventDefault();
  };

  private readonly onBlur = (event: FocusEvent) => {
    const at = this.crosshair.peek();
    if (at && this.holding.peek()) this.press(new KeyboardEvent(event.type), at);
    this.crosshair.value = undefined;
  };

  /** Enter clicks, or lets go. Shift and Enter holds the button down, for a drag. */
  protected press(event: KeyboardEvent, at: Spot) {
    const { pointing } = this.target;
    const pointer = (pressed: boolean) => this.pointer(this.pixelAt(at), event, pressed);
    if (this.holding.peek()) {
      pointing?.up?.(pointer(false));
      this.holding.value = false;
      return;
    }
    const taken = pointing?.down !== undefined && pointing.down(pointer(true)) !== false;
    this.holding.value = taken && event.shiftKey;
    if (this.holding.peek()) return;
    if (taken) pointing?.up?.(pointer(false));
    pointing?.click?.(pointer(false));
  }
}
