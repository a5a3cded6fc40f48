// Keeps a flat viewport on the player.
import type { Bounds } from "../engine/world";
import type { Camera } from "../view/camera";

/** Metres that the shorter side of the viewport shows, unless the whole level is smaller. */
const usualSpan = 19;
/** Pixels that the camera may go past the level's edge, so that the scores hide nobody. */
const margin = 70;
/** Of the way to the player, that is left after a second. */
const lag = 0.004;

export function closeUp(camera: Camera, span = usualSpan): number {
  const { width, height } = camera.size.peek();
  camera.fit();
  return Math.max(Math.min(width, height) / span, 0.85 * camera.pose.peek().pixelsPerMetre);
}

/** `seconds` have passed since the last call. With Infinity it goes all the way. */
export function trail(camera: Camera, player: readonly number[], { low, high }: Bounds, seconds: number, pixelsPerMetre?: number) {
  const pose = camera.pose.peek();
  const scale = pixelsPerMetre ?? pose.pixelsPerMetre;
  const { width, height } = camera.size.peek();
  const next = [pose.x, pose.y].map((now, axis) => {
    const half = ([width, height][axis] / 2 - margin) / scale;
    const middle = (low[axis] + high[axis]) / 2;
    const wanted = Math.min(Math.max(player[axis], Math.min(low[axis] + half, middle)), Math.max(high[axis] - half, middle));
    // At rest, the level is not painted again.
    return Math.abs(wanted - now) * scale < 0.5 ? now : wanted + (now - wanted) * lag ** seconds;
  });
  if (next[0] !== pose.x || next[1] !== pose.y || scale !== pose.pixelsPerMetre) camera.lookAt(next, scale);
}
