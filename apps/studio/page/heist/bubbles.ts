// Paints what guards say, on any viewport.
import type { Actor, Frame } from "../run/types";
import type { Pixel, Screen } from "../view/overlay";
import { font, textScale } from "../view/paint_figures";
import { ink } from "../widgets/palette";
import { layBubbles, type Box } from "./bubble_layout";

const mostLines = 4;
const mostBubbles = 12;
/** Seconds that a bubble outlasts its line, so that one that was cut off can be read, and a question beside its answer. */
const linger = 1.2;
const paper = "#f4f1e8";

/** Breaks at spaces, or within a word that is too long. What is left over becomes an ellipsis. */
function wrap(context: CanvasRenderingContext2D, text: string, width: number): string[] {
  const fits = (line: string) => context.measureText(line).width <= width;
  const lines = [""];
  for (const word of text.trim().split(/(?=\s)/)) {
    for (const piece of fits(word) ? [word] : word) {
      if (fits(lines[lines.length - 1] + piece)) lines[lines.length - 1] += piece;
      else if (lines.push(piece.trimStart()) > mostLines) return [...lines.slice(0, mostLines - 1), `${lines[mostLines - 1]}…`];
    }
  }
  return lines;
}

function paintTail(context: CanvasRenderingContext2D, box: Box, [x, y]: Pixel, short: number) {
  const half = 5 * textScale();
  const root = Math.min(Math.max(x, box.left + 2.4 * half), box.left + box.width - 2.4 * half);
  const edge = y > box.top + box.height / 2 ? box.top + box.height - 1 : box.top + 1;
  const share = Math.max(1 - short / Math.hypot(x - root, y - edge), 0);
  context.beginPath();
  context.moveTo(root - half, edge);
  context.lineTo(root + (x - root) * share, edge + (y - edge) * share);
  context.lineTo(root + half, edge);
  context.fill();
}

interface Said {
  text: string;
  /** Of the run, when it was last being said. */
  time: number;
  scale: number;
  lines: string[];
  place?: number;
}

/** Keep one for each viewport: it remembers where its bubbles were. */
export class Bubbles {
  /** By speaker, the oldest first. */
  private readonly said = new Map<number, Said>();

  /** `headroom` is the pixels at the top that something else covers. */
  paint(screen: Screen, { actors, time }: Frame, headOf: (actor: Actor) => Pixel | undefined, headroom = 0) {
    const { context, width, height } = screen;
    const scale = textScale();
    const [padding, leading, clearance] = [7 * scale, 16 * scale, 24 * scale];
    context.font = font(12);
    const heads = new Map<number, Pixel>();
    for (const actor of actors) {
      const head = headOf(actor);
      const shown = head !== undefined && head[0] >= 0 && head[0] <= width && head[1] >= 0 && head[1] <= height;
      if (shown) heads.set(actor.id, head);
      if (!shown || !actor.bark) continue;
      const before = this.said.get(actor.id);
      if (before?.text === actor.bark && before.scale === scale) before.time = time;
      else this.said.set(actor.id, { text: actor.bark, time, scale, lines: wrap(context, actor.bark, Math.min(190 * scale, width / 2)) });
    }
    for (const [id, said] of this.said) if (!heads.has(id) || time < said.time || time > said.time + linger) this.said.delete(id);

    const speakers = [...this.said].slice(0, mostBubbles).map(([id, said]) => ({
      said,
      anchor: heads.get(id)!,
      width: Math.max(...said.lines.map((line) => context.measureText(line).width), 12 * scale) + 2 * padding,
      height: said.lines.length * leading + padding,
      last: said.place,
    }));
    const figures = [...heads.values()].map(([x, y]) => ({ left: x - 10 * scale, top: y - 10 * scale, width: 20 * scale, height: 20 * scale }));
    const laid = layBubbles(speakers, figures, clearance, { left: 0, top: headroom, width, height: height - headroom });

    // Every tail lies under every bubble.
    context.fillStyle = paper;
    laid.forEach((one, index) => one && paintTail(context, one.box, speakers[index].anchor, 14 * scale));
    context.textAlign = "center";
    context.textBaseline = "middle";
    laid.forEach((one, index) => {
      const { said } = speakers[index];
      said.place = one?.place;
      if (!one) return;
      const { left, top, width, height } = one.box;
      context.fillStyle = paper;
      context.beginPath();
      context.roundRect(left, top, width, height, padding);
      context.fill();
      context.fillStyle = ink.ground;
      said.lines.forEach((line, row) => context.fillText(line, left + width / 2, top + padding / 2 + (row + 0.54) * leading));
    });
  }
}
