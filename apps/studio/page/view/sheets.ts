// A flat viewport is four canvases, one over another, so that what seldom changes is seldom painted.
import { storeyAt } from "../engine/level_json";
import type { Camera } from "./camera";
import type { Overlay, Plan } from "./overlay";
import { paintFigure } from "./paint_figures";
import { paintSketch } from "./paint_sketch";

export const sheets = ["ground", "fields", "walls", "agents"] as const;
export type Sheet = (typeof sheets)[number];

const orderOf = (overlay: Overlay) => overlay.order ?? 60;

function sheetOf(overlay: Overlay): Sheet {
  const order = orderOf(overlay);
  if (overlay.still && order < 40) return order < 10 ? "ground" : "walls";
  return order < 20 ? "fields" : "agents";
}

export interface Scene {
  camera: Camera;
  pane: number;
  storey: number;
  storeys: readonly number[];
  /** Device pixels for each CSS pixel. */
  ratio: number;
  overlays: readonly Overlay[];
}

function planOn(context: CanvasRenderingContext2D, { camera, pane, storey, storeys }: Scene): Plan {
  const { pixelsPerMetre } = camera.pose.value;
  return {
    context,
    ...camera.size.value,
    pane,
    pixelsPerMetre,
    storey,
    shows: (height) => storeys.length < 2 || storeyAt(storeys, height) === storey,
    toPixel: (point) => camera.toPixel(point),
    toMetres: (pixel) => camera.toMetres(pixel),
    inMetres(paint) {
      context.save();
      context.translate(...camera.toPixel([0, 0]));
      context.scale(pixelsPerMetre, pixelsPerMetre * camera.down.value);
      paint();
      context.restore();
    },
  };
}

function paintOverlay(plan: Plan, overlay: Overlay, down: number) {
  const sketch = overlay.sketch?.(plan.pane);
  if (sketch) paintSketch(plan, sketch, overlay.lineWidth);
  overlay.paint?.(plan);
  for (const figure of overlay.figures?.(plan.pane) ?? []) {
    if (!plan.shows(figure.position[2])) continue;
    const size = (figure.radius ?? 0.35) * plan.pixelsPerMetre;
    paintFigure(plan, figure, plan.toPixel(figure.position), (down * figure.heading * Math.PI) / 180, size);
  }
}

export function paintSheet(canvas: HTMLCanvasElement, sheet: Sheet, scene: Scene) {
  const { width, height } = scene.camera.size.value;
  const [across, high] = [width, height].map((length) => Math.max(Math.round(length * scene.ratio), 1));
  if (canvas.width !== across || canvas.height !== high) [canvas.width, canvas.height] = [across, high];
  const context = canvas.getContext("2d")!;
  context.setTransform(across / width, 0, 0, high / height, 0, 0);
  context.clearRect(0, 0, width, height);
  context.lineCap = context.lineJoin = "round";

  const plan = planOn(context, scene);
  const apart = (paint: () => void) => {
    context.save();
    try {
      paint();
    } finally {
      context.restore();
    }
  };
  const overlays = [...scene.overlays].sort((a, b) => orderOf(a) - orderOf(b));
  for (const overlay of overlays) if (sheetOf(overlay) === sheet) apart(() => paintOverlay(plan, overlay, scene.camera.down.value));
  if (sheet !== "agents") return;
  const screen = { ...plan, toPixel: (point: readonly number[]) => (plan.shows(point[2]) ? plan.toPixel(point) : undefined) };
  for (const overlay of overlays) apart(() => overlay.annotate?.(screen));
}
