// What may be typed in each place of a file of barks, from the engine's triggers and facts.
import { nameOf } from "../document/json_source";
import type { Completer } from "../document/text_completion";
import type { Fact } from "./engine";
import { readable, rules } from "./state";

export const isFlag = ({ words }: Fact) => words.join() === "false,true";

function conditionsOn(fact: Fact, typed: string): string[] {
  const { name, words } = fact;
  if (isFlag(fact)) return [name, `not ${name}`];
  if (words.length === 0) return [`${name} > 0`, `${name} < 10`];
  const [, start, subject] = /^(\s*(\S+?)\s*!?=.*\|)/.exec(typed) ?? [];
  if (subject === name) return words.filter((word) => !start.split(/[\s=|]/).includes(word)).map((word) => start + word);
  return ["=", "!="].flatMap((sign) => words.map((word) => `${name} ${sign} ${word}`));
}

/** Whole conditions, so that what has been typed picks among them. */
export const conditions = (typed: string) => readable.value.facts.flatMap((fact) => conditionsOn(fact, typed));

/** The line with each room, if it ends within a brace. */
export function withRooms(typed: string): string[] {
  const start = /^((?:[^{]|\{\{|\{\w*\})*)\{\w*$/.exec(typed)?.[1];
  return start === undefined ? [] : readable.value.facts.filter((fact) => fact.room).map(({ name }) => `${start}{${name}}`);
}

export const ruleIds = () => [...new Set(rules.value.map((rule) => nameOf(rule.id)))];

const keys: Record<string, string[]> = {
  "": ["rules", "facts", "triggers", "rooms"],
  rules: ["id", "trigger", "when", "replies_to", "priority", "chance", "cooldown", "squad_cooldown", "speaker_cooldown", "in_order", "lines"],
  "rules.lines": ["id", "text", "seconds"],
  facts: ["name", "words"],
  rooms: ["name", "text"],
};

export const completeInBarks: Completer = (path, isKey, typed) => {
  const where = path.filter((step) => typeof step === "string").join(".");
  if (isKey) return Object.hasOwn(keys, where) ? [...keys[where], "note"] : [];
  if (where === "rules.trigger") return readable.value.triggers;
  if (where === "rules.when") return conditions(typed);
  if (where === "rules.replies_to") return ruleIds();
  return where === "rules.lines.text" && !typed.includes("\\") ? withRooms(typed) : [];
};
