// One run in the engine, with its past. It knows nothing of the editor, or of the time on the wall.
import { batch, signal, type Signal } from "@preact/signals";
import { call, callForBytes } from "../engine/bridge";
import type { WorldInfo } from "../engine/world";
import type { Frame, Happening, RunOptions, Settings } from "./types";

interface Started {
  run: number;
  tick_seconds: number;
  guarded: boolean;
  frame: Frame;
}

const glanceInterval = 200; // Milliseconds.

export class Run {
  /** The number by which the engine holds it. */
  readonly id: number;
  readonly tickSeconds: number;
  /** It has a director. */
  readonly guarded: boolean;
  readonly frame: Signal<Frame>;
  /** The same, but only a few times a second while it plays: for panels, and for what is costly to draw. */
  readonly glance: Signal<Frame>;
  private glancedAt = 0;

  private constructor(
    readonly kind: string,
    readonly options: RunOptions,
    started: Started,
  ) {
    this.id = started.run;
    this.tickSeconds = started.tick_seconds;
    this.guarded = started.guarded;
    this.frame = signal(started.frame);
    this.glance = signal(started.frame);
  }

  static start(kind: string, world: number, options: RunOptions = {}) {
    return new Run(kind, options, call("run.start", { kind, world, options }));
  }

  /** `world` serves if the recording does not hold its own. */
  static ofRecording(name: string, bytes: Uint8Array, world?: number) {
    return new Run("recording", { name }, call("run.open_recording", { world }, bytes));
  }

  private show(frame: Frame, inPassing = false) {
    batch(() => {
      this.frame.value = frame;
      if (!inPassing || performance.now() > this.glancedAt + glanceInterval) this.settle();
    });
  }

  /** Brings `glance` up to date. */
  settle() {
    this.glancedAt = performance.now();
    this.glance.value = this.frame.peek();
  }

  /** With no input it follows what came after, if anything did. With one, that is dropped. */
  advance(ticks: number, input?: unknown) {
    this.show(call("run.advance", { run: this.id, ticks, input: input == null ? undefined : JSON.stringify(input) }), true);
  }

  /** Goes towards a tick, in so many steps at most. */
  seek(tick: number, mostTicks: number) {
    this.show(call("run.seek", { run: this.id, tick, most_ticks: mostTicks }));
  }

  /** Drops what came after. Gives the error's text, or null. `world` is for the kind "world". */
  change(kind: string, value: unknown = {}, world?: number): string | null {
    let frame: Frame;
    try {
      frame = call("run.change", { run: this.id, kind, world }, JSON.stringify(value));
    } catch (error) {
      return (error as Error).message;
    }
    this.show(frame);
    return null;
  }

  /** As they are at this tick. */
  settings = () => (this.guarded ? call<Settings>("run.settings", { run: this.id }) : undefined);
  marks = () => call<Happening[]>("run.marks", { run: this.id });
  /** All of its past, as a `.skr` file. */
  record = () => callForBytes("run.record", { run: this.id }).bytes;
  /** The caller must drop it. */
  holdWorld = () => call<WorldInfo>("run.world", { run: this.id });
  drop = () => void call("run.drop", { run: this.id });
}
