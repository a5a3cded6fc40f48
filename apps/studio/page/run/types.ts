// What the engine tells of a run. Points are the level's own.
export type Position = [number, number, number];

export interface Actor {
  /** The same from tick to tick. An agent of a director has its slot. */
  id: number;
  role: 'guard' | 'camera' | 'intruder' | 'player' | 'companion' | 'bot';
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
  kind: string;
  /** -1 for nobody. */
  actor: number;
  position: Position;
  /** A sentence, if it is worth a mark on the timeline; or else empty. */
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
  actors: Actor[];
  /** Since the last frame; none after a jump. */
  events: Happening[];
  game: Game;
}
