// Shows a match in every workspace. Playing one is the Play workspace's job.
import { rival, run, runIn, selectedActor } from "../run/clock";
import type { Plugin } from "../shell/plugin";
import { level } from "../state/level";
import { fittings, workspace } from "../state/view";
import type { ArenaGame } from "./game";
import { KillFeed, Scoreboard } from "./hud";
import { arenaOverlay } from "./picture";
import { startArena } from "./setup";

const gameIn = (pane: number) => (runIn(pane)?.kind === "arena" ? (runIn(pane)!.frame.value.game as ArenaGame) : undefined);
const selected = () => (workspace.value === "play" || workspace.value === "edit" ? undefined : (selectedActor.value ?? undefined));

function Standings() {
  if (run.value?.kind !== "arena") return null;
  const game = run.value.glance.value.game as ArenaGame;
  return (
    <div class="arena-watching">
      <div class="arena-plate arena-corner">
        <Scoreboard game={game} />
      </div>
      <KillFeed game={game} />
    </div>
  );
}

export const arena: Plugin = {
  overlays: [arenaOverlay(gameIn, selected)],
  panels: [{ id: "arena.standings", title: "Scoreboard", place: "stage", workspaces: ["watch"], when: () => !rival.value, View: Standings }],
  commands: [{ id: "arena.watch", title: "Watch bots fight", group: "Agents", menu: "View", icon: "target", workspaces: ["watch", "minds"], run: () => startArena() }],
  start() {
    const others = fittings.peek();
    // In the arena every door stands open. Edit shows the level as it is written.
    const own = () => (workspace.value === "edit" ? undefined : { doors: level.value?.json.doors?.map(() => "open" as const), hidesMarkers: true });
    fittings.value = (pane) => (runIn(pane)?.kind === "arena" ? own() : others?.(pane));
  },
};
