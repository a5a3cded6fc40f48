// A round from its countdown to its end screen, on the page's clock.
import { batch, computed, effect, signal } from "@preact/signals";
import { frame, optionsOf, playing, run, setInput, speed, startRun } from "../run/clock";
import type { Run } from "../run/run";
import type { RunOptions } from "../run/types";
import { Controls } from "./controls";
import type { Game } from "./game";
import type { Pad } from "./gamepad";
import { turned, type Axes } from "./screen_axes";
import { chime } from "./sounds";

export type Phase = "choosing" | "countdown" | "playing" | "paused" | "over";

export interface Round {
  game: Game;
  run: Run;
  seed: number;
}

const started = signal<Round | undefined>(undefined);
/** It is gone once another run has taken its place. */
export const round = computed(() => (started.value?.run === run.value ? started.value : undefined));

/** The number that the countdown shows, or 0. */
export const count = signal(0);
const beatMilliseconds = 650;

export const phase = computed<Phase>(() => {
  if (!round.value) return "choosing";
  if (frame.value?.over) return "over";
  if (count.value > 0) return "countdown";
  return playing.value ? "playing" : "paused";
});

export const inPlay = computed(() => phase.value === "countdown" || phase.value === "playing");

/** Of the viewport, as it was last painted. */
export const view: { axes: Axes } = { axes: { right: [1, 0], up: [0, 1] } };

/** What was being watched before the first of these rounds, with its tuning. */
let watched: [kind: string, options: RunOptions] = ["heist", {}];

export function begin(game: Game, seed = 1 + Math.floor(Math.random() * 999_999)) {
  const before = run.peek();
  if (!round.peek()) watched = before && before.kind !== "recording" && !before.options.player ? [before.kind, optionsOf(before)] : ["heist", {}];
  batch(() => {
    started.value = { game, run: startRun(game.kind, { ...game.options(), seed }), seed };
    playing.value = false;
    speed.value = 1;
    count.value = 3;
  });
}

export function pause() {
  batch(() => {
    count.value = 0;
    if (round.peek()) playing.value = false;
  });
}

export function resume() {
  batch(() => {
    count.value = 0;
    speed.value = 1;
    playing.value = true;
  });
}

export function leave() {
  batch(() => {
    started.value = undefined;
    count.value = 0;
    startRun(...watched);
    playing.value = true;
  });
}

let controls: Controls | undefined;
export const notePad = (pad: Pad) => controls?.notePad(pad);

/** Runs rounds until what it returns is called, which pauses any that is under way. */
export function hostRounds(): () => void {
  const listening = new AbortController();
  addEventListener("blur", pause, { signal: listening.signal });
  addEventListener("gamepaddisconnected", pause, { signal: listening.signal });
  document.addEventListener("visibilitychange", () => document.hidden && pause(), { signal: listening.signal });

  const stopCounting = effect(() => {
    if (phase.value !== "countdown") return;
    const left = count.value - 1;
    chime([440]);
    const timer = setTimeout(() => {
      if (left > 0) return void (count.value = left);
      chime([880]);
      resume();
    }, beatMilliseconds);
    return () => clearTimeout(timer);
  });

  const pilot = computed(() => round.value?.game.pilot());
  const stopSteering = effect(() => {
    const steer = pilot.value;
    if (!inPlay.value || !steer) return;
    const own = (controls = new Controls(round.peek()!.game.actions));
    setInput(() => {
      const { move, look, mouse, down } = own.read();
      return steer({ move: turned(move, view.axes), look: (mouse && view.axes.towards?.(mouse)) ?? turned(look, view.axes), down });
    });
    return () => {
      own.close();
      controls = undefined;
      setInput(null);
    };
  });

  return () => {
    listening.abort();
    stopCounting();
    stopSteering();
    pause();
  };
}
