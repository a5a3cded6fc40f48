// Turns the mouse, fingers and keys on a 3D viewport into moves of its camera and calls of a tool.
import type { Figure, Pixel, ViewPointer } from "../view/overlay";
import { apart, arrows, ViewInput, type Drag, type ViewTarget } from "../view/view_input";
import { following, lens, moveTo, pan, size, turn } from "./camera";
import { zoomed } from "./lens";
import { figureAt, surfaceAt, voidAt } from "./picking";

export type SolidTarget = ViewTarget;

const degreesPerPixel = 0.3;

export class SolidInput extends ViewInput<SolidTarget, Pixel> {
  /** Those that were last drawn. */
  figures: readonly Figure[] = [];

  /** Over an agent it is at the agent's feet, but for the length of a drag. */
  protected pointer(pixel: Pixel, event: MouseEvent | KeyboardEvent, pressed: boolean): ViewPointer {
    const dragging = this.drag?.moved || this.holding.peek();
    const point = (dragging ? undefined : figureAt(pixel, this.figures)?.position) ?? surfaceAt(pixel) ?? voidAt(pixel);
    const keys = { shift: event.shiftKey && event instanceof MouseEvent, alt: event.altKey, mod: event.ctrlKey || event.metaKey };
    return { point, pixel, metresPerPixel: lens.peek().metresPerPixel(point), pane: this.target.pane, pressed, ...keys };
  }

  protected pixelAt(spot: Pixel) {
    return spot;
  }

  protected zoom(factor: number, pixel: Pixel) {
    const centred = following.peek() || this.target.keysCaptured;
    moveTo(zoomed(lens.peek().orbit, factor, centred ? undefined : (surfaceAt(pixel) ?? voidAt(pixel))));
  }

  protected moveCamera(last: Pixel, pixel: Pixel, other: Pixel | undefined, drag: Drag, event: PointerEvent) {
    const [right, down] = [pixel[0] - last[0], pixel[1] - last[1]];
    // A game keeps the camera on its player.
    if (this.target.keysCaptured) turn(-degreesPerPixel * right, degreesPerPixel * down);
    else if (other) {
      this.zoom(apart(pixel, other) / Math.max(apart(last, other), 1), other);
      pan(right / 2, down / 2);
    } else if (drag.left && !event.shiftKey) turn(-degreesPerPixel * right, degreesPerPixel * down);
    else pan(right, down);
  }

  protected steer(event: KeyboardEvent): boolean {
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
}
