// Only type-checked: what the types must allow, and what they must refuse.
import { type Agent, type AlertState, defaults, Director, Goal, Level, Path, Pathfinder, SkulkError, Sketch, World } from "skulk";

using world = World.bake(Level.parse("{}"));
const director = new Director(world, { seed: 7, body: { radius: 0.3 }, patrol: { method: "grid" } });
const guards: Agent[] = [director.addGuard({ pose: { position: { x: 1, y: 1 } } })];
director.setPoses(BigUint64Array.from(guards), new Float64Array(4));

new Pathfinder(world).find({ x: 1, y: 1 }, { x: 2, y: 2 }, undefined, new Path());

export const state: AlertState = director.awareness(guards)[0].state;
export const velocities: Float64Array = director.intentsPacked(guards).velocity;
export const corners: Float64Array = new Sketch().cornersPacked();
export const file = new Blob([world.save()]);
export const edited = new Level({ ...world.level().settings(), walls: world.level().walls() });
export const speed: number = defaults("Body").speed;
export const busy = (error: unknown) => error instanceof SkulkError && error.status === "busy";

// @ts-expect-error There is no such method of patrol.
new Director(world, { patrol: { method: "grids" } });
// @ts-expect-error A point needs its y.
Goal.point({ x: 1 });
// @ts-expect-error There may be no floor.
world.nearestFloor({ x: 1, y: 1 }).x;
// @ts-expect-error A world comes from baking.
new World();
// @ts-expect-error A goal is not a metric.
Goal.where(Goal.region("hall"), 1);
