// Who runs the edited mind, and what the one who is watched makes of it.
import { computed, signal } from "@preact/signals";
import { run, selectedActor } from "../run/clock";
import { explain, type Axis, type Decision } from "./engine";
import { checked, desk } from "./state";

/** Who is to run it: an actor's id, or one of these. */
export const audience = signal<"all" | "nobody" | number>("all");

let lastUsable: typeof checked.value | undefined;
/** The packet as it last was with no errors. */
export const running = computed(() => (desk.visited.value && checked.value.usable ? (lastUsable = checked.value) : lastUsable));

/** Who can run a mind of a host. Nobody here can run one for a game's own vocabulary. */
export const roleFor = (host: string | undefined) => (host === "guard" ? "guard" : host === "bot" || host === "arena" ? "bot" : undefined);

const candidatesText = computed(() => {
  const role = roleFor(running.value?.mind.host);
  const actors = run.value?.kind === "recording" ? [] : (run.value?.frame.value.actors ?? []);
  return JSON.stringify(actors.filter((actor) => actor.role === role).map(({ id, name }) => ({ id, name })));
});
/** It changes only when they do, and not at every frame. */
export const candidates = computed(() => JSON.parse(candidatesText.value) as { id: number; name: string }[]);

/** The audience; but all, if the one who was named is no longer there. */
export const audienceNow = computed(() => (typeof audience.value === "number" && !candidates.value.some(({ id }) => id === audience.value) ? "all" : audience.value));
export const takers = computed(() => candidates.value.filter(({ id }) => audienceNow.value === "all" || audienceNow.value === id));
export const watched = computed(() => takers.value.find(({ id }) => id === selectedActor.value) ?? takers.value.at(0));

export const refusal = signal<string | null>(null);
export const wish = computed(() => {
  if (!running.value) return undefined;
  const { packet, mind } = running.value;
  const who = audienceNow.value;
  const value = who === "nobody" ? {} : { packet, actors: who === "all" ? undefined : [who] };
  return { key: JSON.stringify([who, { ...mind, faults: [] }]), value };
});

let lastDecision: { key: string; decision?: Decision } | undefined;
/** The watched actor's last. It stays the same object until there is another. */
export const decision = computed(() => {
  const [now, actor] = [run.value, watched.value];
  if (!now || !actor) return undefined;
  void now.glance.value;
  const told = explain(now.id, actor.id);
  const key = JSON.stringify(told ?? null);
  if (key !== lastDecision?.key) lastDecision = { key, decision: told };
  return lastDecision.decision;
});

export const optionOf = (action: string) => decision.value?.options.find((option) => option.action === action);

/** What the axis's concern measured: for the given action if it can, or else for the best that reads that concern. */
export function liveInput(axis: Axis, action?: string): number | undefined {
  const options = decision.value?.options ?? [];
  const own = options.filter((option) => option.axes.some((each) => each.axis === axis.name));
  const ranked = [...own.filter((option) => option.action === action), ...own, ...options];
  return ranked.flatMap((option) => option.axes).find((each) => each.concern === axis.concern)?.input ?? undefined;
}
