// Paints the coin, and what a player needs to see round the thief, on any viewport.
import { actionLabel } from "../play/controls";
import type { Actor, Frame, Happening } from "../run/types";
import type { Pixel, Point, Screen } from "../view/overlay";
import { paintLabel, textScale } from "../view/paint_figures";
import { paintIcon } from "../view/paint_things";
import { add, facing, lifted, subtract, type Up } from "../view/space";
import type { IconName } from "../widgets/icons";
import { ink, palette } from "../widgets/palette";
import { heistActions } from "./actions";
import type { HeistGame, Use } from "./game";

export interface Scene {
  screen: Screen;
  up: Up;
  flat: boolean;
  /** Where something at a point is painted; nothing if it is on another storey. */
  pixelOf(point: Point): Pixel | undefined;
  /** The same for the top of somebody who stands there. */
  headOf(feet: Point): Pixel | undefined;
}

const useWords: Record<Use, string> = {
  open: "Open",
  unlock: "Unlock",
  locked: "Locked",
  shut: "Shut",
  hide: "Hide",
  come_out: "Come out",
  climb: "Go",
  jump: "Jump",
};

function paintArc({ context }: Screen, at: Pixel, radius: number, share: number, colour: string, width: number) {
  context.beginPath();
  context.arc(...at, radius, -Math.PI / 2, (2 * share - 0.5) * Math.PI);
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke();
}

function paintDisc({ context }: Screen, at: Pixel, radius: number, colour: string) {
  context.beginPath();
  context.arc(...at, radius, 0, 2 * Math.PI);
  context.fillStyle = colour;
  context.fill();
}

/** A circle that lies on the floor. */
function paintRing({ screen: { context }, pixelOf, up }: Scene, middle: Point, metres: number, opacity: number, dashes: number[] = []) {
  const pixels = Array.from({ length: 48 }, (_, step) => pixelOf(add(middle, facing(7.5 * step, up), metres)));
  if (pixels.includes(undefined)) return;
  context.beginPath();
  for (const pixel of pixels) context.lineTo(...pixel!);
  context.closePath();
  context.strokeStyle = `rgb(255 255 255 / ${opacity})`;
  context.lineWidth = 1.5;
  context.setLineDash(dashes);
  context.stroke();
  context.setLineDash([]);
}

export function paintCoin({ screen, pixelOf }: Scene, coin: Point, time: number) {
  const at = pixelOf(coin);
  if (!at) return;
  const radius = 9 * textScale();
  const pulse = (time % 1.5) / 1.5;
  paintArc(screen, at, radius * (1 + 1.8 * pulse), 1, `rgb(240 228 66 / ${0.7 * (1 - pulse)})`, 2);
  paintDisc(screen, at, radius + 2, ink.ground);
  paintDisc(screen, at, radius, palette.yellow);
  paintArc(screen, at, 0.6 * radius, 1, "#9a8a00", 1.5);
}

/** An arrowhead that circles the thief, and says if the coin is on another floor. */
function paintPointer({ screen, up }: Scene, thief: Actor, coin: Point) {
  const { context } = screen;
  const offset = subtract(coin, thief.position);
  const rise = offset[up === "z" ? 2 : 1];
  const level = lifted(offset, -rise, up);
  const metres = Math.hypot(...level);
  const [from, to] = [screen.toPixel(thief.position), screen.toPixel(add(thief.position, level, 1 / Math.max(metres, 1)))];
  if (!from || !to || (metres < 3 && Math.abs(rise) < 2)) return;
  const angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
  const along = (pixels: number, turn = 0): Pixel => [from[0] + pixels * textScale() * Math.cos(angle + turn), from[1] + pixels * textScale() * Math.sin(angle + turn)];
  context.beginPath();
  for (const corner of [along(46), along(36, 0.17), along(38), along(36, -0.17)]) context.lineTo(...corner);
  context.fillStyle = palette.yellow;
  context.fill();
  if (Math.abs(rise) >= 2) paintLabel(screen, rise > 0 ? "up" : "down", along(62), palette.yellow);
}

