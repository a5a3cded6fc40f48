// Follows the open level: a new one starts a new history, and unsaved work is kept and restored.
import { effect, untracked } from "@preact/signals";
import { Keeper } from "../drafts/keeper";
import type { LevelJson } from "../engine/level_json";
import { base, level } from "../state/level";
import { readLevel } from "./engine";
import { cancelGesture, commit, forgetSteps, settled } from "./history";
import { marks } from "./marks";
import { editable, forgetBakes, isKnown } from "./rebaking";

/** It is a step like any other, so it can be undone. */
function restore(text: string) {
  const saved = base.peek()!;
  const isSaved = text === JSON.stringify(saved);
  if (!isSaved && !editable.peek()) throw new Error("the file is no longer a flat level");
  const json = isSaved ? saved : readLevel(text);
  cancelGesture();
  commit(isSaved ? "Revert to the saved file" : "Restore unsaved work", json, []);
}

export const revert = () => restore(JSON.stringify(base.peek()));

export function followLevel() {
  const keeper = new Keeper("level", restore);
  let opening = 0;
  let saved: LevelJson | undefined;
  effect(() => {
    const [open, onDisk] = [level.value, base.value];
    if (!open) return;
    untracked(() => {
      const wasSaved = saved;
      saved = onDisk;
      if (open.opening !== opening || !isKnown(open.json)) {
        forgetSteps();
        forgetBakes();
        marks.value = {};
      }
      if (open.opening !== opening) {
        opening = open.opening;
        return keeper.open({ source: open.source ?? open.name, name: open.name, saved: JSON.stringify(onDisk) });
      }
      const json = settled.value;
      keeper.keep(json === onDisk ? undefined : () => JSON.stringify(json));
      if (onDisk !== wasSaved) keeper.saved(JSON.stringify(onDisk));
    });
  });
}
