// A game's few sounds, made of plain tones.
import { signal } from "@preact/signals";

export const sounding = signal(true);

let audio: AudioContext | undefined;

/** Plays notes one after another, in hertz. */
export function chime(notes: readonly number[], secondsEach = 0.08, type: OscillatorType = "triangle") {
  // A browser plays nothing until a key or the mouse has been used, and a gamepad does not count.
  if (!sounding.peek() || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * secondsEach;
    const end = start + 2.5 * secondsEach;
    const tone = new OscillatorNode(audio, { type, frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(type === "triangle" ? 0.12 : 0.04, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}
