// The circumstances that the user has set or taken from a guard, and how each rule fares in them.
import { computed, signal } from "@preact/signals";
import { nameOf, namesOf } from "../document/json_source";
import { circumstancesOf, tryBarks, type Outcome, type Trial } from "./engine";
import { rules, selected, usable } from "./state";

/** With `suit`, its facts are still to be made to fit. `from` is the guard whom they were taken from. */
export const asked = signal<Trial & { suit?: string; from?: string }>({ trigger: "spotted", facts: {}, rooms: {}, waits: {}, suit: "" });

export const trial = computed(() => {
  const file = usable.value;
  if (!file) return undefined;
  const { suit, from, ...given } = asked.value;
  const trigger = file.triggers.includes(given.trigger) ? given.trigger : file.triggers[0];
  return { ...given, trigger, from, ...tryBarks(file.text, { ...given, trigger }, suit) };
});

function ask(changes: Partial<typeof asked.value>) {
  const now = trial.peek();
  if (now) asked.value = { trigger: now.trigger, answers: now.answers, facts: now.facts, rooms: now.rooms, waits: now.waits, ...changes };
}

export const setFact = (name: string, value: string | number) => ask({ facts: { ...trial.peek()?.facts, [name]: value } });
export const setAnswered = (answers: string) => ask({ answers });
export const endCooldowns = () => ask({ waits: {} });

/** The first rule that a reply's rule, or else any, answers. */
const answeredBy = (place: number) => namesOf((rules.peek()[place]?.replies_to ?? rules.peek().find((rule) => rule.replies_to)?.replies_to))[0];

export const setTrigger = (trigger: string) => ask({ trigger, suit: "", answers: trial.peek()?.answers ?? answeredBy(selected.peek()) });

/** The trial follows the rule's trigger. */
export function selectRule(place: number) {
  selected.value = place;
  const trigger = nameOf(rules.peek()[place]?.trigger);
  if (trigger !== trial.peek()?.trigger && usable.peek()?.triggers.includes(trigger)) setTrigger(trigger);
}

/** Makes the rule's conditions hold, changing as few facts as it can. */
export function suitRule(place: number) {
  const rule = rules.peek()[place];
  ask({ trigger: nameOf(rule.trigger), suit: nameOf(rule.id), answers: answeredBy(place), waits: {} });
}

export function takeFrom(run: number, guard: { id: number; name: string }) {
  const trigger = trial.peek()?.trigger;
  if (trigger !== undefined) ask({ ...circumstancesOf(run, guard.id, trigger), from: guard.name });
}

const percent = (share: number) => `${Number((100 * share).toPrecision(2))}%`;

/** Why a rule speaks or does not. `all` are the trigger's, in the order that they are tried. */
export function reasonsFor(outcome: Outcome, all: readonly Outcome[], { facts, answers }: Trial): string[] {
  if (outcome.share === 1) return ["The first that holds."];
  if (outcome.share > 0) return [`It speaks ${percent(outcome.share)} of the time${outcome.chance < 1 ? `: its chance is ${percent(outcome.chance)}` : ", when those above lose their chance"}.`];
  const winner = all.findLast((other) => other.share > 0);
  if (outcome.holds && winner)
    return [`It holds, but ${winner.id} ${winner.specificity > outcome.specificity ? `has more conditions (${winner.specificity} to ${outcome.specificity})` : "has as many conditions and comes first"}.`];
  const reasons = outcome.conditions
    .filter((condition) => !condition.holds && condition.source !== "trigger")
    .map(({ text, source, fact }) => {
      if (source === "room") return `Its lines name {${fact}}, which is not known.`;
      return `It needs ${text}, but ${fact} is ${typeof facts[fact] === "number" ? Number(facts[fact].toFixed(2)) : facts[fact]}.`;
    });
  if (!outcome.answers) reasons.unshift(`It does not reply to ${answers ?? "that"}.`);
  if (outcome.wait > 0) reasons.push(outcome.wait > 1e6 ? "It has had its one turn." : `It is cooling down, for ${outcome.wait.toFixed(1)} s more.`);
  if (outcome.chance === 0) reasons.push("Its chance is 0.");
  return reasons.length > 0 ? reasons : ["Only its trigger does not fit the facts."];
}
