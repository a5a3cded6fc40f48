// From what a player holds down to the arena's controls.
import type { Action } from "../play/controls";
import type { Steering, Way } from "../play/game";
import type { Point } from "../view/overlay";
import { headingOf, length, subtract } from "../view/space";
import type { ArenaGame } from "./game";

export const arenaActions: readonly Action[] = [
  { id: "attack", title: "Attack", keys: ["Mouse0", "KeyJ"], buttons: ["RT", "X"] },
  { id: "power", title: "Power shot", keys: ["Mouse2", "KeyK"], buttons: ["LT", "Y"] },
  { id: "dash", title: "Dash, jump", keys: ["Space"], buttons: ["A", "LB"] },
  { id: "switch", title: "Next target", keys: ["KeyQ", "KeyL"], buttons: ["RB", "B"] },
];

/** Degrees from the aim within which an enemy is asked for as the target, in place of the nearest. */
const aimTolerance = 12;

/** Inputs are kept for every tick, and only those that differ take room. */
const tidy = (value: number) => Math.round(100 * value) / 100;

function enemyAlong(game: ArenaGame, facing: number): number | undefined {
  const own = game.fighters[game.player];
  const near = game.fighters.flatMap(({ seat, alive, position }) => {
    const offset = subtract(position, own.position);
    const aside = Math.abs(((headingOf(offset, game.up) - facing + 540) % 360) - 180);
    return alive && seat !== own.seat && length(offset) <= own.reach && aside <= aimTolerance ? [{ seat, aside }] : [];
  });
  return near.sort((a, b) => a.aside - b.aside)[0]?.seat;
}

export function controlsFor({ move, look, down }: Steering, game: ArenaGame) {
  const inLevel = ([along, across]: Way): Point => (game.up === "z" ? [along, across, 0] : [along, 0, across]);
  const facing = look[0] !== 0 || look[1] !== 0 ? Math.round(headingOf(inLevel(look), game.up)) : undefined;
  return {
    move: inLevel(move).map(tidy),
    facing,
    target: facing === undefined ? undefined : enemyAlong(game, facing),
    attack: down("attack"),
    power: down("power"),
    dash: down("dash"),
    switch_target: down("switch"),
  };
}
