// Minds, barks and recordings, for the areas that edit or play them.
import { signal } from "@preact/signals";
import { download } from "../drafts/download";
import { notify } from "../widgets";
import { follow, givenOf, saveInPlace, savesInPlace } from "./disk";
import { bytesOf, textOf, type Part } from "./parcel";
import { pickParts } from "./picker";
import type { FileKind } from "./server";

export type DocumentKind = Exclude<FileKind, "level">;

export interface OpenedFile {
  name: string;
  /** Tells it from every other file. */
  source: string;
  bytes: Uint8Array;
  /** Empty for a recording. */
  text: string;
  /** The text of each file that a mind names, by its name. They are only for reading. */
  files: Record<string, string>;
  /** It was named with --new, and is empty until it is saved. */
  isNew: boolean;
}

type Handler = (file: OpenedFile, why: "picked" | "changed") => unknown;

const kinds = ["mind", "barks", "recording"] as const;
const handlers = new Map<DocumentKind, Handler>();
const given = signal<readonly (OpenedFile & { kind: DocumentKind })[]>([]);

/** Those of the command line, as they were last read or saved. They are there before any other area starts. */
export const givenFiles = (kind: DocumentKind): readonly OpenedFile[] => given.value.filter((file) => file.kind === kind);

/** It is told when the user picks or drops such a file, and when one of `givenFiles` changes on disk. What it throws is shown. */
export const onFile = (kind: DocumentKind, handler: Handler) => void handlers.set(kind, handler);

function opened(kind: DocumentKind, source: string, [{ name, bytes }, ...others]: Part[]): OpenedFile {
  const files = Object.fromEntries(others.map((other) => [other.name, textOf(other.bytes)]));
  return { name, source, bytes, text: kind === "recording" ? "" : textOf(bytes), files, isNew: bytes.length === 0 };
}

export async function followDocuments() {
  for (const kind of kinds) {
    for (const entry of givenOf(kind)) {
      await follow(entry, ({ about, parts }, { id, name }, changed) => {
        const file = { kind, ...opened(kind, id, about.missing ? [{ name, bytes: new Uint8Array() }] : parts) };
        given.value = changed ? given.peek().map((other) => (other.source === id ? file : other)) : [...given.peek(), file];
        handlers.get(kind)?.(file, "changed");
      });
    }
  }
}

/** By its contents. Anything else may be a level or a part of one. */
export function documentKindOf({ bytes }: Part): DocumentKind | undefined {
  const start = textOf(bytes.subarray(0, 2 ** 16));
  if (start.startsWith("SKULKREC")) return "recording";
  if (start.startsWith("SKULKWLD")) return undefined;
  const key = /"skulk_(level|mind|barks)"\s*:/.exec(start)?.[1];
  return kinds.find((kind) => kind === key);
}

/** Of several packets, the mind is the one that no other names. */
export async function openPickedDocument(kind: DocumentKind, parts: Part[]) {
  const handler = handlers.get(kind);
  if (!handler) throw new Error(`${parts[0].name} cannot be opened here.`);
  const isNamed = (part: Part) => parts.some((other) => other !== part && ['"', "/"].some((before) => textOf(other.bytes).includes(`${before}${part.name}"`)));
  const main = (kind === "mind" && parts.find((part) => !isNamed(part))) || parts[0];
  const others = kind === "mind" ? parts.filter((part) => part !== main) : [];
  await handler(opened(kind, `picked/${main.name}`, [main, ...others]), "picked");
}

/** Lets the user pick one, with any files that it names, and hands it to the kind's `onFile`. */
export async function pickFile(kind: DocumentKind) {
  const parts = await pickParts({ multiple: kind === "mind" });
  if (parts.length > 0) await openPickedDocument(kind, parts);
}

/**
 * Saves over the file if it is one of `givenFiles` and not a recording, and as a download otherwise. It tells the user
 * what happened, and resolves to whether the work is saved.
 */
export async function saveFile({ name, source = "" }: { name: string; source?: string }, contents: string | Uint8Array) {
  if (!savesInPlace(source)) {
    download(name, contents);
    notify(`Saved as a download, ${name}.`, { kind: "success", key: "download" });
    return true;
  }
  if (!(await saveInPlace(source, name, contents))) return false;
  const bytes = bytesOf(contents);
  given.value = given.peek().map((file) => (file.source === source ? { ...file, bytes, text: textOf(bytes), isNew: false } : file));
  return true;
}
