// The glow of a flat level's lights. It is only a picture: what a guard makes of the light is the engine's to say.
import type { Door, LevelJson, Light, Position } from "../engine/level_json";
import { pathOf } from "./outlines";
import type { Plan } from "./overlay";
import { doorState, type Fittings } from "./paint_things";

/** Everything within a light's range but the shadow of a door. */
function unshaded({ position: [x, y], range = 8 }: Light, { from, to }: Door): Path2D {
  const away = ([ofX, ofY]: Position, metres: number) => {
    const stretch = metres / (Math.hypot(ofX - x, ofY - y) || 1);
    return [x + (ofX - x) * stretch, y + (ofY - y) * stretch];
  };
  const far = 2 * range + Math.hypot(from[0] - x, from[1] - y) + Math.hypot(to[0] - x, to[1] - y);
  const [first, last] = [away(from, far), away(to, far)];
  const between = away([(first[0] + last[0]) / 2, (first[1] + last[1]) / 2], far);
  const path = new Path2D(pathOf([from, first, between, last, to]));
  path.rect(x - far, y - far, 2 * far, 2 * far);
  return path;
}

/** `outlines` has the floor that each light reaches while the doors are open. */
export function paintLamplight(plan: Plan, level: LevelJson, outlines: Position[][], fittings: Fittings) {
  const { context } = plan;
  const shut = (level.doors ?? []).filter(
    (door, index) => plan.shows(door.from[2]) && door.blocks_sight !== false && doorState(door, fittings.doors?.[index]) !== "open",
  );
  level.lights?.forEach((light, index) => {
    const { position: [x, y, z], range = 8, brightness = 1, on = true } = light;
    if (!(fittings.lights?.[index] ?? on) || !plan.shows(z) || !outlines[index] || !(range > 0)) return;
    plan.inMetres(() => {
      for (const door of shut) {
        const reach = range + Math.hypot(door.to[0] - door.from[0], door.to[1] - door.from[1]);
        if (Math.hypot(door.from[0] - x, door.from[1] - y) < reach) context.clip(unshaded(light, door), "evenodd");
      }
      const glow = context.createRadialGradient(x, y, 0, x, y, range);
      for (const share of [0, 0.2, 0.4, 0.6, 0.8, 1])
        glow.addColorStop(share, `rgb(255 214 140 / ${0.17 * Math.min(brightness * (1 - share ** 2) ** 2, 1)})`);
      context.fillStyle = glow;
      context.fill(pathOf(outlines[index]));
    });
  });
}
