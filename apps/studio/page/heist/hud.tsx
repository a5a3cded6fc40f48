// The score, the time, and how things stand.
import "./heist.css";

import type { Frame } from "../run/types";
import { Icon, Meter, type IconName } from "../widgets";
import { heistOf, thiefOf, type HeistGame } from "./game";

export const signed = (points: number) => String(points).replace("-", "−");

const clock = (seconds: number) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

type Standing = [level: "safe" | "wary" | "danger", icon: IconName, words: string];

function standingOf(frame: Frame, { tally, terms, alarm }: HeistGame): Standing {
  const any = (...states: string[]) => frame.actors.some(({ role, state }) => (role === "guard" || role === "camera") && states.includes(state));
  if (tally.seen) return ["danger", "eye", "Seen!"];
  if (thiefOf(frame)?.state === "hidden") return ["safe", "locker", "Hiding"];
  if (alarm) return ["wary", "alarm", "Alarm"];
  if (any("chasing", "searching")) return ["wary", "search", "Hunted"];
  if (terms.rules === "stealth" && any("suspicious", "investigating")) return ["wary", "warning", "Suspected"];
  return ["safe", "check", "Unseen"];
}

/** Full and empty rings, so that the count does not rest on colour. */
function Pips({ label, left, all }: { label: string; left: number; all: number }) {
  return (
    <span class="heist-pips" role="img" aria-label={`${label}: ${left}`}>
      {label}
      {Array.from({ length: all }, (_, pip) => (
        <i key={pip} class={pip < left ? "full" : undefined} />
      ))}
    </span>
  );
}

const companionWords: Record<string, string> = { advancing: "coming", waiting: "waiting", evading: "dodging", blocked: "cut off" };

function Kit({ game: { tally, terms, light, noise, keys }, frame }: { game: HeistGame; frame: Frame }) {
  const companion = frame.actors.find(({ role }) => role === "companion");
  if (terms.rules !== "stealth" && keys.length === 0 && !companion) return null;
  return (
    <div class="heist-plate heist-kit">
      {terms.rules === "stealth" && (
        <>
          <span>
            Light <Meter label="Light on you" value={light} colour="var(--yellow)" />
          </span>
          <span>
            Noise <Meter label="Your noise" value={noise} max={8} />
          </span>
          <Pips label="Stones" left={tally.stones} all={terms.stones} />
          <Pips label="Lives" left={terms.lives - tally.arrests} all={terms.lives} />
          <span class="heist-stance">{thiefOf(frame)?.state === "crouching" ? "Crouching" : "Upright"}</span>
        </>
      )}
      {companion && <span class="heist-companion">Companion: {companionWords[companion.state] ?? "with you"}</span>}
      {keys.map((key, index) => (
        <span key={index}>
          <Icon name="key" /> <span class="clip">{key}</span>
        </span>
      ))}
    </div>
  );
}

export function Hud({ frame }: { frame: Frame }) {
  const game = heistOf(frame);
  if (!game) return null;
  const { tally, terms } = game;
  const left = Math.max(Math.ceil(terms.seconds - frame.time - 1e-6), 0);
  const [level, icon, words] = standingOf(frame, game);
  return (
    <div class={tally.seen && !frame.over ? "heist-hud seen" : "heist-hud"}>
      <div class="heist-plate heist-top number">
        <span class="heist-figure" role="group" aria-label="Score">
          <Icon name="coin" />
          <b key={tally.coins + tally.loot}>{signed(tally.score)}</b>
          {terms.winningScore > 0 && <small>of {terms.winningScore}</small>}
        </span>
        <span class={`heist-standing ${level}`} role="status">
          <Icon name={icon} />
          {words}
        </span>
        <span class={left <= 10 ? "heist-figure late" : "heist-figure"} role="timer" aria-label="Time left">
          <Icon name="timer" />
          <b key={Math.min(left, 11)}>{clock(left)}</b>
        </span>
      </div>
      <Kit game={game} frame={frame} />
    </div>
  );
}
