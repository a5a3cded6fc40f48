// What is being watched, and the comparison of two settings.
import { computed } from "@preact/signals";
import { startArena } from "../arena/setup";
import { optionsOf, playing, restart, rival, run, startRun } from "../run/clock";
import type { Run } from "../run/run";
import type { Settings } from "../run/types";
import { runCommand, showPanel } from "../shell/registry";
import { workspace } from "../state/view";
import { attempt, Button, NumberField, Select } from "../widgets";
import { differing, valueAt, withValue } from "./knobs";
import { perPane } from "./overlays";
import { side } from "./tools";

const settingsText = perPane((one) => (one.glance.value, JSON.stringify(one.settings())));
const parsed = [0, 1].map((pane) => computed(() => JSON.parse(settingsText(pane) ?? "null") as Settings | null));
/** Of a pane's run, at its tick. It is the same object until they change. */
export const settingsIn = (pane: number) => parsed[pane].value;

/** For each of a pair, how it differs from the other. */
export const captions = computed(() => {
  if (!rival.value || workspace.value !== "watch") return [""];
  return ["Left", "Right"].map((name, pane) => {
    const own = settingsIn(pane)!;
    const parts = differing(own, settingsIn(1 - pane)!).map(({ path, label }) => {
      const value = String(valueAt(own, path));
      return path.endsWith(".method") ? `${value} ${path.split(".")[0]}` : `${label.toLowerCase()} ${value}`;
    });
    return `${name}: ${parts.join(", ") || "the same settings"}`;
  });
});

export const canCompare = () => run.value?.kind === "heist";

/** It starts both from the beginning, the right one with another patrol method. Again, it keeps the side that is chosen. */
export function toggleComparison() {
  const [first, second] = [run.peek()!, rival.peek()];
  const options = { ...optionsOf(side.peek() === 1 && second ? second : first), player: undefined, companion: undefined };
  if (second) return void startRun("heist", options);
  const method = valueAt(options.tuning!, "patrol.method") === "lookahead" ? "roadmap" : "lookahead";
  startRun("heist", options, { ...options, tuning: withValue(options.tuning!, "patrol.method", method) });
  side.value = 1;
  playing.value = true;
  showPanel("watch.tune");
}

const thieves = ["lookahead", "roadmap", "timid", "shortest"];
const scenes = [{ value: "patrol", label: "Guards alone" }, ...thieves.map((value) => ({ value, label: `Guards and a ${value} thief` })), { value: "arena", label: "Bots in the arena" }];

function sceneOf({ kind, options }: Run) {
  if (kind === "recording") return { value: "other", label: `Recording: ${String(options.name)}` };
  if (options.player) return { value: "other", label: "Your last round" };
  return scenes.find(({ value }) => value === (kind === "arena" ? kind : (options.intruder ?? "patrol")))!;
}

async function showScene(scene: string) {
  const optionsLike = (one: Run | null) => ({ seed: one?.options.seed, tuning: one?.kind === "heist" ? one.settings() : undefined, intruder: thieves.find((method) => method === scene) });
  if (scene === "arena") await startArena();
  else startRun("heist", optionsLike(run.peek()), rival.peek() ? optionsLike(rival.peek()) : undefined);
  playing.value = true;
}

export function SceneChoice() {
  const shown = run.value;
  const scene = shown ? sceneOf(shown) : { value: "other", label: "Nothing" };
  return (
    <div class="scene row">
      <Select bare label="Scene" value={scene.value} options={scene.value === "other" ? [scene, ...scenes] : scenes} onChange={(value) => void attempt(() => showScene(value))} />
      {shown && scene.value !== "other" && <NumberField label="Seed" whole min={0} max={2 ** 32 - 1} value={shown.options.seed ?? 1} onChange={(seed) => void attempt(() => restart({ seed }))} />}
      <Button icon="compare" pressed={rival.value !== null} disabled={!canCompare()} title="Two settings side by side, on one seed (C)" onClick={() => runCommand("watch.compare")}>
        Compare
      </Button>
    </div>
  );
}
