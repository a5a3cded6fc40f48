// A level's file as JSON and back, with the keys that Skulk does not know, such as a game's own.
import type { LevelJson } from "../engine/level_json";

const textsAndComments = /"(?:[^"\\]|\\.)*"|\/\/.*|\/\*[^]*?\*\//g;
const withoutComments = (text: string) => text.replace(textsAndComments, (found) => (found.startsWith('"') ? found : " "));

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null && !Array.isArray(value);

/** The reader takes "Ladder" for "ladder", and the page should not have to. */
function speltAs(tidy: unknown, own: unknown): unknown {
  if (typeof own === "string") return typeof tidy === "string" && tidy === own.trim().toLowerCase() ? tidy : own;
  if (Array.isArray(own)) return Array.isArray(tidy) ? own.map((item, place) => speltAs(tidy[place], item)) : own;
  if (!isObject(own) || !isObject(tidy)) return own;
  return Object.fromEntries(Object.entries(own).map(([key, value]) => [key, speltAs(tidy[key], value)]));
}

/** `tidy` is the level as the library writes it, and `source` the file's own text if that is in Skulk's format. */
export function levelFrom(tidy: string, source?: string): LevelJson {
  const read: unknown = JSON.parse(tidy);
  return (source === undefined ? read : speltAs(read, JSON.parse(withoutComments(source)))) as LevelJson;
}

/** What saving over that text would lose, as a sentence. */
export function lossOf(source: string): string | undefined {
  const bare = withoutComments(source);
  if (bare !== source) return "It has comments, which the studio does not keep.";
  const long = bare.replace(textsAndComments, "").match(/(?<![\d.])\d{16,}(?![\d.eE])/g)?.find((digits) => !Number.isSafeInteger(Number(digits)));
  return long && `It has the number ${long}, which the studio would round.`;
}

function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (!isObject(value)) return JSON.stringify(value ?? null);
  return `{${fields(value, inline).join(", ")}}`;
}

function fields(object: object, write: (value: unknown) => string) {
  return Object.entries(object).flatMap(([key, value]) => (value === undefined ? [] : `${JSON.stringify(key)}: ${write(value)}`));
}

/** Each item of a list has a line, as in the library's own files, so that a change is a small one in version control. */
export function levelText(level: LevelJson): string {
  const lines = (value: unknown) => (Array.isArray(value) && value.length > 0 ? `[\n    ${value.map(inline).join(",\n    ")}\n  ]` : inline(value));
  return `{\n  ${fields(level, lines).join(",\n  ")}\n}\n`;
}
