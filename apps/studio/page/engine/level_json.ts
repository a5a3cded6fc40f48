// A level in Skulk's own format, as docs/levels.md describes it.

/** `[x, y]` or `[x, y, z]`. */
export type Position = number[];

export interface Outline {
  points: Position[];
  name?: string;
  elevation?: number;
}

export interface Wall extends Outline {
  blocks_movement?: boolean;
  blocks_sight?: boolean;
  blocks_sound?: boolean;
}

export interface Region extends Outline {
  height?: number;
  importance?: number;
  off_limits?: boolean;
  cost?: number;
  concealment?: number;
}

export interface Door {
  name?: string;
  from: Position;
  to: Position;
  height?: number;
  seconds?: number;
  locked?: boolean;
  key?: string;
  open?: boolean;
  blocks_sight?: boolean;
  muffling?: number;
}

export interface Light {
  name?: string;
  position: Position;
  range?: number;
  brightness?: number;
  on?: boolean;
}

export interface Marker {
  name?: string;
  kind?: string;
  position: Position;
  heading?: number;
}

export interface Link {
  name?: string;
  kind?: "plain" | "ladder" | "lift" | "teleporter";
  from: Position;
  to: Position;
  seconds?: number;
  one_way?: boolean;
  ability?: string;
}

export interface Obstacle {
  name?: string;
  position: Position;
  size?: Position;
  heading?: number;
  pushable?: boolean;
}

export interface Stop {
  position: Position;
  wait?: number;
  heading?: number;
}

export interface Orders {
  zone?: string[];
  post?: Stop | Position;
  route?: (Stop | Position)[];
}

type BodyNumber =
  | "radius"
  | "height"
  | "step_height"
  | "slope"
  | "crouch_share"
  | "eye_share"
  | "jump_gap"
  | "jump_height"
  | "jump_drop"
  | "speed"
  | "turn_rate"
  | "view_angle"
  | "head_turn"
  | "view_range";

export type BodyJson = Partial<Record<BodyNumber, number>> & { can?: string[]; abilities?: string[] };

export interface LevelJson {
  skulk_level: 1;
  name?: string;
  up?: "y" | "z";
  y_down?: boolean;
  ambient_light?: number;
  body?: BodyJson;
  floors?: (Outline | Position[])[];
  walls?: (Wall | Position[])[];
  regions?: (Region | Position[])[];
  doors?: Door[];
  lights?: Light[];
  markers?: Marker[];
  links?: Link[];
  obstacles?: Obstacle[];
  guards?: Orders[];
}

/** An outline may be written as its points alone. */
export const asOutline = <T extends Outline>(outline: T | Position[]) => (Array.isArray(outline) ? { points: outline } : outline) as T;

/** A stop may be written as its position alone. */
export const asStop = (stop: Stop | Position): Stop => (Array.isArray(stop) ? { position: stop } : stop);

/** The elevations of a flat level's floors, lowest first. */
export function storeysOf(level: LevelJson): number[] {
  const elevations = new Set((level.floors ?? []).map((floor) => asOutline(floor).elevation ?? 0));
  return elevations.size > 0 ? [...elevations].sort((a, b) => a - b) : [0];
}

/** Of `storeys`, the one that something at this height stands on or hangs over. */
export const storeyAt = (storeys: readonly number[], height = 0) => storeys.findLast((storey) => storey <= height + 0.01) ?? storeys[0];
