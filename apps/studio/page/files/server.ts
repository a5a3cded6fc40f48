// What the page asks of its host, which is `skulk studio` or a static site. apps/studio/server/site.h lists the routes.
import { signal } from "@preact/signals";
import { callForBytes } from "../engine/bridge";
import { checked, pack, unpack, type Parcel } from "./parcel";

export type FileKind = "level" | "mind" | "barks" | "recording";

/** A file of the command line. */
export interface Given {
  kind: FileKind;
  name: string;
  url: string;
  id: string;
  /** It changes when the file, or one that it names, does. */
  revision: string;
}

export interface Sample {
  name: string;
  title: string;
  flat: boolean;
  url: string;
}

interface Index {
  /** Whether this is `skulk studio`, and not a static site. */
  live: boolean;
  files: Given[];
  samples: Sample[];
}

export const largestRequest = 256 * 2 ** 20; // Bytes, as the server has it.

export const index = signal<Index>({ live: false, files: [], samples: [] });
/** The server has stopped answering. */
export const lost = signal(false);
/** What the page is waiting for, to be shown. */
export const waitingFor = signal<readonly { text: string }[]>([]);

export const hasServer = () => index.value.live && !lost.value;

export async function whileWaiting<Value>(text: string, work: () => Promise<Value>): Promise<Value> {
  const entry = { text };
  waitingFor.value = [...waitingFor.peek(), entry];
  try {
    return await work();
  } finally {
    waitingFor.value = waitingFor.peek().filter((other) => other !== entry);
  }
}

async function request(url: string, options: RequestInit = {}): Promise<Uint8Array> {
  const gone = (cause: unknown) => {
    throw new Error(index.peek().live ? "skulk studio has stopped. Start it again, and this page carries on." : `${url} cannot be fetched.`, { cause });
  };
  const response = await fetch(url, { cache: "no-cache", ...options }).catch(gone);
  if (response.ok) return new Uint8Array(await response.arrayBuffer().catch(gone));
  const reason = index.peek().live ? (await response.text()).slice(0, 300) : response.statusText;
  throw new Error(`The server refused ${url} (${response.status}): ${reason}`);
}

let indexText = "";

export async function readIndex() {
  const text = new TextDecoder().decode(await request("studio.json"));
  if (text === indexText) return;
  const read = JSON.parse(text) as Index & { skulk_studio?: number };
  if (read.skulk_studio !== 1) throw new Error("studio.json is of another version of the studio. Reload the page.");
  indexText = text;
  index.value = read;
}

/** It may hold an error. */
export const fetchParcel = async <About>(url: string) => unpack<About>(await request(url));

/** Throws the error that the answer holds. */
export async function sendParcel<About>(url: string, parcel: Parcel<object>) {
  const body = pack(parcel);
  if (body.length > largestRequest) throw new Error(`That is more than the limit of ${largestRequest / 2 ** 20} MiB.`);
  const headers = { "Content-Type": "application/octet-stream" };
  return checked(unpack<About>(await request(url, { method: "POST", headers, body: body as BodyInit })));
}

/** The server does it if there is one, on all its cores and while the page goes on. Otherwise the page stops to do it. */
export async function haveDone<About>(work: "open" | "bake", doing: string, parcel: Parcel<object>) {
  const fits = work === "open" || parcel.parts[0].bytes.length < largestRequest / 2;
  if (hasServer() && fits) return whileWaiting(doing, () => sendParcel<About>(work, parcel));
  return checked(unpack<About>(callForBytes(`files.${work}`, {}, pack(parcel)).bytes));
}
