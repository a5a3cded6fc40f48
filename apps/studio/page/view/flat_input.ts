// Turns the mouse, fingers and keys on a flat viewport into moves of its camera and calls of a tool.
import { signal } from "@preact/signals";
import { roundStep, type Camera } from "./camera";
import type { Pixel, Pointing, ViewPointer } from "./overlay";

export interface InputTarget {
  camera: Camera;
  pane: number;
  storey: number;
  pointing?: Pointing;
  /** A game has the keyboard. */
  keysCaptured?: boolean;
  /** Where the pointer or the crosshair is, or nothing once it has left. */
  onHover?(pointer: ViewPointer | undefined): void;
}

const slack = 4; // Pixels that a click may move.
const arrows: Record<string, Pixel> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const apart = (a: Pixel, b: Pixel) => Math.hypot(a[0] - b[0], a[1] - b[1]);

function pixelOf(event: MouseEvent): Pixel {
  const { left, top } = (event.currentTarget as HTMLElement).getBoundingClientRect();
  return [event.clientX - left, event.clientY - top];
}

export class FlatInput {
  /** In metres, while the keyboard is pointing. */
  readonly crosshair = signal<readonly [number, number] | undefined>(undefined);
  /** The crosshair's button is down. */
  readonly holding = signal(false);
  readonly panning = signal(false);
  private drag?: { start: Pixel; moved: boolean; byTool: boolean; left: boolean };
  private readonly touching = new Map<number, Pixel>();

  constructor(public target: InputTarget) {}

  private pointer(pixel: Pixel, event: MouseEvent | KeyboardEvent, pressed: boolean): ViewPointer {
    const { camera, pane, storey } = this.target;
    const byKey = event instanceof KeyboardEvent;
    const [x, y] = (byKey && this.crosshair.peek()) || camera.toMetres(pixel);
    const metresPerPixel = 1 / camera.pose.peek().pixelsPerMetre;
    const keys = { shift: event.shiftKey && !byKey, alt: event.altKey, mod: event.ctrlKey || event.metaKey };
    return { point: [x, y, storey], pixel, metresPerPixel, pane, pressed, ...keys };
  }

  readonly onPointerDown = (event: PointerEvent) => {
    const pixel = pixelOf(event);
    const element = event.currentTarget as HTMLElement;
    // What is half typed in a field counts for the item that it shows, before this press selects another.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    element.setPointerCapture(event.pointerId);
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
    const { camera, pointing, onHover } = this.target;
    const last = this.touching.get(event.pointerId);
    if (last && this.drag) {
      this.drag.moved ||= apart(pixel, this.drag.start) > slack;
      if (!this.drag.byTool) {
        if (!this.drag.moved) return;
        const other = [...this.touching].find(([id]) => id !== event.pointerId)?.[1];
        if (other) camera.zoom(apart(pixel, other) / Math.max(apart(last, other), 1), other);
        else camera.pan(pixel[0] - last[0], pixel[1] - last[1]);
        this.panning.value = true;
        this.touching.set(event.pointerId, pixel);
        return;
      }
    }
    const pointer = this.pointer(pixel, event, this.drag !== undefined);
    pointing?.move?.(pointer);
    onHover?.(pointer);
  };

  readonly onPointerUp = (event: PointerEvent) => {
    this.touching.delete(event.pointerId);
    const { drag } = this;
    if (!drag || this.touching.size > 0) return;
    this.drag = undefined;
    this.panning.value = false;
    const pointer = this.pointer(pixelOf(event), event, false);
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
    const rate = event.ctrlKey && Math.abs(pixels) < 50 ? 0.01 : 0.0015;
    this.target.camera.zoom(Math.exp(-rate * pixels), pixelOf(event));
  };

  readonly onKeyDown = (event: KeyboardEvent) => {
    if (this.target.pointing?.keyDown?.(event) || (!this.target.keysCaptured && this.steer(event))) event.preventDefault();
  };

  readonly onBlur = (event: FocusEvent) => {
    const at = this.crosshair.peek();
    if (at && this.holding.peek()) this.press(new KeyboardEvent(event.type, { shiftKey: true }), at);
    this.crosshair.value = undefined;
  };

  private steer(event: KeyboardEvent): boolean {
    const { camera, pointing, onHover } = this.target;
    const at = this.crosshair.peek();
    if (event.key === "Enter" && at && !event.ctrlKey && !event.metaKey) {
      this.press(event, at);
      return true;
    }
    const arrow = arrows[event.key];
    if (!arrow || event.altKey) return false;
    if (event.ctrlKey || event.metaKey || !pointing) {
      camera.pan(-60 * arrow[0], -60 * arrow[1]);
      return true;
    }
    const pose = camera.pose.peek();
    const step = roundStep(7 / pose.pixelsPerMetre);
    const steps = at ? (event.shiftKey ? 5 : 1) : 0;
    const [x, y] = at ?? [pose.x, pose.y];
    const next = [(Math.round(x / step) + steps * arrow[0]) * step, (Math.round(y / step) + steps * arrow[1] * camera.down.peek()) * step] as const;
    this.crosshair.value = next;
    camera.reveal(next, 20);
    const pointer = this.pointer(camera.toPixel(next), event, this.holding.peek());
    pointing.move?.(pointer);
    onHover?.(pointer);
    return true;
  }

  /** Enter clicks, or lets go. Shift and Enter holds the button down, for a drag. */
  private press(event: KeyboardEvent, at: readonly number[]) {
    const { camera, pointing } = this.target;
    const pointer = (pressed: boolean) => this.pointer(camera.toPixel(at), event, pressed);
    if (this.holding.peek()) {
      this.holding.value = false;
      pointing?.up?.(pointer(false));
      return;
    }
    const taken = pointing?.down !== undefined && pointing.down(pointer(true)) !== false;
    if (taken && event.shiftKey) {
      this.holding.value = true;
      return;
    }
    if (taken) pointing?.up?.(pointer(false));
    pointing?.click?.(pointer(false));
  }
}
