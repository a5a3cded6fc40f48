// The engine's calls about barks.
import type { EngineFault } from "../document/faults";
import { call } from "../engine/bridge";

export interface Fact {
  name: string;
  /** With none, it is a number. */
  words: string[];
  /** It may be "unknown". */
  optional: boolean;
  /** A line may name it between braces. */
  room: boolean;
}

export interface Checked {
  faults: EngineFault[];
  /** Skulk's, then the file's own. */
  triggers: string[];
  facts: Fact[];
}

export interface Circumstances {
  facts: Record<string, string | number>;
  /** The name of the room, for each room fact that has one. */
  rooms: Record<string, string>;
  /** Seconds, by the id of each rule that is cooling down. */
  waits: Record<string, number>;
}

export interface Trial extends Circumstances {
  trigger: string;
  /** The id of the rule that a reply answers. */
  answers?: string;
}

export interface Outcome {
  id: string;
  /** It would speak if it were the only rule, and won its chance. */
  holds: boolean;
  /** Of such occasions on which it is the one that speaks. */
  share: number;
  chance: number;
  specificity: number;
  wait: number;
  answers: boolean;
  conditions: { text: string; source: "rule" | "room" | "trigger"; fact: string; holds: boolean }[];
  /** With the rooms filled in, if it holds. */
  lines: string[];
}

export const checkBarks = (text: string) => call<Checked>("barks.check", {}, text);

/**
 * The facts as they were taken, and the trigger's rules in the order that they are tried. With `suit`, the facts are
 * first made to fit the trigger, and the rule of that id if there is one.
 */
export const tryBarks = (text: string, trial: Trial, suit?: string) =>
  call<{ facts: Trial["facts"]; rules: Outcome[] }>("barks.try", { ...trial, suit }, text);

export const circumstancesOf = (run: number, actor: number, trigger: string) => call<Circumstances>("barks.circumstances", { run, actor, trigger });
