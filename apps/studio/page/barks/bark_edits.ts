// What the bark editor does to a file's text. Rules and lines go by their places, as their ids may be half typed.
import { freeName, insertItem, removeIfEmpty, removeValue, setValue, swapItems } from "../document/json_edit";
import { listOf, nameOf, namesOf, objectOf, sourceOf, type JsonObject, type Path } from "../document/json_source";

export const rulesIn = (text: string) => listOf(sourceOf(text).value?.rules).map(objectOf);
export const linesOf = (rule: JsonObject) => listOf(rule.lines).map(objectOf);

const ruleIds = (text: string) => rulesIn(text).map((rule) => nameOf(rule.id));
const lineIds = (text: string) => rulesIn(text).flatMap((rule) => linesOf(rule).map((line) => nameOf(line.id)));

export const removeItem = (text: string, list: Path, place: number) => removeIfEmpty(removeValue(text, [...list, place]), list);

export function addLine(text: string, rule: number, words: string): string {
  const id = freeName(`${nameOf(rulesIn(text)[rule].id)}_1`, lineIds(text));
  return insertItem(text, ["rules", rule, "lines"], { id, text: words });
}

/** With new ids for itself and its lines. */
function insertRule(text: string, rule: JsonObject, place: number): string {
  const id = freeName(nameOf(rule.id), ruleIds(text));
  const taken = lineIds(text);
  const lines = linesOf(rule).map((line) => {
    taken.push(freeName(`${id}_1`, taken));
    return { ...line, id: taken.at(-1) };
  });
  return insertItem(text, ["rules"], { ...rule, id, lines }, place);
}

/** After the last rule of its trigger. */
export function addRule(text: string, trigger: string): { text: string; place: number } {
  const rules = rulesIn(text);
  const last = rules.findLastIndex((rule) => nameOf(rule.trigger) === trigger);
  const place = last < 0 ? rules.length : last + 1;
  return { place, text: insertRule(text, { id: `${trigger}_new`, trigger, priority: rules[last]?.priority, lines: [{ id: "", text: "Something to say." }] }, place) };
}

export const duplicateRule = (text: string, place: number) => insertRule(text, rulesIn(text)[place], place + 1);

/** Replaces a rule's id wherever another replies to it; or with nothing, takes it out. */
function redirectReplies(text: string, id: string, next: string | undefined): string {
  return rulesIn(text).reduce((now, rule, place) => {
    const item = namesOf(rule.replies_to).indexOf(id);
    return item < 0 ? now : setValue(now, ["rules", place, "replies_to", item], next);
  }, text);
}

export function removeRule(text: string, place: number): string {
  const id = ruleIds(text)[place];
  const without = removeValue(text, ["rules", place]);
  return ruleIds(without).includes(id) ? without : redirectReplies(without, id, undefined);
}

/** The ids of its lines stay, since a game finds its audio by them; unless it still had the id that it was made with. */
export function renameRule(text: string, place: number, next: string): string {
  const id = ruleIds(text)[place];
  const lines = /_new(_\d+)?$/.test(id) ? linesOf(rulesIn(text)[place]) : [];
  const renamed = lines.reduce(
    (now, line, item) => (nameOf(line.id).startsWith(id) ? setValue(now, ["rules", place, "lines", item, "id"], freeName(`${next}_1`, lineIds(now))) : now),
    setValue(text, ["rules", place, "id"], next),
  );
  return ruleIds(renamed).includes(id) ? renamed : redirectReplies(renamed, id, next);
}

/** The place of the nearest rule of the same trigger, before (-1) or after (1) one; or -1. */
export function neighbourOf(rules: readonly JsonObject[], place: number, way: number): number {
  let other = place + way;
  while (rules[other] && nameOf(rules[other].trigger) !== nameOf(rules[place].trigger)) other += way;
  return rules[other] ? other : -1;
}

export const swapRules = (text: string, first: number, second: number) => swapItems(text, ["rules"], first, second);
