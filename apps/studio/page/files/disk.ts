// The files of the command line: reading them, following their changes, and saving over them.
import { signal } from "@preact/signals";
import { isContested } from "../drafts/keeper";
import { download } from "../drafts/download";
import { attempt, messageOf, notify } from "../widgets";
import { bytesOf, type Parcel } from "./parcel";
import { ask } from "./question";
import { fetchParcel, index, lost, readIndex, sendParcel, type FileKind, type Given } from "./server";

/** A static site's files have none of these. */
export interface OnDisk {
  error?: string;
  missing?: boolean;
  version?: string;
  revision?: string;
  writable?: boolean;
}

/** Throws if the contents are of no use. */
type Show = (parcel: Parcel<OnDisk>, given: Given, changed: boolean) => void;

interface Followed {
  show: Show;
  /** The last that was fetched, good or not. */
  revision?: string;
  /** The last that was shown or saved. */
  version?: string;
  writable: boolean;
  hush?: () => void;
}

const followed = new Map<string, Followed>();
/** What is wrong with each file that cannot be read now, by its id. */
export const faults = signal<ReadonlyMap<string, string>>(new Map());

let turns: Promise<unknown> = Promise.resolve();

/** One at a time, so that the page never takes its own save for someone else's change. */
function inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
  const done = turns.then(work);
  turns = done.catch(() => {});
  return done;
}

function setFault(id: string, fault?: string) {
  const file = followed.get(id);
  file?.hush?.();
  if (file && fault) file.hush = notify(fault, { kind: "error", key: `disk ${id}` });
  if (fault || faults.peek().has(id)) faults.value = new Map([...[...faults.peek()].filter(([other]) => other !== id), ...(fault ? [[id, fault] as const] : [])]);
}

async function read(given: Given, file: Followed) {
  const parcel = await fetchParcel<OnDisk>(given.url);
  const { error, missing, version, revision, writable = false } = parcel.about;
  const changed = file.version !== undefined;
  file.revision = revision;
  try {
    if (error !== undefined) throw new Error(error.slice(Math.max(0, error.indexOf(`${given.name}: `))));
    if (missing && changed) throw new Error(`${given.name} is no longer on disk.`);
    file.show(parcel, given, changed);
    Object.assign(file, { version, writable });
    setFault(given.id);
  } catch (fault) {
    setFault(given.id, `${messageOf(fault).replace(/[.?]?$/, (mark) => mark || ".")}${changed ? " The last good version is still shown." : ""}`);
  }
}

export const givenOf = (kind: FileKind) => index.value.files.filter((file) => file.kind === kind);

/** Shows it now, and again at each change on disk. A fault is shown as a notice. */
export function follow(given: Given, show: Show) {
  return inTurn(() => {
    unfollow(given.id);
    const file = { show, writable: false };
    followed.set(given.id, file);
    return read(given, file);
  });
}

export function unfollow(id: string) {
  setFault(id);
  followed.delete(id);
}

/** Whether Save writes to the file on disk. */
export const savesInPlace = (source: string) => index.value.live && (followed.get(source)?.writable ?? false);

/** Asks the server for changes each second, for as long as the page is open. */
export function watchDisk() {
  const look = async () => {
    lost.value = await readIndex().then(() => false, () => true);
    for (const given of lost.peek() ? [] : index.peek().files) {
      const file = followed.get(given.id);
      if (file && file.revision !== given.revision) await read(given, file);
    }
  };
  const again = () => setTimeout(() => void attempt(() => inTurn(look)).then(again), lost.peek() ? 3000 : 1000);
  if (index.peek().live) again();
}

interface Saved {
  saved: boolean;
  version: string;
  revision: string;
}

/** Resolves to the file's version if that is not `version`, and then nothing was written. */
function write(source: string, name: string, bytes: Uint8Array, version?: string) {
  return inTurn(async () => {
    await readIndex();
    const [given, file] = [index.peek().files.find(({ id }) => id === source), followed.get(source)];
    if (!given || !file) throw new Error("skulk studio has been started again without this file.");
    const { about } = await sendParcel<Saved>(given.url, { about: { version: version ?? file.version }, parts: [{ name, bytes }] });
    if (!about.saved) return about.version;
    Object.assign(file, { version: about.version, revision: about.revision });
    setFault(source);
    return undefined;
  });
}

async function mayOverwrite(name: string, bytes: Uint8Array, why: string) {
  const choice = await ask(`Overwrite ${name}?`, why, [{ label: "Download mine" }, { label: "Overwrite", kind: "danger" }]);
  if (choice === "Download mine") download(name, bytes);
  return choice === "Overwrite";
}

/**
 * Resolves to whether it was saved, and tells the user either way. It asks first if the file has changed on disk, or
 * if there is a `loss` to tell of.
 */
export async function saveInPlace(source: string, name: string, contents: string | Uint8Array, loss?: string) {
  const [bytes, key] = [bytesOf(contents), `save ${source}`];
  const changed = "It has changed on disk since you began to edit it. Saving would replace those changes with yours.";
  const why = [isContested(source) && changed, loss].filter(Boolean).join(" ");
  if (why && !(await mayOverwrite(name, bytes, why))) return false;
  try {
    for (let other = await write(source, name, bytes); other !== undefined; other = await write(source, name, bytes, other))
      if (!(await mayOverwrite(name, bytes, changed))) return false;
  } catch (error) {
    notify(`Not saved: ${messageOf(error)}`, { kind: "error", key, actions: [{ label: "Download instead", run: () => download(name, bytes) }] });
    return false;
  }
  notify(`Saved ${name}.`, { kind: "success", key });
  return true;
}
