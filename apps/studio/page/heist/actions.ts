import type { Action } from "../play/controls";

/** No key is Ctrl, which with W would close the page. */
export const heistActions = {
  run: { id: "run", title: "Run", keys: ["ShiftLeft", "ShiftRight"], buttons: ["RT", "RB"] },
  crouch: { id: "crouch", title: "Crouch", keys: ["KeyC"], buttons: ["B", "LT"] },
  use: { id: "use", title: "Use", keys: ["KeyE", "Enter"], buttons: ["A"] },
  toss: { id: "toss", title: "Throw", keys: ["Space", "KeyQ"], buttons: ["X"] },
} as const satisfies Record<string, Action>;
