// Opens a recording, and saves a run as one.
import { batch } from "@preact/signals";
import { dropWorld, levelOf } from "../engine/world";
import { givenFiles, onFile, saveFile, type OpenedFile } from "../files/documents";
import { adoptOpening, playing, runIn, showRuns } from "../run/clock";
import { Run } from "../run/run";
import { level, showLevel, world } from "../state/level";
import { workspace } from "../state/view";
import { attempt, messageOf, notify } from "../widgets";
import { side } from "./tools";

function runOf({ name, bytes }: OpenedFile): Run {
  try {
    return Run.ofRecording(name, bytes, world.peek()?.world);
  } catch (cause) {
    throw new Error(`${name}: ${messageOf(cause)}`, { cause });
  }
}

/** Its own level takes the place of the open one, unless they are the same. */
function openRecording(file: OpenedFile) {
  const recorded = runOf(file);
  const own = recorded.holdWorld();
  const json = levelOf(own.world);
  const open = world.peek();
  const same = open && JSON.stringify([json, own.bounds]) === JSON.stringify([levelOf(open.world), open.bounds]);
  batch(() => {
    if (same) dropWorld(own.world);
    else showLevel({ name: `level of ${file.name.replace(/\.skr$/, "")}.json`, source: `recorded/${file.name}`, json, world: own });
    adoptOpening();
    showRuns(recorded);
    workspace.value = "watch";
    playing.value = true;
  });
  if ((recorded.frame.peek().game as { cut_short: boolean }).cut_short) notify(`${file.name} lacks its end, as after a crash. It plays as far as it goes.`, { kind: "warning" });
}

export function saveRecording() {
  const name = `${level.peek()!.name.replace(/\.[^.]*$/, "")}.skr`;
  return saveFile({ name }, runIn(side.peek())!.record());
}

export function acceptRecordings() {
  onFile("recording", openRecording);
  const [given] = givenFiles("recording");
  if (given) void attempt(() => openRecording(given));
}
