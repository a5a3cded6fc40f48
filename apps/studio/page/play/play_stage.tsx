// All that is laid over the viewport in a game. It knows nothing of the editor or the shell.
import "./play.css";

import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { frame } from "../run/clock";
import { attempt } from "../widgets";
import { device } from "./controls";
import { readPad, type PadButton } from "./gamepad";
import { ChoiceMenu, chosenGame, EndMenu, PauseMenu } from "./menus";
import { menuButtons, pressInMenu } from "./pad_menu";
import { begin, count, hostRounds, inPlay, leave, notePad, pause, phase, resume, round, type Round } from "./session";

function press(button: PadButton, menu: Element | null) {
  const now = phase.peek();
  if (inPlay.peek()) return button === "Start" ? pause() : undefined;
  if (now === "paused" && (button === "Start" || button === "B")) return resume();
  if (button === "Start") return begin(round.peek()?.game ?? chosenGame.peek());
  if (now === "over" && button === "B" && menu?.contains(document.activeElement)) return leave();
  if (menu) pressInMenu(menu, button);
}

function pollPad(stage: HTMLElement): () => void {
  let before = menuButtons(readPad());
  let request = requestAnimationFrame(function poll() {
    request = requestAnimationFrame(poll);
    const pad = readPad();
    const buttons = menuButtons(pad);
    const fresh = [...buttons].filter((button) => !before.has(button));
    before = buttons;
    notePad(pad);
    if (fresh.length === 0 || document.querySelector("dialog[open]")) return;
    device.value = "gamepad";
    for (const button of fresh) void attempt(() => press(button, stage.querySelector(".play-menu")));
  });
  return () => cancelAnimationFrame(request);
}

function Hud({ round: { game } }: { round: Round }) {
  return frame.value ? <game.Hud frame={frame.value} /> : null;
}

/** Its children are more buttons for the pause and the end screen. */
export function PlayStage({ children }: { children?: ComponentChildren }) {
  const stage = useRef<HTMLDivElement>(null);
  useEffect(hostRounds, []);
  useEffect(() => pollPad(stage.current!), []);
  const now = phase.value;
  const own = round.value;
  return (
    <div ref={stage} class="play" data-phase={now} onKeyDown={(event) => event.isTrusted && (device.value = "keyboard")}>
      {own && <Hud round={own} />}
      {now === "choosing" && <ChoiceMenu />}
      {now === "countdown" && (
        <p key={count.value} class="play-count" role="status">
          {count.value}
        </p>
      )}
      {now === "paused" && own && <PauseMenu round={own}>{children}</PauseMenu>}
      {now === "over" && own && (
        <EndMenu round={own} frame={frame.peek()!}>
          {children}
        </EndMenu>
      )}
    </div>
  );
}
