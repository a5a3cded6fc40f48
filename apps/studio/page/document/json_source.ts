// Where each value lies in the text of a JSON file with comments. Whether the file is right is the engine's business.

export type Json = null | boolean | number | string | Json[] | JsonObject;
export interface JsonObject {
  [key: string]: Json | undefined;
}
export type Path = readonly (string | number)[];

export interface Token {
  kind: "comment" | "text" | "word" | "mark";
  start: number;
  end: number;
}

export interface Span {
  kind: "object" | "list" | "text" | "word";
  /** Where its key starts, or else where it does. */
  lead: number;
  start: number;
  end: number;
  key: string | undefined;
  items: Span[];
}

export interface Source {
  text: string;
  tokens: Token[];
  /** As much as can be made out, even while the text is half typed. */
  root: Span | undefined;
  /** Nothing unless the text is a well-formed object. */
  value: JsonObject | undefined;
}

const tokenPattern = /(\/\/.*|\/\*[^]*?(?:\*\/|$))|("(?:[^"\\\n]+|\\.?)*"?)|([{}[\],:])|[^\s{}[\],:"/]+|\S/g;

function tokensOf(text: string): Token[] {
  return Array.from(text.matchAll(tokenPattern), (match) => ({
    kind: match[1] ? "comment" : match[2] ? "text" : match[3] ? "mark" : "word",
    start: match.index,
    end: match.index + match[0].length,
  }));
}

function parsed(text: string): Json | undefined {
  try {
    return JSON.parse(text) as Json;
  } catch {
    return undefined;
  }
}

function spansOf(text: string, tokens: readonly Token[]): Span | undefined {
  const top: Span = { kind: "list", lead: 0, start: 0, end: text.length, key: undefined, items: [] };
  const open = [top];
  let key: Token | undefined;
  tokens.forEach((token, place) => {
    const holder = open.at(-1) ?? top;
    const letter = token.kind === "mark" ? text[token.start] : "";
    if (letter === "}" || letter === "]") {
      if (open.length > 1) holder.end = token.end;
      if (open.length > 1) open.pop();
    } else if (token.kind === "text" && text[tokens[place + 1]?.start ?? -1] === ":") {
      key = token;
    } else if (letter !== "," && letter !== ":") {
      const kind = letter === "{" ? "object" : letter === "[" ? "list" : token.kind === "text" ? "text" : "word";
      const name = key && parsed(text.slice(key.start, key.end));
      const span: Span = {
        kind,
        lead: (key ?? token).start,
        start: token.start,
        end: letter ? text.length : token.end,
        key: typeof name === "string" ? name : undefined,
        items: [],
      };
      holder.items.push(span);
      if (letter) open.push(span);
      key = undefined;
    }
  });
  return top.items[0];
}

export const isObject = (value: Json | undefined): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** In these files one value may stand for a list of one. */
export const listOf = (value: Json | undefined): Json[] =>
  Array.isArray(value) ? value : value === undefined || value === null ? [] : [value];
export const objectOf = (value: Json | undefined): JsonObject => (isObject(value) ? value : {});
export const textOf = (value: Json | undefined): string => (typeof value === "string" ? value : "");
/** Skulk ignores spaces round a name. */
export const nameOf = (value: Json | undefined): string => textOf(value).trim();
export const namesOf = (value: Json | undefined): string[] => listOf(value).map(nameOf);

let latest: Source | undefined;

export function sourceOf(text: string): Source {
  if (latest?.text === text) return latest;
  const tokens = tokensOf(text);
  const meant = tokens.filter((token) => token.kind !== "comment");
  const value = parsed(meant.map((token) => text.slice(token.start, token.end)).join(" "));
  return (latest = { text, tokens, root: spansOf(text, meant), value: isObject(value) ? value : undefined });
}

export function spanAt(source: Source, path: Path): Span | undefined {
  let span = source.root;
  for (const step of path) {
    if (typeof step === "string") span = span?.items.find((item) => item.key === step);
    else if (span?.kind === "list") span = span.items[step];
    else if (step !== 0) return undefined;
  }
  return span;
}

/** Of the innermost value that holds an offset, its key included. */
export function pathAt(source: Source, offset: number): Path {
  const path: (string | number)[] = [];
  for (let span = source.root; span; ) {
    const place = span.items.findIndex((item) => item.lead <= offset && offset < item.end);
    span = span.items[place];
    if (span) path.push(span.key ?? place);
  }
  return path;
}

export const startsWith = (path: Path, start: Path) => start.every((step, place) => path[place] === step);

/** From 1. */
export const lineAt = (text: string, offset: number) => text.slice(0, offset).split("\n").length;
