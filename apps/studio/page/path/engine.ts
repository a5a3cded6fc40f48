// The engine's calls for paths.
import { call, callForBytes } from "../engine/bridge";
import type { BodyJson } from "../engine/level_json";
import { readSketch, type Sketch } from "../engine/sketch";
import type { Point } from "../view/overlay";

export type Body = Required<BodyJson>;
export type Measure = "distance" | "time" | "visibility" | "cover" | "light";
export type Ability = "walk" | "crouch" | "jump" | "crawl" | "link" | "push" | "open" | "take" | "custom";

export interface Observer {
  /** Of its feet. Without the rest, it sees all round and as far as it can. */
  position: Point;
  heading?: number;
  angle?: number;
  range?: number;
}

export interface PathQuestion {
  world: number;
  body: Body;
  from: Point;
  /** For the goal "point". The others are the nearest place that the observers cannot see, with or without a view of them. */
  to?: Point;
  goal: "point" | "cover" | "hiding";
  weights: Partial<Record<Measure, number>>;
  observers: readonly Observer[];
  /** The observers look at a crouching body. */
  crouched: boolean;
  smooth: boolean;
}

export interface PathStep {
  ability: Ability;
  /** Of the link, door, key or crate. */
  name: string;
  length: number;
  seconds: number;
  points: Point[];
}

export interface PathAnswer {
  status: "complete" | "partial" | "none";
  length: number;
  seconds: number;
  cost: number;
  /** Seconds in view of the observers. */
  exposure: number;
  exhausted: boolean;
  steps: PathStep[];
  sketch: Sketch;
}

export function findPath(question: PathQuestion): PathAnswer {
  const { value, bytes } = callForBytes<Omit<PathAnswer, "sketch">>("path.find", question);
  return { ...value, sketch: readSketch(bytes) };
}

/** Within 1 m. */
export const floorNear = (world: number, point: Point) => call<{ floor?: Point }>("path.floor", { world, point }).floor;

/** `named` are the abilities that its surfaces and links ask for. */
export const bodyOfLevel = (world: number) => call<{ body: Body; named: string[] }>("path.body", { world });

/** Frees the pathfinder, and the world that it holds on to. */
export const forgetPaths = () => void call("path.forget");
