// What the engine tells of the stealth game.
import type { Frame, Position } from "../run/types";

export type Rules = "patrol" | "chase" | "stealth";
export type Use = "open" | "unlock" | "locked" | "shut" | "hide" | "come_out" | "climb" | "jump";

export interface HeistGame {
  terms: {
    rules: Rules;
    seconds: number;
    coinPoints: number;
    lootPoints: number;
    /** Lost in a second. */
    seenPoints: number;
    caughtPoints: number;
    /** 0 for none. */
    winningScore: number;
    lives: number;
    stones: number;
    /** Metres that a stone is heard. */
    stoneNoise: number;
  };
  tally: {
    score: number;
    coins: number;
    loot: number;
    seen: boolean;
    seenSeconds: number;
    sightings: number;
    arrests: number;
    /** That are left. */
    stones: number;
    end: "none" | "out_of_time" | "won" | "caught";
  };
  coin?: Position;
  prizes: { name: string; kind: "key" | "loot"; position: Position }[];
  /** Where the others lay. */
  taken: Position[];
  keys: string[];
  /** In the air. `share` is of the flight. */
  stones: { from: Position; to: Position; share: number }[];
  /** Where a stone would fall. */
  aim?: Position;
  offer?: { use: Use; position: Position; progress: number };
  /** On the thief, 0 to 1. */
  light: number;
  /** Metres that the thief's steps carry. */
  noise: number;
  alarm: boolean;
}

/** Nothing for another game, or for guards who only patrol. */
export function heistOf(frame: Frame | null | undefined): HeistGame | undefined {
  const game = frame?.game as Partial<HeistGame> | undefined;
  return game?.terms && game.tally ? (game as HeistGame) : undefined;
}

export const thiefOf = (frame: Frame) => frame.actors.find(({ role }) => role === "player" || role === "intruder");
