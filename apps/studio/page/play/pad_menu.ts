// Works a menu of ordinary controls with a gamepad.
import type { Pad, PadButton } from "./gamepad";

const controls = ":is(button, input, select):not(:disabled, [tabindex='-1'])";

/** The buttons that are down, with the stick as a direction pad. */
export function menuButtons({ move: [right, up], down }: Pad): Set<PadButton> {
  const buttons = new Set([...down].filter((button) => !["Up", "Down", "Left", "Right"].includes(button)));
  if (Math.hypot(right, up) > 0.5) buttons.add(Math.abs(up) >= Math.abs(right) ? (up > 0 ? "Up" : "Down") : right > 0 ? "Right" : "Left");
  return buttons;
}

const sendKey = (control: Element, key: string) => control.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));

/** False if the control has no value to step. */
function adjust(control: HTMLElement, step: number): boolean {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + step + control.length) % control.length;
    control.dispatchEvent(new Event("change", { bubbles: true }));
  } else if (control.matches("[role=spinbutton]")) {
    sendKey(control, step > 0 ? "ArrowUp" : "ArrowDown");
  } else if (control.matches("[role=radio]")) {
    sendKey(control, step > 0 ? "ArrowRight" : "ArrowLeft");
  } else {
    return false;
  }
  return true;
}

/** Up and down choose a control, left and right change it, and A presses it. */
export function pressInMenu(menu: Element, button: PadButton) {
  const all = [...menu.querySelectorAll<HTMLElement>(controls)];
  const here = all.indexOf(document.activeElement as HTMLElement);
  const step = button === "Down" || button === "Right" ? 1 : -1;
  const sideways = button === "Left" || button === "Right";
  if (button !== "A" && button !== "Up" && button !== "Down" && !sideways) return;
  if (here < 0) return (menu.querySelector<HTMLElement>(".primary") ?? all[0])?.focus();
  if (button === "A") return all[here].click();
  if (!sideways || !adjust(all[here], step)) all.at((here + step) % all.length)?.focus();
}
