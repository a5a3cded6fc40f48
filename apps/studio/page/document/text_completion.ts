// What may be typed between the quotes that the caret is in.
import type { Suggestion } from "../widgets";
import { pathAt, spanAt, type Path, type Source } from "./json_source";

/** For a key, the path is that of its object. `typed` is what lies between the quote and the caret. */
export type Completer = (path: Path, isKey: boolean, typed: string) => readonly Suggestion[];

export interface Completion {
  /** The part of the text that a choice replaces. */
  start: number;
  end: number;
  choices: { value: string; detail?: string }[];
}

const mostChoices = 60;

export function completionAt(source: Source, caret: number, completer: Completer): Completion | undefined {
  const { text } = source;
  const token = source.tokens.find((each) => each.kind === "text" && each.start < caret && caret <= each.end);
  if (!token || (caret === token.end && caret - token.start > 1 && text[caret - 1] === '"')) return undefined;
  const path = pathAt(source, token.start);
  const span = spanAt(source, path);
  const isKey = span ? span.start !== token.start : true; // A key with no colon yet has no span.
  const typed = text.slice(token.start + 1, caret);
  const holder = isKey && (!span || span.lead === token.start) ? path.slice(0, -1) : path;
  const wanted = typed.toLowerCase();
  const place = ({ value }: { value: string }) => Math.min(value.toLowerCase().indexOf(wanted), 1);
  const choices = completer(holder, isKey, typed)
    .map((each) => (typeof each === "string" ? { value: each } : each))
    .filter((each) => place(each) >= 0)
    .sort((a, b) => Number(b.value === typed) - Number(a.value === typed) || place(a) - place(b));
  if (choices.length === 0 || (choices.length === 1 && choices[0].value === typed)) return undefined;
  return { start: token.start + 1, end: caret + (/^\w*"?/.exec(text.slice(caret))?.[0].length ?? 0), choices: choices.slice(0, mostChoices) };
}

/** The text with a choice taken, and where the caret goes. */
export function completed(text: string, { start, end }: Completion, choice: string) {
  const written = JSON.stringify(choice).slice(1);
  return { text: text.slice(0, start) + written + text.slice(end), caret: start + written.length };
}
