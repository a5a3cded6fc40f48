// Turns the mouse, fingers and keys on a flat viewport into moves of its camera and calls of a tool.
import { roundStep, type Camera } from "./camera";
import type { Pixel, ViewPointer } from "./overlay";
import { apart, arrows, ViewInput, type ViewTarget } from "./view_input";

export interface InputTarget extends ViewTarget {
  camera: Camera;
  storey: number;
}

/** Its crosshair is in metres. */
export class FlatInput extends ViewInput<InputTarget, readonly [number, number]> {
  protected pointer(pixel: Pixel, event: MouseEvent | KeyboardEvent, pressed: boolean): ViewPointer {
    const { camera, pane, storey } = this.target;
    const byKey = event instanceof KeyboardEvent;
    const [x, y] = (byKey && this.crosshair.peek()) || camera.toMetres(pixel);
    const metresPerPixel = 1 / camera.pose.peek().pixelsPerMetre;
    const keys = { shift: event.shiftKey && !byKey, alt: event.altKey, mod: event.ctrlKey || event.metaKey };
    return { point: [x, y, storey], pixel, metresPerPixel, pane, pressed, ...keys };
  }

  protected pixelAt(spot: readonly [number, number]) {
    return this.target.camera.toPixel(spot);
  }

  /** What is half typed in a field counts for the item that it shows, before this press selects another. */
  protected override beforePress() {
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  }

  protected zoom(factor: number, pixel: Pixel) {
    this.target.camera.zoom(factor, pixel);
  }

  protected moveCamera(last: Pixel, pixel: Pixel, other: Pixel | undefined) {
    if (other) this.zoom(apart(pixel, other) / Math.max(apart(last, other), 1), other);
    else this.target.camera.pan(pixel[0] - last[0], pixel[1] - last[1]);
  }

  protected steer(event: KeyboardEvent): boolean {
    const { camera, pointing } = this.target;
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
    this.hover(this.pointer(camera.toPixel(next), event, this.holding.peek()));
    return true;
  }
}
