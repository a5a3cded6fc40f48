// The stealth game's marks, and guards' lines, in every workspace.
import { computed, effect, untracked } from "@preact/signals";
import { storeyAt } from "../engine/level_json";
import { keyLabel } from "../play/controls";
import { chime } from "../play/sounds";
import { frame, playing, runIn, speed } from "../run/clock";
import type { Happening } from "../run/types";
import type { Plugin } from "../shell/plugin";
import { level, storey, storeys, world } from "../state/level";
import { workspace } from "../state/view";
import type { Point, Screen } from "../view/overlay";
import { textScale } from "../view/paint_figures";
import { lifted } from "../view/space";
import { Checkbox, ink, type IconName } from "../widgets";
import { heistActions } from "./actions";
import { Bubbles } from "./bubbles";
import { heistOf, thiefOf } from "./game";
import { flashSeconds, paintCoin, paintFlash, paintPlayersView, paintToken, type Scene } from "./paint_heist";
import { findVoices, hush, speakBarks, speaking, voices } from "./speech";

const frameIn = (pane: number) => runIn(pane)?.frame.value;

function sceneOf(screen: Screen): Scene {
  const { flat = true, up = "z", body } = world.value ?? {};
  const pixelOf = (point: Point) => (flat && storeyAt(storeys.value, point[2]) !== storey.value ? undefined : screen.toPixel(point));
  return { screen, up, flat, pixelOf, headOf: (feet) => pixelOf(flat ? feet : lifted(feet, body?.height ?? 0, up)) };
}

const tunes = new Map<string, Parameters<typeof chime>>([
  ["coin", [[988, 1319]]],
  ["loot", [[659, 831, 988, 1319]]],
  ["key", [[784, 1047]]],
  ["seen", [[622, 880], 0.07, "sawtooth"]],
  ["arrest", [[330, 247, 165], 0.12, "sawtooth"]],
  ["stone", [[150], 0.05]],
]);

/** The game's latest events, each with the run's time. */
let flashes: { event: Happening; time: number }[] = [];

function noteEvents() {
  const now = frame.value;
  if (!now || !heistOf(now)) return void (flashes = []);
  flashes = flashes.filter(({ time }) => time <= now.time && now.time - time < flashSeconds);
  for (const event of now.events) {
    if (flashes.some((flash) => flash.event === event)) continue;
    // The thief is elsewhere by now, and so is the camera.
    const position = event.kind === "arrest" ? thiefOf(now)!.position : event.position;
    flashes.push({ event: Object.assign(event, { position }), time: now.time });
    const tune = tunes.get(event.kind);
    if (tune && workspace.peek() === "play") chime(...tune);
  }
}

function paintGame(screen: Screen) {
  const now = frameIn(screen.pane);
  const game = heistOf(now);
  if (!now || !game) return;
  const scene = sceneOf(screen);
  const thief = thiefOf(now);
  if (game.coin) paintCoin(scene, game.coin, now.time);
  if (workspace.value === "play" && thief?.role === "player") paintPlayersView(scene, now, game, thief);
  if (screen.pane === 0) for (const { event, time } of flashes) paintFlash(scene, event, now.time - time, game);
}

/** A flat viewport goes on showing the level's markers, taken or not. */
function paintTaken(screen: Screen) {
  for (const position of heistOf(frameIn(screen.pane))?.taken ?? []) paintToken(sceneOf(screen), position, "check", ink.dim);
}

/** A 3D one shows none of them in a game. */
function paintFixtures(screen: Screen) {
  const game = heistOf(frameIn(screen.pane));
  if (!game) return;
  const { markers = [], links = [] } = level.value?.json ?? {};
  const mark = ([x, y, z = 0]: readonly number[], icon: IconName) => paintToken(sceneOf(screen), [x, y, z], icon, ink.dim);
  for (const { kind, position } of markers) if (kind === "locker" && game.terms.rules === "stealth") mark(position, "locker");
  for (const end of links.flatMap(({ from, to }) => [from, to])) mark(end, "link");
}

const bubbles = [new Bubbles(), new Bubbles()];

function paintBubbles(screen: Screen) {
  const now = frameIn(screen.pane);
  const { headOf } = sceneOf(screen);
  const underScores = workspace.value === "play" ? 54 * textScale() : 0;
  if (now) bubbles[screen.pane].paint(screen, now, (actor) => headOf(actor.position), underScores);
}

const audible = computed(() => speaking.value && playing.value && speed.value <= 1);

function setSpeaking(on: boolean) {
  if (on) findVoices();
  speaking.value = on;
}

function SpeechOption() {
  return (
    <>
      <Checkbox label="Speak barks" hint="In this computer's own voices" checked={speaking.value} onChange={setSpeaking} />
      {speaking.value && voices.value.length === 0 && (
        <span class="note" role="status">
          This browser has no voice that works offline.
        </span>
      )}
    </>
  );
}

export const heist: Plugin = {
  overlays: [
    { id: "heist.taken", order: 35, paint: paintTaken },
    { id: "heist.fixtures", order: 49, workspaces: ["play"], when: () => world.value?.flat === false, annotate: paintFixtures },
    { id: "heist.game", order: 50, annotate: paintGame },
    { id: "heist.bubbles", order: 55, annotate: paintBubbles },
  ],
  panels: [{ id: "heist.speech", title: "Speech", place: "options", order: 10, workspaces: ["play", "barks"], View: SpeechOption }],
  commands: [
    ...Object.values(heistActions).map(({ id, title, keys }) => ({ id: `heist.${id}`, title, group: "Play", keys: [keyLabel(keys[0])], workspaces: ["play"] as const })),
    { id: "heist.speech", title: "Speak barks", group: "Picture", menu: "View", checked: () => speaking.value, run: () => setSpeaking(!speaking.peek()) },
  ],
  start() {
    effect(noteEvents);
    effect(() => {
      const actors = audible.value ? frame.value?.actors : undefined;
      untracked(() => (actors ? speakBarks(actors) : hush()));
    });
  },
};
