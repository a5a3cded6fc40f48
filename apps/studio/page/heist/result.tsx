// How a round ended, and where its points came from.
import type { Frame } from "../run/types";
import { heistOf, type HeistGame } from "./game";
import { signed } from "./hud";

const headings = { none: "", out_of_time: "Time is up", won: "You got away with it", caught: "Caught for good" };

const counted = (count: number, thing: string) => `${count} ${thing}${count === 1 ? "" : "s"}`;

function verdictOf({ tally, terms }: HeistGame, seconds: number): string {
  if (tally.end === "won") return `In ${seconds.toFixed(1)} seconds.`;
  if (tally.coins + tally.loot === 0) return `Empty-handed. ${terms.rules === "chase" ? "Get out of sight, and an" : "An"} arrow beside you points to the coin.`;
  return tally.sightings === 0 ? "A ghost: nobody ever saw you." : `You were spotted ${tally.sightings === 1 ? "once" : `${tally.sightings} times`}.`;
}

export function Result({ frame }: { frame: Frame }) {
  const game = heistOf(frame);
  if (!game) return null;
  const { tally, terms } = game;
  const coins = tally.coins * terms.coinPoints;
  const loot = tally.loot * terms.lootPoints;
  const arrests = -tally.arrests * terms.caughtPoints;
  const rows: [string, number, boolean][] = [
    [counted(tally.coins, "coin"), coins, true],
    ["Loot", loot, tally.loot > 0],
    [`Seen for ${tally.seenSeconds.toFixed(1)} s`, tally.score - coins - loot - arrests, true],
    [counted(tally.arrests, "arrest"), arrests, tally.arrests > 0],
  ];
  return (
    <div class="heist-result">
      <h2>{headings[tally.end]}</h2>
      <p class="dim">{verdictOf(game, frame.time)}</p>
      <table class="table number" aria-label="Points">
        <tbody>
          {rows
            .filter(([, , shown]) => shown)
            .map(([words, points]) => (
              <tr key={words}>
                <th scope="row">{words}</th>
                <td class="numeric">{points > 0 ? `+${points}` : signed(points)}</td>
              </tr>
            ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">Score</th>
            <td class="numeric">{signed(tally.score)}</td>
          </tr>
        </tfoot>
      </table>
    </div>
  );
}
