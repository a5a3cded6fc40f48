// Edits of a well-formed JSON text that leave its comments, its layout and all its other values as they were.
import { isObject, sourceOf, spanAt, type Json, type Path, type Source, type Span } from "./json_source";

const splice = (text: string, start: number, end: number, put = "") => text.slice(0, start) + put + text.slice(end);
const lineStart = (text: string, offset: number) => text.lastIndexOf("\n", offset - 1) + 1;
const indentAt = (text: string, offset: number) => /^[ \t]*/.exec(text.slice(lineStart(text, offset), offset))?.[0] ?? "";
const startsLine = (text: string, offset: number) => text.slice(lineStart(text, offset), offset).trim() === "";

/** As the built-in files are laid out: on one line, but for a line to each object of a list. */
function spelt(value: Json, indent: string): string {
  if (isObject(value)) {
    const members = Object.entries(value).flatMap(([key, each]) =>
      each === undefined ? [] : [`${JSON.stringify(key)}: ${spelt(each, indent)}`],
    );
    return `{${members.join(", ")}}`;
  }
  if (!Array.isArray(value)) return JSON.stringify(value);
  if (!value.some(isObject)) return `[${value.map((each) => spelt(each, indent)).join(", ")}]`;
  return `[${value.map((each) => `\n${indent}  ${spelt(each, `${indent}  `)}`).join(",")}\n${indent}]`;
}

function put(source: Source, holder: Span, place: number, key: string | undefined, value: Json): string {
  const { text } = source;
  const written = (indent: string) => (key === undefined ? "" : `${JSON.stringify(key)}: `) + spelt(value, indent);
  const next = holder.items[place];
  const beside = next ?? holder.items.at(-1);
  const indent = indentAt(text, (beside ?? holder).lead);
  if (!beside) {
    if (!isObject(value)) return splice(text, holder.start + 1, holder.start + 1, written(indent));
    const inside = text.slice(holder.start + 1, holder.end - 1).trimEnd();
    return splice(text, holder.start + 1, holder.end - 1, `${inside}\n${indent}  ${written(`${indent}  `)}\n${indent}`);
  }
  const ownLine = startsLine(text, beside.lead);
  const gap = ownLine ? `\n${indent}` : " ";
  if (next) return splice(text, next.lead, next.lead, `${written(indent)},${gap}`);
  // A comment at the end of the last item's line stays with that item.
  const remark = (ownLine && /^[ \t]*\/\/.*/.exec(text.slice(beside.end))?.[0]) || "";
  return splice(text, beside.end, beside.end + remark.length, `,${remark}${gap}${written(indent)}`);
}

/** Makes the objects on the way to it, if they are missing. With no value, it removes. */
export function setValue(text: string, path: Path, value: Json | undefined): string {
  if (value === undefined) return removeValue(text, path);
  const source = sourceOf(text);
  const span = spanAt(source, path);
  if (span) return splice(text, span.start, span.end, spelt(value, indentAt(text, span.lead)));
  const key = path.at(-1);
  if (typeof key !== "string") return text;
  const holder = spanAt(source, path.slice(0, -1));
  if (holder?.kind !== "object") return setValue(text, path.slice(0, -1), { [key]: value });
  return put(source, holder, holder.items.length, key, value);
}

/** Before the item at `place`, or else at the end. It makes the list if there is none. */
export function insertItem(text: string, path: Path, value: Json, place = Infinity): string {
  const source = sourceOf(text);
  const list = spanAt(source, path);
  if (list?.kind === "list") return put(source, list, place, undefined, value);
  if (!list || list.kind === "word") return setValue(text, path, [value]);
  return insertItem(splice(text, list.start, list.end, `[${text.slice(list.start, list.end)}]`), path, value, place);
}

export function removeValue(text: string, path: Path): string {
  const source = sourceOf(text);
  const span = spanAt(source, path);
  const holder = spanAt(source, path.slice(0, -1));
  if (!span || !holder) return text;
  if (span === holder) return removeValue(text, path.slice(0, -1)); // It stood for a list of one.
  const marks = source.tokens.filter((token) => token.kind === "mark");
  const isLast = span === holder.items.at(-1);
  const comma = isLast ? marks.filter((mark) => mark.end <= span.lead).at(-1) : marks.find((mark) => mark.start >= span.end);
  let [start, end] = [span.lead, span.end];
  if (comma && !isLast) text = splice(text, comma.start, comma.end);
  const rest = /^[ \t]*/.exec(text.slice(end))?.[0].length ?? 0;
  if (startsLine(text, start) && text[end + rest] === "\n") [start, end] = [lineStart(text, start), end + rest + 1];
  else if (!isLast) end += rest;
  else if (!startsLine(text, start)) start = text.slice(0, start).trimEnd().length;
  else if (comma && text.slice(comma.end, start).trim() === "") start = comma.end;
  text = splice(text, start, end);
  return comma && isLast && holder.items.length > 1 ? splice(text, comma.start, comma.end) : text;
}

/** Removes the list or object at the path, if it holds nothing, not even a comment. */
export function removeIfEmpty(text: string, path: Path): string {
  const span = spanAt(sourceOf(text), path);
  return span && /^[[{]\s*[\]}]$/.test(text.slice(span.start, span.end)) ? removeValue(text, path) : text;
}

export function swapItems(text: string, path: Path, first: number, second: number): string {
  const items = spanAt(sourceOf(text), path)?.items;
  const [early, late] = [items?.[Math.min(first, second)], items?.[Math.max(first, second)]];
  if (!early || !late) return text;
  const moved = splice(text, late.start, late.end, text.slice(early.start, early.end));
  return splice(moved, early.start, early.end, text.slice(late.start, late.end));
}

/** The name, or else the first of name_2, name_3 and so on that is free. */
export function freeName(name: string, taken: readonly string[]): string {
  const stem = name.replace(/_\d+$/, "");
  const used = new Set(taken);
  let free = name;
  for (let number = 2; used.has(free); ++number) free = `${stem}_${number}`;
  return free;
}
