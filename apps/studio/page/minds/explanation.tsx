// The scores behind an agent's last decision. It knows nothing of the editor.
import { useMemo, useState } from "preact/hooks";
import type { Run } from "../run/run";
import { Icon, Meter } from "../widgets";
import { explain, type Option } from "./engine";
import "./explanation.css";

/** A number in few digits. */
export const brief = (value: number) => String(Math.abs(value) >= 1000 ? Math.round(value) : Number(value.toPrecision(3)));

/** Only what cannot win is shown as 0. */
export const scoreText = (score: number) => (score > 0 && score < 0.005 ? "<0.01" : score.toFixed(score < 100 ? 2 : 0));

/** How an option's axes became its score. */
export function Working({ option }: { option: Option }) {
  if (option.barred === "no target") return <p class="note">It has no {option.kind} to score now.</p>;
  return (
    <p class="note number">
      {option.axes.length > 1 && `Product ${brief(option.product)}, made up to `}
      {option.axes.length > 0 && `${brief(option.made_up)} × `}
      {option.axes.length > 0 ? "rank " : "With no axes, its rank "}
      {brief(option.rank)}
      {option.bonus !== 1 && ` × commitment ${brief(option.bonus)}`} = {brief(option.score)}
      {option.targets > 1 && `, for one ${option.kind} of ${option.targets}`}
      {option.barred && `; but ${option.barred}`}
    </p>
  );
}

function OptionRow({ option, best, open, onToggle }: { option: Option; best: number; open: boolean; onToggle(): void }) {
  return (
    <li class={option.chosen ? "chosen" : undefined}>
      <button type="button" aria-expanded={open} onClick={onToggle}>
        <Icon name={open ? "down" : "right"} />
        <span class="clip">{option.action}</span>
        {option.chosen && <span class="tag">chosen</span>}
        <span class="grow" />
        {option.barred ? (
          <span class="note">{option.barred}</span>
        ) : (
          <>
            <Meter label={`Score of ${option.action}`} value={option.score} max={best || 1} colour={option.chosen ? "var(--good)" : undefined} />
            <span class="number">{scoreText(option.score)}</span>
          </>
        )}
      </button>
      {open && (
        <div class="explanation-axes">
          {option.axes.map((axis, place) => (
            <p key={place} class="row note">
              <span class="clip">{axis.axis}</span>
              <span class="grow clip number">
                {axis.concern} = {axis.input === null ? "none" : brief(axis.input)}
              </span>
              <span class="number">{scoreText(axis.score)}</span>
            </p>
          ))}
          <Working option={option} />
        </div>
      )}
    </li>
  );
}

/** How many options of a channel are listed until all are asked for. */
const shortList = 4;

/** It shows nothing for an actor with no mind. */
export function Explanation({ run, actor }: { run: Run; actor: number }) {
  const frame = run.glance.value;
  const decision = useMemo(() => explain(run.id, actor), [run, actor, frame]);
  const [toggled, setToggled] = useState<Record<string, boolean | undefined>>({});
  const [all, setAll] = useState(false);
  if (!decision) return null;
  const channels = [...new Set(decision.options.map((option) => option.channel))];
  return (
    <div class="explanation" role="group" aria-label="Scores">
      <p class="note">{channels.length === 0 ? `The mind "${decision.mind}" has not decided yet.` : `The mind "${decision.mind}" decided at ${decision.time.toFixed(2)} s.`}</p>
      {channels.map((channel) => {
        const options = decision.options.filter((option) => option.channel === channel);
        const isOpen = (option: Option) => toggled[option.action] ?? option.chosen;
        return (
          <div key={channel}>
            <h4 class="note">Channel: {channel}</h4>
            <ul>
              {options.filter((option, place) => all || place < shortList || isOpen(option)).map((option) => (
                <OptionRow key={option.action} option={option} best={options[0].score} open={isOpen(option)} onToggle={() => setToggled({ ...toggled, [option.action]: !isOpen(option) })} />
              ))}
            </ul>
          </div>
        );
      })}
      {decision.options.length > shortList && (
        <button type="button" class="explanation-more" onClick={() => setAll(!all)}>
          {all ? "Show only the best" : `Show all ${decision.options.length} actions`}
        </button>
      )}
    </div>
  );
}
