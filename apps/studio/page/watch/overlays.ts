// Draws the runs: their layers and their agents.
import { computed, type ReadonlySignal } from "@preact/signals";
import { callForBytes } from "../engine/bridge";
import { readSketch, type Sketch } from "../engine/sketch";
import { playing, runIn, selectedActor } from "../run/clock";
import type { Run } from "../run/run";
import { world } from "../state/level";
import { workspace } from "../state/view";
import type { Overlay } from "../view/overlay";
import { drawnLayers, pheromone, type Layer } from "./layers";
import { figureOf } from "./looks";

/** One value for each pane, which is worked out again only when a signal that it read changes. */
export function perPane<T>(make: (run: Run, pane: number) => T): (pane: number) => T | undefined {
  const values: ReadonlySignal<T | undefined>[] = [0, 1].map((pane) =>
    computed(() => {
      const run = runIn(pane);
      return run && make(run, pane);
    }),
  );
  return (pane) => values[pane].value;
}

const shownAsked = () => (workspace.value === "play" || workspace.value === "edit" ? null : selectedActor.value);
const among = (...ids: Layer["id"][]) => ids.filter((id) => drawnLayers.value.includes(id));
const sketchOf = (name: string, run: Run, request: object): Sketch => readSketch(callForBytes(name, { run: run.id, ...request }).bytes);

/** Metres along a field's squares: a few thousand of them, however large the level is. */
const cell = computed(() => {
  const { low, high, up } = { ...world.value!.bounds, up: world.value!.up };
  const across = up === "y" ? 2 : 1;
  return Math.min(Math.max(0.5, Math.ceil(4 * Math.sqrt(((high[0] - low[0]) * (high[across] - low[across])) / 6000)) / 4), 100);
});

const lastFields = new WeakMap<Run, { asked: string; sketch: Sketch; dueAt: number }>();
const fieldsShare = 0.1; // Of the time, that they may take while the run plays.

const fields = perPane((run) => {
  const layers = among("staleness", "pheromones", "light", "risk", "sound");
  if (layers.length === 0) return undefined;
  void run.glance.value;
  const request = { layers, cell: cell.value, pheromone: pheromone.value };
  const [asked, last, began] = [JSON.stringify(request), lastFields.get(run), performance.now()];
  if (playing.value && last?.asked === asked && began < last.dueAt) return last.sketch;
  const sketch = sketchOf("watch.sketch", run, request);
  lastFields.set(run, { asked, sketch, dueAt: began + (performance.now() - began) / fieldsShare });
  return sketch;
});

/** Of layers that change with every tick. */
const everyTick = (ids: Layer["id"][]) =>
  perPane((run) => {
    const layers = among(...ids);
    if (!run.guarded || layers.length === 0) return undefined;
    void run.frame.value;
    return sketchOf("watch.sketch", run, { layers, cell: cell.value });
  });

const noises = perPane((run) => (run.guarded ? (void run.glance.value, sketchOf("watch.sketch", run, { layers: [], cell: cell.value, noises: true })) : undefined));

/** The route of the agent that is being asked. */
const askedRoute = perPane((run) => {
  const actor = shownAsked();
  return actor === null ? undefined : (void run.frame.value, sketchOf("watch.sketch", run, { layers: ["routes"], actor }));
});

const groundOf = perPane((run) => run.frame.value.ground);
const firstGrounds = new WeakMap<Run, number>();

/** Whether the run is in another world than the one that the viewport shows. */
export const elsewhere = perPane((run) => {
  const { ground, outdated } = run.frame.value;
  if (!firstGrounds.has(run)) firstGrounds.set(run, ground);
  return outdated || (run.kind === "recording" && ground !== firstGrounds.get(run));
});

const ground = perPane((run, pane) => {
  const layers = [...among("skeleton", "hiding_spots"), ...(elsewhere(pane) ? ["walls"] : [])];
  const mesh = among("mesh").length > 0 || undefined;
  if (layers.length === 0 && !mesh) return undefined;
  groundOf(pane);
  try {
    return sketchOf("watch.ground", run, { layers, mesh });
  } catch {
    return undefined; // A 3D world that was baked for no body that it names has no mesh.
  }
});

export const runOverlays: readonly Overlay[] = [
  { id: "watch.fields", order: 10, sketch: fields },
  { id: "watch.noises", order: 11, sketch: noises },
  { id: "watch.cones", order: 12, sketch: everyTick(["belief", "cones"]) },
  { id: "watch.ground", order: 28, sketch: ground },
  { id: "watch.routes", order: 15, sketch: everyTick(["routes"]) },
  { id: "watch.suspicion", order: 30, sketch: everyTick(["suspicion"]) },
  { id: "watch.route", order: 16, lineWidth: 3, sketch: askedRoute },
  {
    id: "watch.agents",
    order: 40,
    figures(pane) {
      const run = runIn(pane);
      if (!run || run.kind === "arena") return []; // It draws its own.
      const selected = shownAsked();
      return run.frame.value.actors.map((actor) => figureOf(actor, actor.id === selected));
    },
  },
];
