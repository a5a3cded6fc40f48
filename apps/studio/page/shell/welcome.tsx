// What to try, on a first visit.
import { signal } from "@preact/signals";
import { unlessBlocked } from "../drafts/store";
import { workspace } from "../state/view";
import { Button, Icon, IconButton, type IconName } from "../widgets";
import type { WorkspaceId } from "./plugin";
import { focusViewport } from "./stage";

/** It holds the edition of the hint that was dismissed. */
const key = "skulk.hint";
const edition = 1;

const welcomeOpen = signal(!(Number(unlessBlocked(() => localStorage.getItem(key))) >= edition));

export function showWelcome() {
  workspace.value = "watch";
  welcomeOpen.value = true;
}

function dismiss() {
  welcomeOpen.value = false;
  unlessBlocked(() => localStorage.setItem(key, String(edition)));
  focusViewport();
}

const ideas: [WorkspaceId, IconName, string][] = [
  ["edit", "wall", "Change the level"],
  ["play", "gamepad", "Sneak past them"],
  ["minds", "mind", "Rewire their thinking"],
];

export function Welcome() {
  if (!welcomeOpen.value || workspace.value !== "watch") return null;
  const go = (id: WorkspaceId) => {
    workspace.value = id;
    dismiss();
  };
  return (
    <section class="welcome" aria-label="What to try">
      <Icon name="info" />
      <p>
        These guards work out their own patrol. <strong>Click one to ask why</strong>, or
      </p>
      {ideas.map(([id, icon, title]) => (
        <Button key={id} icon={icon} onClick={() => go(id)}>
          {title}
        </Button>
      ))}
      <span class="grow" />
      <IconButton icon="close" label="Dismiss the hint" onClick={dismiss} />
    </section>
  );
}
