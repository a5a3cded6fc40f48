// Puts into sentences why an agent does what it does. It words the engine's figures, and works out none of its own.
import type { Decision, Option } from "../minds/engine";
import { letterOf, type Asked, type Choice, type Contender, type Spot, type SuspicionMeter, type Term } from "./inspection";
import { dutyWords, factorWords, reasonWords, ruleWords, subjectWords, termWords } from "./words";

/** In about three digits. */
export function figure(value: number): string {
  const size = Math.abs(value);
  const text = size >= 1e4 ? `${Math.round(size / 1000)}k` : size.toFixed(size >= 100 ? 0 : size >= 10 ? 1 : 2);
  return value < 0 && Number.parseFloat(text) !== 0 ? `−${text}` : text;
}

export function inputText({ input, unit }: Term): string {
  if (input === undefined) return "";
  if (!unit) return input.toPrecision(2);
  return `${input.toFixed(input < 9.95 && input % 1 !== 0 ? 1 : 0)}${unit === "%" ? "" : "\u00a0"}${unit}`;
}

export const inRoom = ({ room }: Spot) => (room ? ` in the ${room}` : "");

/** The term by which one beats the other most, if any does. */
function edgeOf(one: Contender, other: Contender) {
  const leads = one.terms.map((term, place) => (term.value ?? 0) - (other.terms[place].value ?? 0));
  const place = leads.indexOf(Math.max(...leads));
  const noticeable = 1e-4 * Math.max(...one.terms.map(({ value = 0 }) => Math.abs(value)));
  return leads[place] > noticeable ? ([one.terms[place], other.terms[place]] as const) : undefined;
}

function beats([own, other]: readonly [Term, Term]) {
  const figures = inputText(own) === inputText(other) ? "" : ` (${inputText(own)} against ${inputText(other)})`;
  return termWords[own.name].better + figures;
}

function choiceAnswer(choices: readonly Choice[], { subject, best }: Choice): string {
  const chosen = best.find((one) => one.chosen);
  if (!chosen) return ruleWords[subject];
  const name = letterOf(choices, chosen);
  const taken = `${subjectWords[subject].took} ${name}${inRoom(chosen)}`;
  const next = best[best.indexOf(chosen) + 1];
  if (best[0] !== chosen) return `${taken}, since no safe way leads to the better ones.`;
  if (!next) return `${taken}.`;
  const other = letterOf(choices, next);
  const [risk, nextRisk] = [chosen, next].map(({ terms }) => terms.find((term) => term.name === "risk"));
  const edge = risk && nextRisk && risk.input! < nextRisk.input! ? ([risk, nextRisk] as const) : edgeOf(chosen, next);
  if (!edge) return `${taken}; ${other} would do as well.`;
  const against = edgeOf(next, chosen);
  return `${taken} rather than ${other}, because ${name} ${beats(edge)}${against ? `, though ${other} ${termWords[against[0].name].better}` : ""}.`;
}

function dutyAnswer({ actor, awareness, orders }: Asked): string {
  if (!awareness) return "";
  const { duty, reason, lead } = awareness;
  if (actor.state === "unconscious") return `${actor.name} is ${actor.role === "camera" ? "switched off" : "unconscious"}.`;
  const because = reasonWords[reason] && actor.state !== "calm" ? ` because ${reasonWords[reason]}` : "";
  if (actor.role === "camera") return `${actor.name} is ${actor.state}${because}. It turns as the level has it, and chooses nothing.`;
  if (duty !== "patrol") return `${actor.name} ${dutyWords[duty]}${because}${lead?.room ? `; the lead is${inRoom(lead)}` : ""}.`;
  const doing = { post: "keeps the post that the level gives it", route: "walks the route that the level gives it", zone: "patrols its zone", "": dutyWords.patrol }[orders ?? ""];
  return `${actor.name} ${doing}${actor.state === "calm" ? "" : `, and is ${actor.state}${because}`}.`;
}

const quoted = (name: string) => `“${name.replaceAll("_", " ")}”`;

function optionAnswer(chosen: Option, options: readonly Option[]): string {
  const rivals = options.filter((other) => other.channel === chosen.channel && !other.chosen);
  const next = rivals.find((other) => !other.barred && other.score > 0);
  const start = `For its ${chosen.channel}, its mind`;
  if (rivals.some(({ barred }) => barred === "another is held")) return `${start} holds to ${quoted(chosen.action)} for now.`;
  if (!next) return `${start} chose ${quoted(chosen.action)}; nothing else scored.`;
  const weakest = [...next.axes].sort((a, b) => a.score - b.score)[0];
  const why = weakest && weakest.score < 0.95 ? `, which is held back by ${quoted(weakest.axis)}` : next.rank < chosen.rank ? ", which has a lower rank" : "";
  return `${start} chose ${quoted(chosen.action)} over ${quoted(next.action)}${why}.`;
}

function mindAnswers({ options }: Decision): string[] {
  const chosen = options.filter((option) => option.chosen);
  return chosen.length === 0 && options.length > 0 ? ["No action of its mind scores above 0."] : chosen.map((option) => optionAnswer(option, options));
}

/** `decision` is that of its mind, if it has one. */
export function answerOf(asked: Asked, decision?: Decision): string[] {
  const { actor, choices } = asked;
  const sentences = [dutyAnswer(asked), ...(decision ? mindAnswers(decision) : []), ...choices.map((choice) => choiceAnswer(choices, choice))].filter(Boolean);
  if (sentences.length > 0) return sentences;
  if (actor.role === "player") return ["A person moves this one."];
  if (asked.sneaking || asked.minded) return [`${actor.name} has not had to choose yet.`];
  return [actor.role === "bot" ? `${actor.name} follows fixed rules, and weighs nothing.` : `The game moves ${actor.name}, and Skulk does not decide for it.`];
}

export function meterAnswer({ level, rate, cause, factors }: SuspicionMeter): string {
  if (level === 0) return "It senses nothing.";
  if (!factors) return `Its meter rose because ${reasonWords[cause] ?? "of something"}, and ${rate < 0 ? "is draining" : "holds for now"}.`;
  if (level >= 1) return "It has the intruder in view, and is sure.";
  const [name, least] = Object.entries(factors).sort((a, b) => a[1] - b[1])[0];
  const slowed = least < 1 ? ` What slows it most is ${factorWords[name][1]}.` : "";
  return `It has somebody in view, and ${rate > 0 ? `will be sure in ${(Math.ceil((10 * (1 - level)) / rate) / 10).toFixed(1)} s` : "cannot make them out"}.${slowed}`;
}
