// What the engine tells of the agent that is being asked.
import { call } from "../engine/bridge";
import { selectedActor } from "../run/clock";
import type { Happening, Position } from "../run/types";
import { perPane } from "./overlays";

export interface Spot {
  position: Position;
  /** Empty if it is in none. */
  room: string;
}

export interface Term {
  name: string;
  /** What it adds to the score. A fact that only bears on the others has none. */
  value?: number;
  input?: number;
  unit?: string;
}

export interface Contender extends Spot {
  score: number;
  terms: Term[];
  way: Position[];
  barred: string;
  chosen: boolean;
}

export interface Choice {
  subject: string;
  weighed: number;
  best: Contender[];
}

export interface SuspicionMeter {
  level: number;
  /** A second. */
  rate: number;
  cause: string;
  factors?: Record<string, number>;
}

export interface Inspection {
  here: Spot;
  minded: boolean;
  method?: string;
  orders?: "" | "post" | "route" | "zone";
  awareness?: { reason: string; since: number; duty: string; wariness: number; lead?: Spot };
  meter?: SuspicionMeter;
  plan?: { way: Position[]; metres: number; speed: number; action: string; end?: Spot };
  sneaking?: { risk: number; known: number };
  rationale?: { time: number; hunting: boolean; choices: Choice[] };
  lately?: Happening[];
}

/** The choices that it is acting on. What it last chose for another duty is not among them. */
function standingChoices({ rationale, awareness, orders }: Inspection): Choice[] {
  if (!rationale || !awareness) return rationale?.choices ?? [];
  const patrols = awareness.duty === "patrol" && orders !== "post" && orders !== "route";
  const hunts = awareness.duty === "search" || awareness.duty === "cut_off";
  return (rationale.hunting ? hunts : patrols) ? rationale.choices : [];
}

export const askedIn = perPane((run) => {
  const frame = run.glance.value;
  const actor = frame.actors.find(({ id }) => id === selectedActor.value);
  if (!actor) return undefined;
  const told = call<Inspection>("watch.inspect", { run: run.id, actor: actor.id });
  return told.here && { ...told, run, actor, time: frame.time, choices: standingChoices(told) };
});

export type Asked = NonNullable<ReturnType<typeof askedIn>>;

/** What a contender is called on the map and in tables. The letters go on from one choice to the next. */
export function letterOf(choices: readonly Choice[], contender: Contender): string {
  return String.fromCharCode(65 + choices.flatMap(({ best }) => best).indexOf(contender));
}
