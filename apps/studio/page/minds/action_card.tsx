// An action on the board, with its axes and its live score.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { FaultMark } from "../document/fault_views";
import type { Fault } from "../document/faults";
import { Icon, Meter } from "../widgets";
import { moveFocus } from "../widgets/roving";
import { carriable, carried, place, wantsCopy } from "./carrying";
import type { Action } from "./engine";
import { brief, scoreText } from "./explanation";
import { decision, optionOf } from "./live";
import { attach, detach, removeAction, type Origin } from "./packet_edits";
import { edit, selection } from "./state";

function LiveScore({ action }: { action: string }) {
  const option = optionOf(action);
  if (!option) return null;
  const best = Math.max(...(decision.value?.options ?? []).map((each) => (each.channel === option.channel ? each.score : 0)));
  if (option.barred) return <span class="live-score note">{option.barred}</span>;
  return (
    <span class={option.chosen ? "live-score chosen" : "live-score"}>
      {option.chosen && (
        <span role="img" aria-label="chosen" title="Chosen">
          <Icon name="play" />
        </span>
      )}
      <Meter label={`Score of ${action}`} value={option.score} max={best || 1} colour={option.chosen ? "var(--good)" : undefined} />
      <span class="number">{scoreText(option.score)}</span>
    </span>
  );
}

function AxisChip({ action, name, missing }: { action: Action; name: string; missing: boolean }) {
  const score = optionOf(action.name)?.axes.find((each) => each.axis === name)?.score;
  const selected = selection.value;
  const select = () => (selection.value = missing ? { part: "actions", name: action.name } : { part: "axes", name, action: action.name });
  const onKeyDown = (event: KeyboardEvent) => {
    const chip = event.currentTarget as HTMLElement;
    const at = action.axes.indexOf(name);
    if (event.key === "Enter") select();
    else if (event.key === "Delete" || event.key === "Backspace") {
      chip.closest(".action")?.querySelector<HTMLElement>(".action-head")?.focus();
      edit((now) => detach(now, action.name, name));
    } else if (event.shiftKey && (event.key === "ArrowLeft" || event.key === "ArrowRight")) {
      edit((now) => attach(now, action.name, name, action.axes[event.key === "ArrowLeft" ? Math.max(at - 1, 0) : at + 2]));
      setTimeout(() => chip.focus()); // An element that is moved loses the focus.
    } else return;
    event.preventDefault();
    event.stopPropagation();
  };
  return (
    <span
      class={`chip${missing ? " missing" : ""}${score === 0 ? " zero" : ""}`}
      role="button"
      tabIndex={-1}
      data-axis={name}
      aria-label={name}
      title={missing ? "There is no such axis" : score === undefined ? undefined : `It scores ${brief(score)}`}
      aria-current={(selected.part === "axes" && selected.name === name) || undefined}
      style={{ "--share": score ?? 0 }}
      onClick={select}
      onKeyDown={onKeyDown}
      {...carriable({ kind: "axis", name, from: action.name })}
    >
      <span class="clip">{name}</span>
    </span>
  );
}

export interface CardProps {
  action: Action;
  origin: Origin;
  faults: Fault[];
  /** Those of its axes that the mind lacks. */
  missing: string[];
  /** What is being carried does not describe its target. */
  unsuited: boolean;
  /** It is where the Tab key comes to. */
  stop: boolean;
}

export function ActionCard({ action, origin, faults, missing, unsuited, stop }: CardProps) {
  const card = useRef<HTMLLIElement>(null);
  const [over, setOver] = useState(false);
  const selected = selection.value;
  const current = selected.part === "actions" && selected.name === action.name;
  const load = carried.value;
  useLayoutEffect(() => void (current && card.current?.scrollIntoView({ block: "nearest" })), [current]);

  const press = (event: MouseEvent | KeyboardEvent) => {
    if (load) place(load, action.name, { copy: wantsCopy(event) });
    else selection.value = { part: "actions", name: action.name };
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === "Enter" || event.key === " ") press(event);
    else if (event.key === "Delete") {
      (card.current?.nextElementSibling ?? card.current?.previousElementSibling)?.querySelector<HTMLElement>(".action-head")?.focus();
      edit((now) => removeAction(now, action.name));
    } else return;
    event.preventDefault();
  };
  const onDragOver = (event: DragEvent) => {
    if (!load || !event.dataTransfer) return;
    event.preventDefault();
    event.stopPropagation();
    event.dataTransfer.dropEffect = load.from === undefined || wantsCopy(event) ? "copy" : "move";
    setOver(true);
  };
  const onDrop = (event: DragEvent) => {
    if (!load) return;
    event.preventDefault();
    event.stopPropagation();
    setOver(false);
    place(load, action.name, { before: (event.target as Element).closest<HTMLElement>(".chip")?.dataset.axis, copy: wantsCopy(event) });
  };
  return (
    <li
      ref={card}
      class={`action ${origin}${over && load ? " over" : ""}${unsuited ? " unsuited" : ""}`}
      aria-label={action.name}
      aria-current={current || undefined}
      onDragEnter={onDragOver}
      onDragOver={onDragOver}
      onDragLeave={() => setOver(false)}
      onDrop={onDrop}
      onKeyDown={(event) => /Left|Right/.test(event.key) && moveFocus(event, "[role=button]")}
    >
      <div class="action-head" role="button" tabIndex={stop ? 0 : -1} onClick={press} onKeyDown={onKeyDown}>
        <FaultMark faults={faults} />
        <strong class="clip">{action.name}</strong>
        {origin !== "own" && (
          <span class="origin" role="img" aria-label={origin} title={origin === "inherited" ? `Inherited from ${action.file}` : "It overrides an inherited action"}>
            <Icon name={origin === "inherited" ? "layers" : "edit"} />
          </span>
        )}
        <span class="note clip grow" title={`Its rank is ${action.rank}${action.target && `, and it is scored for each target of the kind "${action.target}"`}`}>
          rank {brief(action.rank)}
          {action.target && ` · each ${action.target}`}
        </span>
        <LiveScore action={action.name} />
      </div>
      {action.axes.length > 0 && (
        <div class="chips">
          {[...new Set(action.axes)].map((name) => (
            <AxisChip key={name} action={action} name={name} missing={missing.includes(name)} />
          ))}
        </div>
      )}
    </li>
  );
}
