// Unsaved work in the browser's local storage. docs/studio-editing.md has the format.
// The kind and the file are in an entry's key, so that even a damaged one is known to belong to its file.

export interface Draft {
  /** What the user calls the file. */
  name: string;
  /** The `digest` of the file's text when the work began. */
  base: string;
  /** Milliseconds since 1970. */
  time: number;
  text: string;
}

export interface Entry {
  key: string;
  /** As it is stored. */
  raw: string;
  /** Nothing, if it is damaged or a later version wrote it. */
  draft?: Draft;
}

const version = 1;
const everyPrefix = "skulk.draft/";

/** Sites under one host share its storage, so the page's folder is part of the key. */
export function prefixOf(kind: string, source?: string): string {
  const parts = [location.pathname.replace(/[^/]*$/, ""), kind, ...(source === undefined ? [] : [source])];
  return `${everyPrefix}${parts.map((part) => encodeURIComponent(part)).join("/")}/`;
}

/** Two 32-bit hashes of the FNV kind, with the length. It tells versions of a file apart, and is no secret. */
export function digest(text: string): string {
  let [first, second] = [0x811c9dc5, 0x9e3779b9];
  for (let at = 0; at < text.length; at++) {
    first = Math.imul(first ^ text.charCodeAt(at), 0x01000193);
    second = Math.imul(second ^ text.charCodeAt(at), 0x5bd1e995) ^ (second >>> 15);
  }
  return [text.length, first >>> 0, second >>> 0].map((number) => number.toString(16)).join("-");
}

/** A browser that blocks storage throws at any use of it. */
export function unlessBlocked<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

function parse(raw: string): Draft | undefined {
  const { skulk_draft, name, base, time, text } = unlessBlocked(() => JSON.parse(raw) as Record<string, unknown> | null) ?? {};
  const whole = typeof name === "string" && typeof base === "string" && typeof time === "number" && typeof text === "string";
  return skulk_draft === version && whole ? { name, base, time, text } : undefined;
}

export function readEntry(key: string): Entry | undefined {
  const raw = unlessBlocked(() => localStorage.getItem(key));
  return typeof raw === "string" ? { key, raw, draft: parse(raw) } : undefined;
}

/** Newest first. */
export function readEntries(prefix = everyPrefix): Entry[] {
  const keys = unlessBlocked(() => Object.keys(localStorage))?.filter((key) => key.startsWith(prefix)) ?? [];
  return keys.flatMap((key) => readEntry(key) ?? []).sort((a, b) => (b.draft?.time ?? 0) - (a.draft?.time ?? 0));
}

export const removeEntry = (key: string) => unlessBlocked(() => localStorage.removeItem(key));

/** Returns why it could not, if so. What the key held then stays. */
export function writeDraft(key: string, draft: Draft): "full" | "blocked" | undefined {
  try {
    localStorage.setItem(key, JSON.stringify({ skulk_draft: version, ...draft }));
    return undefined;
  } catch (error) {
    return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
  }
}

/** Needs no room for both at once. Returns whether it moved; if not, it stays where it was. */
export function moveEntry({ key, raw }: Entry, to: string): boolean {
  const put = (where: string) => unlessBlocked(() => localStorage.setItem(where, raw) === undefined) ?? false;
  if (!put(key)) return false; // Then it could not be put back.
  removeEntry(key);
  if (put(to)) return true;
  put(key);
  return false;
}
