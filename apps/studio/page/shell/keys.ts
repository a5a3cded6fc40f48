// Runs commands from the keyboard.
import { keysCaptured } from "../state/view";
import { attempt } from "../widgets";
import { partsOf } from "../widgets/buttons";
import { canRun, commands, isOffered } from "./registry";

function keyOf({ key, code }: KeyboardEvent): string {
  if (key === " ") return "Space";
  // On a keyboard that is not Latin, or with a Mac's Option, a key goes by its place.
  const place = /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  return place && /[^ -~]/.test(key) ? place : key;
}

function matches(keys: string, event: KeyboardEvent): boolean {
  const parts = partsOf(keys);
  const key = parts.at(-1)!;
  // Keyboards differ in which signs and digits need Shift or AltGr.
  const sign = /^[^a-z]$/i.test(key);
  const altGraph = sign && event.getModifierState("AltGraph");
  return (
    key.toLowerCase() === keyOf(event).toLowerCase() &&
    parts.includes("Mod") === (!altGraph && (event.ctrlKey || event.metaKey)) &&
    parts.includes("Alt") === (!altGraph && event.altKey) &&
    (parts.includes("Shift") ? event.shiftKey : sign || !event.shiftKey)
  );
}

const textFields = "textarea, [contenteditable], input:not([type=checkbox], [type=radio], [type=range], [type=button], [type=file])";

/** Whether the control that has the focus has its own use for this key. */
function belongsToControl(event: KeyboardEvent, target: Element): boolean {
  if (target.matches(textFields)) return true;
  if (event.ctrlKey || event.metaKey) return false;
  if (target.matches("select")) return event.key !== "Escape";
  if (target.matches("input[type=range], input[type=radio]")) return /^(Arrow|Page|Home|End)/.test(event.key);
  return target.matches("button, a, summary, input") && (event.key === " " || event.key === "Enter");
}

function onKeyDown(event: KeyboardEvent) {
  if (event.defaultPrevented || event.isComposing || !event.key || document.querySelector("dialog[open]")) return;
  const special = event.ctrlKey || event.metaKey || /^(Escape|F\d+)$/.test(event.key);
  if (keysCaptured.peek() && !special) return;
  const typing = event.target instanceof Element && belongsToControl(event, event.target);
  const bound = commands
    .peek()
    .filter((command) => command.run && (!typing || command.whileTyping) && command.keys?.some((keys) => matches(keys, event)) && isOffered(command));
  // Even if it cannot run now, Ctrl+S should not save the web page.
  if (bound.length > 0 && special) event.preventDefault();
  // A workspace's own command comes before one that is offered everywhere.
  const command = bound.filter(canRun).sort((a, b) => (a.workspaces?.length ?? 9) - (b.workspaces?.length ?? 9))[0];
  if (!command) return;
  event.preventDefault();
  if (!event.repeat || command.repeats) void attempt(() => command.run?.());
}

export const listenForKeys = () => addEventListener("keydown", onKeyDown);
