// The engine's calls about minds.
import type { EngineFault } from "../document/faults";
import { call } from "../engine/bridge";

export interface NamedText {
  name: string;
  text: string;
}

/** With the files that it may name. */
export interface Packet extends NamedText {
  files: readonly NamedText[];
}

export type CurveKind = "linear" | "polynomial" | "logit" | "sine" | "boolean";

export interface Axis {
  name: string;
  concern: string;
  from: number;
  to: number;
  curve: CurveKind;
  slope: number;
  shape: number;
  rise: number;
  shift: number;
  threshold: number;
  above: boolean;
  /** The packet that it comes from. */
  file: string;
}

export interface Action {
  name: string;
  channel: string;
  behaviour: string;
  target: string;
  axes: string[];
  rank: number;
  commitment: number;
  hold: number;
  urgent: boolean;
  cooldown: number;
  skill: number;
  file: string;
}

export interface Trait {
  name: string;
  value: number | string;
  file: string;
}

/** A packet combined with those that it names. */
export interface Mind {
  name: string;
  host: string;
  spread: number;
  axes: Axis[];
  actions: Action[];
  traits: Trait[];
  faults: EngineFault[];
}

export interface Concern {
  name: string;
  /** Kinds of target, or "*" for any. With none, it describes the agent. */
  describes: string[];
  lowest: number;
  highest: number;
  meaning: string;
}

export interface Vocabulary {
  channels: { name: string; behaviours: string[] }[];
  targets: string[];
  concerns: Concern[];
}

export interface Handle {
  name: string;
  input: number;
  score: number;
  across: boolean;
  up: boolean;
}

export interface AxisScore {
  axis: string;
  concern: string;
  /** Null if it is not a finite number. */
  input: number | null;
  score: number;
}

/** An action, for its chosen or else its best target. */
export interface Option {
  channel: string;
  action: string;
  kind: string;
  /** How many were scored. */
  targets: number;
  position?: [number, number, number];
  axes: AxisScore[];
  product: number;
  made_up: number;
  rank: number;
  bonus: number;
  score: number;
  barred: string;
  chosen: boolean;
}

export interface Decision {
  mind: string;
  time: number;
  /** By channel, then by falling score. */
  options: Option[];
}

interface BuiltIn {
  packets: NamedText[];
  hosts: string[];
  curves: CurveKind[];
  /** With nothing given. */
  axis: Axis;
  action: Action;
}

let known: BuiltIn | undefined;

export const builtIn = () => (known ??= call<BuiltIn>("minds.built_in"));
export const checkPacket = (packet: Packet) => call<Mind>("minds.check", packet);
export const vocabularyOf = (host: string, files: readonly NamedText[]) => call<Vocabulary>("minds.vocabulary", { host, files });

/** The scores for `count` even inputs. It throws if the axis makes no curve. */
export const plotAxis = (axis: Axis, low: number, high: number, count: number) =>
  call<{ scores: number[]; handles: Handle[] }>("minds.plot", { axis, low, high, count });
export const moveHandle = (axis: Axis, handle: string, input: number, score: number) =>
  call<Axis>("minds.move_handle", { axis, handle, input, score });

/** Nothing for an actor with no mind. */
export function explain(run: number, actor: number): Decision | undefined {
  const told = call<Partial<Decision>>("minds.explain", { run, actor });
  return told.options ? (told as Decision) : undefined;
}
