// Says guards' lines aloud, in the browser's own voices.
import { signal } from "@preact/signals";
import type { Actor } from "../run/types";

const synthesis = (globalThis as { speechSynthesis?: SpeechSynthesis }).speechSynthesis;

export const speaking = signal(false);
/** Only those on this computer: any other would send the lines to its maker's server. */
export const voices = signal<readonly SpeechSynthesisVoice[]>([]);

function listVoices() {
  const local = synthesis?.getVoices().filter((voice) => voice.localService) ?? [];
  const english = local.filter((voice) => /^en/i.test(voice.lang));
  voices.value = english.length > 0 ? english : local;
}

/** Browsers load their voices only when they are first asked for. */
export function findVoices() {
  synthesis?.addEventListener("voiceschanged", listVoices);
  listVoices();
}

let heard = new Map<number, string | undefined>();

/** Says the newest of the lines that have begun since the last call. It cuts off the one before, so speech never lags. */
export function speakBarks(actors: readonly Actor[]) {
  const speaker = actors.find(({ id, bark }) => bark && heard.get(id) !== bark);
  heard = new Map(actors.map(({ id, bark }) => [id, bark]));
  const all = voices.peek();
  if (!speaker?.bark || all.length === 0) return;
  // Some voices would obey markup.
  const line = new SpeechSynthesisUtterance(speaker.bark.replace(/[<>[\]]/g, " "));
  line.voice = all[speaker.id % Math.min(all.length, 4)];
  line.lang = line.voice.lang;
  line.pitch = [1, 0.7, 1.3, 0.85, 1.15][speaker.id % 5];
  line.rate = 1.1;
  synthesis?.cancel();
  synthesis?.speak(line);
}

export function hush() {
  if (heard.size > 0) synthesis?.cancel();
  heard = new Map();
}
