// What can be drawn of a run, and which of it is.
import { computed, signal } from "@preact/signals";
import { workspace } from "../state/view";
import type { Run } from "../run/run";
import { palette } from "../widgets/palette";

export interface Layer {
  id: "cones" | "routes" | "suspicion" | "staleness" | "belief" | "risk" | "sound" | "light" | "pheromones" | "mesh" | "skeleton" | "hiding_spots";
  title: string;
  group: "Agents" | "Fields" | "Level";
  colour: string;
  /** How it is drawn, which is how its swatch is. */
  look: "fill" | "ramp" | "line" | "dots" | "squares" | "triangles" | "arc";
  /** The two ends of a ramp. */
  scale?: readonly [string, string];
  about: string;
  /** It is there in a run with no guards too. */
  unguarded?: boolean;
}

export const layers: readonly Layer[] = [
  { id: "cones", title: "Cones", group: "Agents", colour: palette.green, look: "fill", about: "The floor that each guard and camera has in view, in the colour of its state." },
  { id: "routes", title: "Routes", group: "Agents", colour: palette.green, look: "line", about: "Where each means to go. A ring marks the end." },
  { id: "suspicion", title: "Suspicion", group: "Agents", colour: palette.yellow, look: "arc", about: "An arc that closes as a guard's meter fills, and an arrow to its cause." },
  { id: "staleness", title: "Staleness", group: "Fields", colour: palette.blue, look: "ramp", scale: ["just seen", "2 min"], about: "How long the floor has gone unseen, times its importance. Patrols make for the strongest. The random method keeps none." },
  { id: "belief", title: "Belief", group: "Fields", colour: palette.purple, look: "squares", about: "Where searchers think the intruder is: larger is likelier. It is there only in a search, so alert the guards to see it." },
  { id: "risk", title: "Risk", group: "Fields", colour: palette.vermilion, look: "ramp", scale: ["safe", "seen"], about: "How likely a thief thinks it is to be seen there soon. With no thief who judges that, it is the roadmap method's guess." },
  { id: "sound", title: "Sound", group: "Fields", colour: palette.white, look: "dots", about: "Where a guard would hear somebody run, round walls and through doors: larger is louder. Your own noises are orange." },
  { id: "light", title: "Light", group: "Fields", colour: palette.yellow, look: "ramp", scale: ["dark", "lit"], about: "The light as guards judge it. A level that is bright everywhere shows none." },
  { id: "pheromones", title: "Pheromones", group: "Fields", colour: palette.orange, look: "ramp", scale: ["faint", "strong"], unguarded: true, about: "For guards, where they have spotted intruders, which they then patrol more. For bots, a layer of what they have learnt." },
  { id: "mesh", title: "Navigation mesh", group: "Level", colour: palette.grey, look: "line", unguarded: true, about: "The triangles on which a body finds its way. They keep its radius from the walls." },
  { id: "skeleton", title: "Skeleton", group: "Level", colour: palette.sky, look: "line", unguarded: true, about: "The centre lines that the roadmap methods follow." },
  { id: "hiding_spots", title: "Hiding spots", group: "Level", colour: palette.yellow, look: "triangles", unguarded: true, about: "Corners that an intruder may make for." },
];

export const chosenLayers = signal<readonly Layer["id"][]>(["cones", "routes", "suspicion", "belief", "staleness"]);
/** The layer of the bots' lore that is drawn. */
export const pheromone = signal("danger");

export function chooseLayer(id: Layer["id"], on: boolean) {
  const others = chosenLayers.peek().filter((other) => other !== id);
  chosenLayers.value = on ? [...others, id] : others;
}

export const suits = (layer: Layer, run: Run | null) => run !== null && (run.guarded || layer.unguarded === true);

/** An editor needs to see the level, and a player must not see plans. */
export const drawnLayers = computed<readonly Layer["id"][]>(() => {
  if (workspace.value === "watch") return chosenLayers.value;
  return workspace.value === "edit" || workspace.value === "play" ? ["cones"] : ["cones", "suspicion", "belief"];
});
