// Keeps whatever is running in step with an editor.
import { effect, signal, untracked, type ReadonlySignal, type Signal } from "@preact/signals";
import { change, run } from "../run/clock";
import type { Run } from "../run/run";

export interface Wish {
  /** Two with one key do the same, so the second is not sent. */
  key: string;
  value: unknown;
}

/**
 * Sends a change when the wish changes, at most once in `interval` milliseconds; and again to a new run, and when
 * actors join one. `refusal` is set to the last one's error.
 */
export function keepInStep(kind: string, wish: ReadonlySignal<Wish | undefined>, interval: number, refusal: Signal<string | null>) {
  const resting = signal(false);
  let sent: { run: Run; key: string; actors: number } | undefined;
  effect(() => {
    const [now, wanted] = [run.value, wish.value];
    if (!now || !wanted || now.kind === "recording") return;
    const { tick, end, actors } = now.frame.value;
    const lost = sent?.run !== now || (tick === end && actors.length > sent.actors);
    if (sent && tick === end) sent.actors = actors.length;
    if (!lost && (sent?.key === wanted.key || resting.value)) return;
    sent = { run: now, key: wanted.key, actors: actors.length };
    refusal.value = untracked(() => change(kind, wanted.value));
    resting.value = true;
    setTimeout(() => (resting.value = false), interval);
  });
}
