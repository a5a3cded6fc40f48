// What a click on the map does while a run is watched.
import { batch, signal } from "@preact/signals";
import { change, run, runIn, selectedActor } from "../run/clock";
import type { Tool } from "../shell/plugin";
import { showPanel } from "../shell/registry";
import type { ViewPointer } from "../view/overlay";
import { Button, notify, NumberField } from "../widgets";

/** Which of a pair the panels are about. */
export const side = signal(0);

export const canMeddle = () => run.value !== null && run.value.guarded && run.value.kind !== "recording";

function actorAt({ point, pane, metresPerPixel }: ViewPointer) {
  const reach = 16 * metresPerPixel; // A figure is never drawn smaller than about that.
  const actors = runIn(pane)?.frame.peek().actors ?? [];
  const gaps = actors.map(({ position, radius }) => Math.hypot(...position.map((value, axis) => value - point[axis])) - Math.max(2 * radius, reach));
  const least = Math.min(...gaps);
  // In 3D the click lands on the floor behind a body, and a camera hangs above it.
  return least <= 0.6 ? actors[gaps.indexOf(least)] : undefined;
}

export function meddle(kind: string, value: object = {}) {
  const error = change(kind, value);
  if (error !== null) notify(error, { kind: "warning", key: "watch.meddle" });
}

const noise = signal({ range: 10, alarm: 0.5 });

function NoiseOptions() {
  const { range, alarm } = noise.value;
  return (
    <>
      <NumberField label="Carries" unit="m" min={1} max={200} value={range} onChange={(value) => (noise.value = { alarm, range: value })} />
      <NumberField label="Alarm" hint="A thrown stone is 0.5, and a shot is 1" min={0} max={1} step={0.1} value={alarm} onChange={(value) => (noise.value = { range, alarm: value })} />
    </>
  );
}

export const watchTools: readonly Tool[] = [
  {
    id: "watch.ask",
    title: "Ask why",
    icon: "select",
    key: "V",
    order: -1,
    workspaces: ["watch", "minds", "barks"],
    hint: "Click an agent to ask it why. N goes to the next one.",
    down: () => false,
    click(pointer) {
      const actor = actorAt(pointer);
      batch(() => {
        selectedActor.value = actor?.id ?? null;
        if (!actor) return;
        side.value = pointer.pane;
        showPanel("watch.why");
      });
    },
  },
  {
    id: "watch.noise",
    title: "Make a noise",
    icon: "sound",
    key: "S",
    workspaces: ["watch", "minds", "barks"],
    when: canMeddle,
    cursor: "crosshair",
    hint: "Click where the noise is made. The dots show where it is heard.",
    Options: NoiseOptions,
    down: () => false,
    click: ({ point }) => meddle("noise", { position: point, ...noise.peek() }),
  },
  {
    id: "watch.alert",
    title: "Alert the guards",
    icon: "alarm",
    key: "G",
    workspaces: ["watch", "minds", "barks"],
    when: canMeddle,
    cursor: "crosshair",
    hint: "Click where an intruder was seen. The guards search from there.",
    Options: () => <Button onClick={() => meddle("calm")}>Calm them</Button>,
    down: () => false,
    click: ({ point }) => meddle("alert", { position: point }),
  },
];
