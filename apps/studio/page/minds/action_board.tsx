// The actions of each channel, with their axes and their live scores.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { FaultMark } from "../document/fault_views";
import { namesOf } from "../document/json_source";
import { Button, Icon, IconButton, Meter } from "../widgets";
import { moveFocus } from "../widgets/roving";
import { carriable, carried, place, putBack, wantsCopy } from "./carrying";
import type { Action } from "./engine";
import { brief } from "./explanation";
import { decision, optionOf } from "./live";
import { behaviourNames, channelNames, channelOf, suits } from "./names";
import { add, attach, detach, removeAction, restoreAction } from "./packet_edits";
import { draft, edit, faultsOf, originOf, readable, selection } from "./state";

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
      <span class="number">{option.score.toFixed(2)}</span>
    </span>
  );
}

function AxisChip({ action, name }: { action: Action; name: string }) {
  const score = optionOf(action.name)?.axes.find((each) => each.axis === name)?.score;
  const selected = selection.value;
  const missing = !draft.value.mind.axes.some((axis) => axis.name === name);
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

function ActionCard({ action, stop }: { action: Action; stop: boolean }) {
  const card = useRef<HTMLLIElement>(null);
  const [over, setOver] = useState(false);
  const selected = selection.value;
  const current = selected.part === "actions" && selected.name === action.name;
  const origin = originOf("actions", action);
  const load = carried.value;
  const concern = load?.kind === "axis" ? draft.value.mind.axes.find((axis) => axis.name === load.name)?.concern : load?.name;
  const unsuited = concern !== undefined && !suits(concern, action.target);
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
        <FaultMark faults={faultsOf("actions", action.name)} />
        <strong class="clip">{action.name}</strong>
        {origin !== "own" && (
          <span class="origin" role="img" aria-label={origin} title={origin === "inherited" ? `Inherited from ${action.file}` : "It overrides an inherited action"}>
            <Icon name={origin === "inherited" ? "link" : "edit"} />
          </span>
        )}
        <span class="note clip grow" title="Its rank, and its kind of target">
          ×{brief(action.rank)} {action.target}
        </span>
        <LiveScore action={action.name} />
      </div>
      {action.axes.length > 0 && (
        <div class="chips">
          {[...new Set(action.axes)].map((name) => (
            <AxisChip key={name} action={action} name={name} />
          ))}
        </div>
      )}
    </li>
  );
}

function addAction(channel: string) {
  edit((now) => {
    const behaviours = behaviourNames(channel);
    const behaviour = behaviours.find((each) => each === "stand") ?? behaviours[0];
    const added = add(now, "actions", "new_action", { channel: channel === channelNames()[0] ? undefined : channel || undefined, behaviour });
    selection.value = { part: "actions", name: added.name };
    return added.text;
  });
}

/** Up and down go from action to action, wherever in one the focus is. */
function onBoardKey(event: KeyboardEvent) {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  const heads = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>(".action-head")];
  const here = heads.findIndex((head) => head.parentElement?.contains(event.target as Node));
  if (event.key === "Escape" && carried.peek()) putBack();
  else if (step && here >= 0) heads[here + step]?.focus();
  else return;
  event.preventDefault();
}

export function ActionBoard() {
  const { actions } = draft.value.mind;
  const selected = selection.value;
  const channels = [...new Set([...channelNames(), ...actions.map(channelOf)])];
  const near = selected.part === "actions" ? selected.name : selected.part === "axes" ? selected.action : undefined;
  const stop = actions.find((action) => action.name === near) ?? channels.flatMap((each) => actions.filter((action) => channelOf(action) === each))[0];
  const without = namesOf(readable.value.written?.without);
  const load = carried.value;
  return (
    <section class="editor-column" aria-label="Actions">
      <div class="column-body board" onKeyDown={onBoardKey}>
        {(channels.length > 0 ? channels : [""]).map((channel) => (
          <div key={channel} role="group" aria-label={`Channel ${channel}`}>
            <div class="group-title row">
              <h4 class="grow clip">{channel ? `Channel: ${channel}` : "Actions"}</h4>
              <Button kind="quiet" icon="plus" aria-label={`Add an action${channel && ` to ${channel}`}`} onClick={() => addAction(channel)}>
                Action
              </Button>
            </div>
            <ul>{actions.map((action) => channelOf(action) === channel && <ActionCard key={action.name} action={action} stop={action === stop} />)}</ul>
          </div>
        ))}
        {without.length > 0 && <h4 class="group-title">Left out</h4>}
        {without.map((name) => (
          <div key={name} class="row left-out">
            <s class="grow clip">{name}</s>
            <IconButton icon="undo" label={`Bring back ${name}`} onClick={() => edit((now) => restoreAction(now.text, name))} />
          </div>
        ))}
      </div>
      <p class={load?.byKeys ? "column-foot carrying" : "column-foot note"} role="status">
        {load?.byKeys ? (
          `Carrying ${load.name}. ↑ and ↓ choose an action; Space puts it there${load.from ? ", and Shift+Space copies it" : ""}; Esc cancels.`
        ) : (
          <>
            <Icon name="link" /> inherited <Icon name="edit" /> overridden <Icon name="play" /> chosen now
          </>
        )}
      </p>
    </section>
  );
}
