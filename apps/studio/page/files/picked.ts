// Files that are picked or dropped go to whichever area takes their kind.
import { signal } from "@preact/signals";
import { attempt, messageOf, notify } from "../widgets";
import { documentKindOf, openPickedDocument } from "./documents";
import { openPickedLevel, type Reading } from "./levels";
import type { Part } from "./parcel";
import { partsOf, pickParts } from "./picker";
import { hasServer } from "./server";

/** The files that were last opened as a level, or failed to be, so that they can be read in another way. */
export const lastPicked = signal<{ parts: Part[]; reading: Reading } | undefined>(undefined);
export const readingDialogOpen = signal(false);
/** Files are being dragged over the page. */
export const dragging = signal(false);

const key = "picked";
const otherSettings = { label: "Settings…", run: () => (readingDialogOpen.value = true) };

function tellOfFailure(message: string, parts: Part[], reading: Reading) {
  if (message.includes("SKULK_IMPORTERS")) {
    const text = `${message.split(", which this build")[0]}, which needs skulk studio's server. By itself, this page opens Skulk's JSON and .skw, the thesis simulator's JSON and Moving AI's maps.`;
    return notify(text, { kind: "error", key });
  }
  const addFiles = async () => {
    const more = await pickParts({ multiple: true });
    if (more.length > 0) await readPicked([...parts.filter(({ name }) => !more.some((other) => other.name === name)), ...more], reading);
  };
  if (message.includes("has not been opened")) return notify(message, { kind: "error", key, actions: [{ label: "Add files…", run: addFiles }] });
  return notify(message, { kind: "error", key, actions: /--(scale|up|walls|floors)/.test(message) ? [otherSettings] : [] });
}

let hush: (() => void) | undefined;

export async function readPicked(parts: Part[], reading: Reading = {}) {
  hush?.();
  lastPicked.value = { parts, reading };
  try {
    if (await openPickedLevel(parts, reading)) lastPicked.value = undefined;
  } catch (error) {
    hush = tellOfFailure(messageOf(error), parts, reading);
  }
}

/** A mesh or a plan does not say what its unit is, and in the wrong one it can take minutes to bake. */
async function readOrAsk(parts: Part[]) {
  if (!hasServer() || !parts.every(({ name }) => /\.(obj|mtl|gltf|glb|bin|png|jpe?g|entities\.json)$/i.test(name))) return readPicked(parts);
  lastPicked.value = { parts, reading: {} };
  readingDialogOpen.value = true;
}

async function openParts(parts: Part[]) {
  const kinds = parts.map(documentKindOf);
  const ofKind = (kind: (typeof kinds)[number]) => parts.filter((_, place) => kinds[place] === kind);
  const [minds, others] = [ofKind("mind"), ofKind(undefined)];
  // A packet may name its host's vocabulary, which is of no kind of its own.
  const named = others.filter(({ name }) => minds.some(({ bytes }) => new TextDecoder().decode(bytes).includes(`${name}"`)));
  if (others.length > named.length) await readOrAsk(others.filter((part) => !named.includes(part)));
  if (minds.length > 0) await openPickedDocument("mind", [...minds, ...named]);
  for (const kind of ["barks", "recording"] as const) if (kinds.includes(kind)) await openPickedDocument(kind, ofKind(kind));
}

export const pickAnything = async () => openParts(await pickParts({ multiple: true }));

export function acceptDrops() {
  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files") ?? false;
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    dragging.value = true;
  });
  addEventListener("dragleave", (event) => {
    if (!event.relatedTarget) dragging.value = false;
  });
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    dragging.value = false;
    const files = [...event.dataTransfer!.files];
    void attempt(async () => openParts(await partsOf(files)));
  });
}
