// The path in the viewport: its line, its handles, and the clicks and drags that move them.
import { batch, signal } from "@preact/signals";
import type { Tool } from "../shell/plugin";
import { world } from "../state/level";
import type { Overlay, Pixel, Point, Screen, ViewPointer } from "../view/overlay";
import { font, paintLabel, textScale } from "../view/paint_figures";
import { paintIcon } from "../view/paint_things";
import { add, lifted, scaled } from "../view/space";
import { Button, ink, notify, palette, Segmented } from "../widgets";
import { floorNear, type Ability, type PathStep } from "./engine";
import { answer, clearPath, from, goal, observers, placeWhatIsLacking, placing, to } from "./question";

/** As the library draws them. */
export const abilityColours: Record<Ability, string> = {
  walk: palette.sky,
  crouch: palette.green,
  crawl: palette.green,
  jump: palette.yellow,
  link: palette.purple,
  custom: palette.purple,
  push: palette.orange,
  open: palette.orange,
  take: palette.orange,
};

/** An end, or the number of an observer. */
type Handle = "from" | "to" | number;

const handleRadius = () => 10 * textScale();
/** Where each was last painted. Two viewports share a camera, so either will do. */
const painted = new Map<Handle, Pixel>();
const hovered = signal<Handle | undefined>(undefined);
let dragged: Handle | undefined;

const handleAt = ({ pixel }: ViewPointer) => [...painted].findLast(([, at]) => Math.hypot(at[0] - pixel[0], at[1] - pixel[1]) <= handleRadius() + 3)?.[0];

/** A click on a wall in 3D means the floor at its foot. */
function floorAt({ point }: ViewPointer): Point | undefined {
  const open = world.peek()!;
  return (open.flat ? [0] : [0, 1.5, 3]).map((metres) => floorNear(open.world, lifted(point, -metres, open.up))).find(Boolean);
}

function put(handle: Handle, position: Point) {
  if (typeof handle === "number") observers.value = observers.peek().map((other, index) => (index === handle ? { ...other, position } : other));
  else (handle === "from" ? from : to).value = position;
}

function click(pointer: ViewPointer) {
  const [handle, floor, what] = [handleAt(pointer), floorAt(pointer), placing.peek()];
  if (typeof handle === "number" && what === "observer") observers.value = observers.peek().filter((_, index) => index !== handle);
  else if (handle !== undefined) return;
  else if (!floor) notify("There is no floor there.");
  else if (what === "observer") observers.value = [...observers.peek(), { position: floor }];
  else
    batch(() => {
      put(what, floor);
      if (what === "to") goal.value = "point";
      placeWhatIsLacking();
    });
}

function Options() {
  const options = [
    { value: "from", label: "Start" },
    { value: "to", label: "Goal" },
    { value: "observer", label: "Observer" },
  ] as const;
  return (
    <>
      <Segmented label="A click places" value={placing.value} options={options} onChange={(what) => (placing.value = what)} />
      <Button kind="quiet" icon="trash" disabled={!from.value && !to.value && observers.value.length === 0} onClick={clearPath}>
        Clear
      </Button>
    </>
  );
}

export const pathTool: Tool = {
  id: "path",
  title: "Path",
  icon: "path",
  key: "P",
  order: 90,
  workspaces: ["edit", "watch"],
  hint: () => (placing.value === "observer" ? "Click to add an observer, or on one to remove it." : "Click a start and a goal. Drag either to move it."),
  cursor: () => (hovered.value === undefined ? "crosshair" : "move"),
  Options,
  click,
  down: (pointer) => (dragged = handleAt(pointer)) !== undefined,
  move(pointer) {
    hovered.value = dragged ?? handleAt(pointer);
    const floor = dragged !== undefined && floorAt(pointer);
    if (floor) put(dragged!, floor);
  },
  up: () => (dragged = undefined),
  leave: () => (dragged = undefined),
};

function paintHandle(screen: Screen, handle: Handle, point: Point | undefined) {
  const at = point && screen.toPixel(point);
  if (!at) return;
  painted.set(handle, at);
  const { context } = screen;
  const isEnd = typeof handle !== "number";
  context.globalAlpha = screen.hides?.(point) ? 0.6 : 1;
  context.beginPath();
  context.arc(...at, handleRadius(), 0, 2 * Math.PI);
  context.fillStyle = isEnd ? ink.text : ink.ground;
  context.strokeStyle = isEnd ? ink.ground : palette.vermilion;
  context.lineWidth = 2;
  context.fill();
  context.stroke();
  if (isEnd) {
    Object.assign(context, { font: font(12, 700), textAlign: "center", textBaseline: "middle", fillStyle: ink.ground });
    context.fillText(handle === "from" ? "A" : "B", at[0], at[1] + 1);
  } else paintIcon(context, "eye", at, 1.5 * handleRadius(), ink.text);
  context.globalAlpha = 1;
}

function middleOf({ points }: PathStep): Point {
  const half = (points.length - 1) / 2;
  return scaled(add(points[Math.floor(half)], points[Math.ceil(half)]), 0.5);
}

/** Each step but a walk is named, unless that would write over another. */
function paintAbilities(screen: Screen, steps: readonly PathStep[]) {
  const taken: Pixel[] = [];
  for (const step of steps) {
    const at = step.ability !== "walk" && screen.toPixel(middleOf(step));
    if (!at || taken.some(([x, y]) => Math.abs(x - at[0]) < 40 * textScale() && Math.abs(y - at[1]) < 14 * textScale())) continue;
    taken.push(at);
    paintLabel(screen, step.ability, [at[0], at[1] - 13 * textScale()], ink.text, 12);
  }
}

export const pathOverlay: Overlay = {
  id: "path",
  order: 55,
  lineWidth: 3.5,
  sketch: () => answer.value.path?.sketch,
  annotate(screen) {
    painted.clear();
    paintAbilities(screen, answer.value.path?.steps ?? []);
    observers.value.forEach((observer, index) => paintHandle(screen, index, observer.position));
    paintHandle(screen, "from", from.value);
    if (goal.value === "point") paintHandle(screen, "to", to.value);
  },
};
