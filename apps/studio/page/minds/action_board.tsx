// The actions of each channel.
import { namesOf } from "../document/json_source";
import { Steady } from "../document/steady";
import { Button, Icon, IconButton } from "../widgets";
import { ActionCard, type CardProps } from "./action_card";
import { carried, putBack } from "./carrying";
import type { Action } from "./engine";
import { behaviourNames, channelNames, channelOf, suits } from "./names";
import { add, restoreAction } from "./packet_edits";
import { draft, edit, faultsOf, originOf, readable, selection } from "./state";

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

/** What the keyboard carries is dropped when the focus leaves the board. */
function onLeave({ currentTarget, relatedTarget }: FocusEvent) {
  if (carried.peek()?.byKeys && !(currentTarget as Element).contains(relatedTarget as Node)) carried.value = undefined;
}

export function ActionBoard() {
  const { actions, axes } = draft.value.mind;
  const selected = selection.value;
  const channels = [...new Set([...channelNames(), ...actions.map(channelOf)])];
  const near = selected.part === "actions" ? selected.name : selected.part === "axes" ? selected.action : undefined;
  const stop = actions.find((action) => action.name === near) ?? channels.flatMap((each) => actions.filter((action) => channelOf(action) === each))[0];
  const without = namesOf(readable.value.written?.without);
  const load = carried.value;
  const concern = load?.kind === "axis" ? axes.find((axis) => axis.name === load.name)?.concern : load?.name;
  const known = new Set(axes.map((axis) => axis.name));
  const cardOf = (action: Action) => {
    const props: CardProps = {
      action,
      origin: originOf("actions", action),
      faults: faultsOf("actions", action.name),
      missing: action.axes.filter((name) => !known.has(name)),
      unsuited: concern !== undefined && !suits(concern, action.target),
      stop: action === stop,
    };
    return (
      <Steady key={action.name} stamp={JSON.stringify(props)}>
        <ActionCard {...props} />
      </Steady>
    );
  };
  return (
    <section class="editor-column" aria-label="Actions">
      <div class="column-body board" onKeyDown={onBoardKey} onFocusOut={onLeave}>
        {(channels.length > 0 ? channels : [""]).map((channel) => (
          <div key={channel} role="group" aria-label={`Channel ${channel}`}>
            <div class="group-title row">
              <h4 class="grow clip">{channel ? `Channel: ${channel}` : "Actions"}</h4>
              <Button kind="quiet" icon="plus" aria-label={`Add an action${channel && ` to ${channel}`}`} onClick={() => addAction(channel)}>
                Action
              </Button>
            </div>
            <ul>{actions.map((action) => channelOf(action) === channel && cardOf(action))}</ul>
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
            <Icon name="layers" /> inherited <Icon name="edit" /> overridden <Icon name="play" /> chosen now
          </>
        )}
      </p>
    </section>
  );
}
