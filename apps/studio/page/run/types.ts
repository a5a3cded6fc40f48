// What the engine tells of a run. Points are the level's own.
export type Position = [number, number, number];

export interface Actor {
  /** The same from tick to tick. An agent of a director has its slot. */
  id: number;
  role: "guard" | "camera" | "intruder" | "player" | "companion" | "bot";
  name: string;
  position: Position;
  /** Degrees. */
  heading: number;
  /** Metres. */
  radius: number;
  state: string;
  /** A guard's or a camera's fullest meter, from 0 to 1. */
  suspicion?: number;
  /** The line that it is saying. */
  bark?: string;
}

export interface Happening {
  tick: number;
  /** Seconds. */
  time: number;
  kind: string;
  /** -1 for nobody. */
  actor: number;
  position: Position;
  /** A short sentence; empty for what goes on all the time. */
  text: string;
}

export interface Frame<Game = unknown> {
  tick: number;
  /** Seconds. */
  time: number;
  over: boolean;
  /** The first and last ticks that can be gone to. */
  first: number;
  end: number;
  /** Grows whenever the marks change. */
  marks: number;
  /** The run is in a world that was edited later. */
  outdated: boolean;
  /** Differs whenever its world does. */
  ground: number;
  /** In the order of its world's level, if it has a director. */
  doors?: ("open" | "closed" | "locked")[];
  lights?: boolean[];
  actors: Actor[];
  /** Since the last frame; none after a jump. */
  events: Happening[];
  game: Game;
}

/** Parts of a `DirectorDef`, by its own names, and the number of guards. */
export interface Settings {
  [key: string]: Settings | number | boolean | string;
}

/** `seed`, `tuning`, and the game's own. */
export type RunOptions = Record<string, unknown> & { seed?: number; tuning?: Settings };