/** A bar under each guard and camera that fills as its suspicion does. */
function paintMeters({ screen: { context }, pixelOf }: Scene, actors: readonly Actor[]) {
  const [width, height] = [30 * textScale(), 5 * textScale()];
  for (const { position, suspicion = 0 } of actors) {
    const at = suspicion > 0.02 && pixelOf(position);
    if (!at) continue;
    const [left, top] = [at[0] - width / 2, at[1] + 15 * textScale()];
    context.fillStyle = ink.text;
    context.fillRect(left - 2, top - 2, width + 4, height + 4);
    context.fillStyle = ink.ground;
    context.fillRect(left - 1, top - 1, width + 2, height + 2);
    context.fillStyle = suspicion < 1 ? palette.yellow : palette.vermilion;
    context.fillRect(left, top, width * suspicion, height);
  }
}

/** An icon on a disc, which hides the level's own mark under it. */
export function paintToken({ screen, pixelOf }: Scene, position: Point, icon: IconName, colour: string) {
  const at = pixelOf(position);
  if (!at) return;
  paintDisc(screen, at, 13 * textScale(), ink.ground);
  paintArc(screen, at, 13 * textScale(), 1, colour, 1.5);
  paintIcon(screen.context, icon, at, 18 * textScale(), colour);
}

function paintOffer({ screen, pixelOf }: Scene, { use, position, progress }: NonNullable<HeistGame["offer"]>, thief: Pixel) {
  const at = pixelOf(position);
  if (at && progress > 0) paintArc(screen, at, 12 * textScale(), progress, ink.text, 4);
  const words = use === "locked" ? "Locked: find its key" : progress > 0 ? "Opening…" : `[${actionLabel(heistActions.use)}] ${useWords[use]}`;
  paintLabel(screen, words, [thief[0], thief[1] + 30 * textScale()], ink.text, 13);
}

export function paintPlayersView(scene: Scene, frame: Frame, game: HeistGame, thief: Actor) {
  const { screen, pixelOf, up } = scene;
  for (const { kind, position } of game.prizes) paintToken(scene, position, kind, palette.yellow);
  if (!scene.flat) paintRing(scene, thief.position, 0.5, 1); // It shows through whatever hides the body.
  if (game.noise > 0.5) paintRing(scene, thief.position, game.noise, 0.22, [5, 7]);
  if (game.aim) paintRing(scene, game.aim, 0.2, 0.4);
  for (const { from, to, share } of game.stones) {
    const at = pixelOf(lifted(add(from, subtract(to, from), share), 1 - share, up));
    if (at) paintDisc(screen, at, 3 + 10 * share * (1 - share), ink.text);
  }
  if (game.terms.rules === "stealth") paintMeters(scene, frame.actors);
  if (game.coin) paintPointer(scene, thief, game.coin);
  const at = screen.toPixel(thief.position);
  if (!at) return;
  if (frame.tick > 0) return game.offer && paintOffer(scene, game.offer, at);
  paintArc(screen, at, 24 * textScale(), 1, ink.text, 2);
  paintLabel(screen, "You", [at[0], at[1] + 36 * textScale()], ink.text, 14);
}

export const flashSeconds = 1.4;

/** What an event looks like, `age` seconds after it. */
export function paintFlash(scene: Scene, { kind, position }: Happening, age: number, { terms }: HeistGame) {
  const share = age / flashSeconds;
  if (kind === "stone") return paintRing(scene, position, terms.stoneNoise * Math.sqrt(share), 0.6 * (1 - share));
  const words = { coin: `+${terms.coinPoints}`, loot: `+${terms.lootPoints}`, key: "Key", arrest: `Arrested! −${terms.caughtPoints}`, companion_arrest: "Companion arrested" }[kind];
  const at = scene.pixelOf(position);
  if (!words || !at) return;
  scene.screen.context.globalAlpha = Math.min(3 * (1 - share), 1);
  paintLabel(scene.screen, words, [at[0], at[1] - (20 + 35 * share) * textScale()], kind.includes("arrest") ? ink.text : palette.yellow, 20);
  scene.screen.context.globalAlpha = 1;
}
