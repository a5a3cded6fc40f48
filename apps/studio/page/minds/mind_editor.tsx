import { useSignalEffect } from "@preact/signals";
import { EditorFrame, Unreadable } from "../document/editor_frame";
import { counted, FaultList, FaultMark } from "../document/fault_views";
import type { Fault } from "../document/faults";
import { TextView } from "../document/text_view";
import { Button, Icon, type MenuItem } from "../widgets";
import { ActionBoard } from "./action_board";
import { ActionForm } from "./action_form";
import { AxisForm } from "./axis_form";
import { carried } from "./carrying";
import { builtIn } from "./engine";
import { LiveBar } from "./live_bar";
import "./minds.css";
import { completeInPacket } from "./names";
import { PacketForm } from "./packet_form";
import { Palette } from "./palette";
import { buildOn, checked, desk, draft, faultsOf, mendOf, offsetOf, selection, selectionAt, startPacket, subjectOf } from "./state";

function starts(): MenuItem[] {
  const empty = (host: string) => ({ label: `Empty, for ${host === "guard" ? "guards" : host === "arena" ? "the arena's bots" : "any game's bots"}`, run: () => startPacket(`new-${host}`, { host }) });
  return [
    ...builtIn().packets.map(({ name }) => ({ label: `Build on ${name}`, run: () => buildOn(name) })),
    "separator",
    ...builtIn().packets.map(({ name, text }) => ({ label: `Copy ${name}`, run: () => desk.start(`${name.replace("skulk:", "")}.json`, text) })),
    "separator",
    ...builtIn().hosts.map(empty),
  ];
}

function Details() {
  const selected = selection.value;
  const { axes, actions } = draft.value.mind;
  const axis = selected.part === "axes" ? axes.find((each) => each.name === selected.name) : undefined;
  const action = selected.part === "actions" ? actions.find((each) => each.name === selected.name) : undefined;
  const title = axis ? "Axis" : action ? "Action" : "Packet";
  return (
    <section class="editor-column" aria-label={title}>
      <div class="column-head row">
        <h3 class="grow">{title}</h3>
        {title !== "Packet" && (
          <Button kind="quiet" icon="settings" onClick={() => (selection.value = { part: "packet" })}>
            Packet
            <FaultMark faults={faultsOf("packet")} />
          </Button>
        )}
      </div>
      <div key={`${desk.current.value?.name} ${title}`} class="column-body form" inert={!checked.value.written}>
        {axis ? <AxisForm axis={axis} action={"action" in selected ? selected.action : undefined} /> : action ? <ActionForm action={action} /> : <PacketForm />}
        {title === "Packet" && (
          <p class="note row tip">
            <Icon name="info" />
            Click an action to change its rank, or one of its axes to shape its curve.
          </p>
        )}
      </div>
    </section>
  );
}

function show(fault: Fault) {
  selection.value = subjectOf(fault);
  if (desk.asText.peek() || (fault.offset !== undefined && !fault.path)) desk.showText(fault.offset);
}

export function MindEditor() {
  const document = desk.current.value;
  const { faults, mind, written } = checked.value;
  useSignalEffect(() => {
    if (desk.asText.value) desk.goal.value = desk.goal.peek() ?? offsetOf(selection.peek());
    return () => (carried.value = undefined);
  });
  if (!document) return null;
  return (
    <EditorFrame desk={desk} starts={starts()} formTitle="Board">
      <LiveBar />
      {!written && !desk.asText.value && <Unreadable onShow={() => desk.showText(faults[0]?.offset)} />}
      <div class={desk.asText.value ? "editor-columns mind-text" : "editor-columns mind-board"} inert={!written && !desk.asText.value}>
        {desk.asText.value ? (
          <TextView key={document.name} label="Text of the packet" document={document} faults={faults} goal={desk.goal} completer={completeInPacket} onPlace={(path) => (selection.value = selectionAt(path))} />
        ) : (
          <>
            <Palette key={document.name} />
            <ActionBoard />
          </>
        )}
        <Details />
      </div>
      <FaultList
        faults={faults}
        meanwhile="The last mind that had no errors goes on running."
        summary={`${counted(mind.actions.length, "action")} and ${mind.axes.length} ${mind.axes.length === 1 ? "axis" : "axes"}${mind.host ? "" : "; with no host, its names are not checked"}`}
        onShow={show}
        mendOf={mendOf}
      />
    </EditorFrame>
  );
}
