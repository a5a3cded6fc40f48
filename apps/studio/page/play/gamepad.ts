// Reads gamepads, as browsers lay out a standard one.

/** Rightwards and upwards, at most 1 long. */
export type Stick = readonly [right: number, up: number];

export const padButtons = ["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Back", "Start", "LS", "RS", "Up", "Down", "Left", "Right"] as const;
export type PadButton = (typeof padButtons)[number];

export interface Pad {
  connected: boolean;
  /** The left stick, or else the direction pad. */
  move: Stick;
  look: Stick;
  down: ReadonlySet<PadButton>;
}

/** A worn stick rests up to this far from its middle. */
const deadZone = 0.2;
/** Few sticks get all the way to 1. */
const fullTilt = 0.95;

/** The dead zone is round, and the tilt grows from nothing at its edge. */
function stickOf(right = 0, down = 0): Stick {
  const tilt = Math.hypot(right, down);
  if (!(tilt > deadZone)) return [0, 0];
  const scale = Math.min((tilt - deadZone) / (fullTilt - deadZone), 1) / tilt;
  return [right * scale, -down * scale];
}

export const crossOf = (up: boolean, down: boolean, left: boolean, right: boolean) => stickOf(+right - +left, +down - +up);
export const stronger = (a: Stick, b: Stick) => (Math.hypot(...b) > Math.hypot(...a) ? b : a);

function attached(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.connected === true);
  } catch {
    return []; // A page that is not secure, or is framed by another, may be refused them.
  }
}

/** All that are attached count as one. */
export function readPad(): Pad {
  const all = attached();
  // Wheels and throttles rest with an axis at its end, so they count only if there is nothing better.
  const pads = all.some((pad) => pad.mapping === "standard") ? all.filter((pad) => pad.mapping === "standard") : all;
  const down = new Set(padButtons.filter((_, index) => pads.some((pad) => pad.buttons[index]?.pressed)));
  const cross = crossOf(down.has("Up"), down.has("Down"), down.has("Left"), down.has("Right"));
  return {
    connected: pads.length > 0,
    move: pads.map(({ axes }) => stickOf(axes[0], axes[1])).reduce(stronger, cross),
    look: pads.map(({ axes }) => stickOf(axes[2], axes[3])).reduce(stronger, [0, 0]),
    down,
  };
}
