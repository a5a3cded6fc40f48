// The flat canvas over a 3D viewport: agents' marks and names, and whatever overlays write.
import type { Figure, Point, Screen } from "../view/overlay";
import { paintLabel, textScale } from "../view/paint_figures";
import { heightOf, length, lifted, subtract } from "../view/space";
import { ink, palette } from "../widgets/palette";
import type { Shot } from "./stage";
import { upFigure } from "./stature";

function paintWords(screen: Screen, figure: Figure, { lens }: Shot) {
  const [feet, head] = [lens.toPixel(figure.position), lens.toPixel(upFigure(figure, lens, 1))];
  if (!feet || !head) return;
  const line = 13 * textScale();
  const beside = figure.mark && figure.badge ? 0.6 * line : 0;
  if (figure.mark) paintLabel(screen, figure.mark, [head[0] - beside, head[1] - 0.7 * line], ink.text, 12);
  if (figure.badge) paintLabel(screen, figure.badge, [head[0] + beside, head[1] - 0.8 * line], palette.yellow, 16);
  if (figure.label) paintLabel(screen, figure.label, [feet[0], feet[1] + 1.3 * line]);
}

export function paintScreen(canvas: HTMLCanvasElement, shot: Shot) {
  const { lens, cutaway, scenery, ratio } = shot;
  const { width, height } = lens;
  const [across, high] = [width, height].map((pixels) => Math.max(Math.round(pixels * ratio), 1));
  if (canvas.width !== across || canvas.height !== high) [canvas.width, canvas.height] = [across, high];
  const context = canvas.getContext("2d")!;
  context.setTransform(across / width, 0, 0, high / height, 0, 0);
  context.clearRect(0, 0, width, height);
  context.lineCap = context.lineJoin = "round";
  const screen: Screen = {
    context,
    width,
    height,
    pane: shot.pane,
    toPixel: (point) => (heightOf(point, lens.up) > cutaway.height ? undefined : lens.toPixel(point)),
    hides(point: Point) {
      const slack = 0.3; // Metres, so that the floor does not hide what lies on it.
      const way = subtract(lifted(point, slack, lens.up), lens.eye);
      return scenery.triangles.hit({ from: lens.eye, way }, cutaway, 1 - slack / length(way)) !== undefined;
    },
  };
  const words = { id: "solid.words", order: 40, annotate: () => shot.figures.forEach((figure) => paintWords(screen, figure, shot)) };
  for (const overlay of [words, ...shot.overlays].sort((a, b) => (a.order ?? 60) - (b.order ?? 60))) {
    context.save();
    try {
      overlay.annotate?.(screen);
    } finally {
      context.restore();
    }
  }
}
