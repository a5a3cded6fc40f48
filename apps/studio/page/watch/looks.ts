// How agents look, on the map and in lists.
import type { Actor } from "../run/types";
import type { Figure } from "../view/overlay";
import { palette } from "../widgets/palette";

/** The library's own colours for a guard's states, each with a sign so that nothing rests on colour. */
export const alertLooks: Record<string, { colour: string; badge?: string }> = {
  calm: { colour: palette.green },
  suspicious: { colour: palette.yellow, badge: "?" },
  investigating: { colour: palette.orange, badge: "??" },
  chasing: { colour: palette.vermilion, badge: "!" },
  searching: { colour: palette.purple, badge: "S" },
  wary: { colour: palette.sky, badge: "W" },
  unconscious: { colour: palette.grey, badge: "z" },
};

const shapes: Record<Actor["role"], Figure["shape"]> = {
  guard: "disc",
  bot: "disc",
  camera: "triangle",
  intruder: "diamond",
  player: "diamond",
  companion: "square",
};

export const isWatcher = ({ role }: Actor) => role === "guard" || role === "camera";
export const colourOf = (actor: Actor) => (isWatcher(actor) ? alertLooks[actor.state].colour : palette.white);

export function figureOf(actor: Actor, selected: boolean): Figure {
  return {
    position: actor.position,
    heading: actor.heading,
    shape: shapes[actor.role],
    colour: colourOf(actor),
    radius: actor.radius,
    mark: actor.role === "guard" ? /\d+$/.exec(actor.name)?.[0] : undefined,
    badge: isWatcher(actor) ? alertLooks[actor.state].badge : undefined,
    selected,
    faint: actor.state === "unconscious" || actor.state === "hidden",
  };
}

/** Such as 1:05.2. */
export function clockText(seconds: number, decimals = 1): string {
  const rounded = Number(seconds.toFixed(decimals));
  return `${Math.floor(rounded / 60)}:${(rounded % 60).toFixed(decimals).padStart(decimals ? 3 + decimals : 2, "0")}`;
}
