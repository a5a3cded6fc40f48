import { effect, untracked } from "@preact/signals";
import { deskCommands } from "../document/editor_frame";
import { keepInStep } from "../document/in_step";
import { frame } from "../run/clock";
import type { Plugin } from "../shell/plugin";
import { workspace } from "../state/view";
import type { Screen } from "../view/overlay";
import { palette } from "../widgets";
import { decision, refusal, running, takers, watched, wish } from "./live";
import { MindEditor } from "./mind_editor";
import { desk, selectFirst } from "./state";

/** A ring round the agent whose scores are shown, and a line to each target that it has chosen. */
function paintWatched({ context, toPixel, pane }: Screen) {
  const actor = frame.value?.actors.find(({ id }) => id === watched.value?.id);
  const from = actor && pane === 0 && toPixel(actor.position);
  if (!from) return;
  context.strokeStyle = palette.orange;
  context.lineWidth = 1.5;
  context.setLineDash([4, 3]);
  context.beginPath();
  context.arc(...from, 16, 0, 2 * Math.PI);
  for (const { chosen, position } of decision.value?.options ?? []) {
    const to = chosen && position && toPixel(position);
    if (!to) continue;
    context.moveTo(...from);
    context.lineTo(...to);
  }
  context.stroke();
}

/** Elsewhere, nothing else would tell that the agents are not their usual selves. */
function Reminder() {
  return (
    <button type="button" title="Open Minds to change it, or to take it off them" onClick={() => (workspace.value = "minds")}>
      Mind: {running.value?.mind.name}
    </button>
  );
}

const listed = { group: "Minds", workspaces: ["minds"] } as const;

export const minds: Plugin = {
  panels: [
    { id: "minds", title: "Mind", place: "right", workspaces: ["minds"], View: MindEditor },
    { id: "minds.reminder", title: "The edited mind", place: "status", when: () => workspace.value !== "minds" && takers.value.length > 0, View: Reminder },
  ],
  overlays: [{ id: "minds.watched", workspaces: ["minds"], annotate: paintWatched }],
  commands: [
    ...deskCommands(desk),
    { ...listed, id: "minds.roam", title: "Go among actions, and along their axes", keys: ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"] },
    { ...listed, id: "minds.carry", title: "Pick up an axis, or put it on an action", keys: ["Space"] },
    { ...listed, id: "minds.copy", title: "Put a copy there", keys: ["Shift+Space"] },
    { ...listed, id: "minds.reorder", title: "Move an axis within its action", keys: ["Shift+ArrowLeft", "Shift+ArrowRight"] },
    { ...listed, id: "minds.remove", title: "Remove an action, or an axis from it", keys: ["Delete"] },
    { ...listed, id: "minds.complete", title: "Complete a name in the text", keys: ["Ctrl+Space"] },
  ],
  start() {
    desk.begin();
    effect(() => void (desk.current.value && untracked(selectFirst)));
    keepInStep("mind", wish, 100, refusal);
  },
};
