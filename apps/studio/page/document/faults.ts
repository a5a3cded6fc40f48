// The engine's faults, each at its place in a file.
import { lineAt, pathAt, sourceOf, spanAt, startsWith, type Path, type Source } from "./json_source";

export interface EngineFault {
  /** With none, the file that was checked. */
  file?: string;
  line: number;
  message: string;
  /** Or else it is a warning. */
  fatal: boolean;
}

export interface Fault extends EngineFault {
  /** These two are missing for a fault in another file, and `path` in text that is not JSON. */
  offset?: number;
  path?: Path;
}

/** Of a fault of a whole object: where the last name that it complains of stands in that, if it does. */
function culpritIn(source: Source, path: Path, { message }: EngineFault): number | undefined {
  const span = spanAt(source, path);
  if (span?.kind !== "object" || path.length === 0) return undefined;
  const inside = source.tokens.filter(({ start, end }) => start > span.start && end < span.end);
  const names = message.split(";")[0].match(/"[^"]*"/g) ?? [];
  return names.flatMap((name) => inside.filter(({ start, end }) => source.text.slice(start, end) === name)).at(-1)?.start;
}

/**
 * The engine tells only a fault's line. So a text with faults is checked again with each value on a line of its own,
 * which tells the value.
 */
export function placeFaults(name: string, text: string, faults: EngineFault[], check: (text: string) => EngineFault[]): Fault[] {
  if (faults.length === 0) return [];
  const source = sourceOf(text);
  const isOwn = (fault: EngineFault) => (fault.file ?? name) === name;
  const tokens = source.tokens.filter((token) => token.kind !== "comment");
  const again = source.value ? check(tokens.map((token) => text.slice(token.start, token.end)).join("\n")) : [];
  const told = (list: EngineFault[]) => list.map((fault) => fault.message).sort().join("\n");
  if (told(again) === told(faults))
    return again.map((fault) => {
      const offset = tokens[fault.line - 1]?.start ?? 0;
      const path = pathAt(source, offset);
      return isOwn(fault) ? { ...fault, line: lineAt(text, offset), offset: culpritIn(source, path, fault) ?? offset, path } : fault;
    });
  const lines = text.split("\n");
  return faults.map((fault) => {
    const before = lines.slice(0, fault.line - 1).reduce((sum, line) => sum + line.length + 1, 0);
    return isOwn(fault) ? { ...fault, offset: before + Math.max(0, lines[fault.line - 1]?.search(/\S/) ?? 0) } : fault;
  });
}

export const faultsUnder = (faults: readonly Fault[], path: Path) =>
  faults.filter((fault) => fault.path && startsWith(fault.path, path));

export const isUsable = (faults: readonly EngineFault[]) => !faults.some((fault) => fault.fatal);

/** The name that a message suggests, with the one that it would replace. */
export function suggestionOf(fault: EngineFault): { wrong: string; meant: string } | undefined {
  const [, wrong, meant] = /"([^"]*)"[^"]*; did you mean "([^"]*)"\?$/.exec(fault.message) ?? [];
  return wrong && meant ? { wrong, meant } : undefined;
}

/** The text with a fault's suggestion taken, if the wrong name can be found in the value at fault. */
export function mended(text: string, fault: Fault): string | undefined {
  const suggestion = suggestionOf(fault);
  const source = sourceOf(text);
  const span = fault.path && spanAt(source, fault.path);
  if (!suggestion || !span) return undefined;
  const wrong = new RegExp(`(?<![\\w])${suggestion.wrong.replace(/[^\w]/g, "\\$&")}(?![\\w])`);
  const texts = source.tokens.filter((token) => token.kind === "text" && token.start >= span.lead && token.end <= span.end);
  // An axis or an action often has the name of what it reads or does, and comes first.
  const token = texts.filter((each) => wrong.test(text.slice(each.start, each.end))).at(-1);
  if (!token) return undefined;
  const written = text.slice(token.start, token.end).replace(wrong, () => JSON.stringify(suggestion.meant).slice(1, -1));
  return text.slice(0, token.start) + written + text.slice(token.end);
}
