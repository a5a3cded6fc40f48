// The contenders of a planner's choice: as a table of their terms, and on the map.
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { explain } from "../minds/engine";
import type { Overlay, Pixel, Point, Screen } from "../view/overlay";
import { font, paintLabel, textScale } from "../view/paint_figures";
import { ink } from "../widgets/palette";
import { figure, inputText } from "./answers";
import { askedIn, letterOf, type Choice, type Contender } from "./inspection";
import { perPane } from "./overlays";
import { subjectWords, termWords } from "./words";

/** The letter of the contender that the pointer or the focus is on. */
const pointedAt = signal("");
const pointing = (letter: string) => ({ onPointerEnter: () => (pointedAt.value = letter), onPointerLeave: () => (pointedAt.value = "") });

export function Scores({ choices, choice }: { choices: readonly Choice[]; choice: Choice }) {
  const { best, weighed, subject } = choice;
  const { title, plural } = subjectWords[subject];
  const used = best[0].terms.flatMap((_, place) => (best.some(({ terms }) => terms[place].value !== 0) ? [place] : []));
  const close = best.length > 1 && figure(best[0].score) === figure(best[1].score) && Math.abs(best[0].score) < 10;
  useEffect(() => () => void (pointedAt.value = ""), []);
  const cell = (one: Contender) => ({ class: one.chosen ? "chosen" : undefined, ...pointing(letterOf(choices, one)) });
  return (
    <table class="scores number" aria-label={title}>
      <caption>
        <strong>{title}</strong>{" "}
        <span class="note">
          {best.length} of {weighed.toLocaleString("en")} {plural}
        </span>
      </caption>
      <thead>
        <tr>
          <td />
          {best.map((one, column) => (
            <th key={column} scope="col" title={one.room} {...cell(one)}>
              <span class="letter">{letterOf(choices, one)}</span>
              {one.chosen && <span class="unseen">, chosen</span>}
              {one.barred && <small>{one.barred}</small>}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {used.map((place) => (
          <tr key={place}>
            <th scope="row" title={termWords[best[0].terms[place].name].about}>
              {termWords[best[0].terms[place].name].label}
            </th>
            {best.map((one, column) => (
              <td key={column} {...cell(one)}>
                {one.terms[place].value !== undefined && <span>{figure(one.terms[place].value)}</span>}
                <small>{inputText(one.terms[place])}</small>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">Score</th>
          {best.map((one, column) => (
            <td key={column} {...cell(one)}>
              {close ? one.score.toFixed(3).replace("-", "−") : figure(one.score)}
            </td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}

/** Without its start, which would lie over the agent. */
function wayBeyond(way: readonly Point[], [x, y, z]: Point) {
  const clear = 0.8; // Metres.
  return way.slice(Math.max(way.findIndex((point) => Math.hypot(point[0] - x, point[1] - y, point[2] - z) > clear), 0));
}

function paintWay({ context, toPixel }: Screen, way: readonly Point[], bold: boolean) {
  context.beginPath();
  let joined = false;
  for (const point of way) {
    const pixel = toPixel(point);
    if (pixel) context[joined ? "lineTo" : "moveTo"](...pixel);
    joined = pixel !== undefined;
  }
  context.lineJoin = "round";
  context.setLineDash(bold ? [] : [3, 4]);
  context.lineWidth = bold ? 2.5 : 1.25;
  context.strokeStyle = bold ? ink.text : ink.dim;
  context.stroke();
  context.setLineDash([]);
}

/** The chosen one is filled, and the others are hollow. */
function paintLetter({ context }: Screen, letter: string, [x, y]: Pixel, chosen: boolean) {
  const half = (letter === pointedAt.value ? 12 : 8.5) * textScale();
  context.beginPath();
  context.roundRect(x - half, y - half, 2 * half, 2 * half, 3);
  context.fillStyle = chosen ? ink.text : ink.panel;
  context.strokeStyle = chosen ? ink.ground : ink.dim;
  context.lineWidth = 1.5;
  context.fill();
  context.stroke();
  context.font = font(11, 700);
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.fillStyle = chosen ? ink.ground : ink.text;
  context.fillText(letter, x, y + 0.5);
}

export const decisionIn = perPane((run, pane) => {
  const asked = askedIn(pane);
  return asked?.minded ? explain(run.id, asked.actor.id) : undefined;
});

/** The places that a mind's best actions are about, one label for each place. */
function paintTargets(screen: Screen) {
  const mostLabels = 5;
  const options = (decisionIn(screen.pane)?.options ?? []).filter(({ position, score, barred }) => position && score > 0 && !barred);
  const taken: Pixel[] = [];
  for (const option of options.sort((a, b) => Number(b.chosen) - Number(a.chosen) || b.score - a.score).slice(0, mostLabels)) {
    const pixel = screen.toPixel(option.position!);
    if (!pixel) continue;
    const line = taken.filter(([x, y]) => Math.abs(x - pixel[0]) < 60 && Math.abs(y - pixel[1]) < 14).length;
    taken.push(pixel);
    const { context } = screen;
    context.lineWidth = option.chosen ? 2 : 1;
    context.strokeStyle = option.chosen ? ink.text : ink.dim;
    context.strokeRect(pixel[0] - 11, pixel[1] - 11, 22, 22);
    paintLabel(screen, `${option.action.replaceAll("_", " ")} ${option.score.toFixed(2)}`, [pixel[0], pixel[1] - (20 + 13 * line) * textScale()], option.chosen ? ink.text : ink.dim);
  }
}

export const contenders: Overlay = {
  id: "watch.contenders",
  order: 38,
  annotate(screen) {
    const asked = askedIn(screen.pane);
    if (!asked) return;
    const all = asked.choices.flatMap(({ best }) => best).reverse();
    const isPointedAt = (one: Contender) => letterOf(asked.choices, one) === pointedAt.value;
    // The chosen way is the route, which is drawn already.
    for (const one of all) if (!one.chosen || isPointedAt(one)) paintWay(screen, wayBeyond(one.way, asked.actor.position), isPointedAt(one));
    for (const one of [...all, ...all.filter(isPointedAt)]) {
      const pixel = screen.toPixel(one.position);
      if (pixel) paintLetter(screen, letterOf(asked.choices, one), pixel, one.chosen);
    }
    paintTargets(screen);
  },
};
