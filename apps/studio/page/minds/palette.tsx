import { useState } from "preact/hooks";
import { FaultMark } from "../document/fault_views";
import type { Fault } from "../document/faults";
import { Steady } from "../document/steady";
import { Icon, Segmented, TextField } from "../widgets";
import { moveFocus } from "../widgets/roving";
import { carriable, type Load } from "./carrying";
import { Sparkline } from "./curve_plot";
import type { Axis } from "./engine";
import { concerns, describeConcern, subjectOfConcern } from "./names";
import { addAxisFor } from "./packet_edits";
import { draft, edit, faultsOf, originOf, selection } from "./state";

interface Item extends Load {
  group: string;
  hint: string;
  axis?: Axis;
  faults?: Fault[];
}

function axisItems(): Item[] {
  const items = draft.value.mind.axes.map((axis) => ({
    kind: "axis" as const,
    name: axis.name,
    group: originOf("axes", axis) === "inherited" ? `From ${axis.file}` : "In this packet",
    hint: `Reads ${axis.concern}`,
    axis,
    faults: faultsOf("axes", axis.name),
  }));
  return items.sort((a, b) => Number(b.group === "In this packet") - Number(a.group === "In this packet"));
}

const concernItems = (): Item[] =>
  concerns().map((concern) => ({ kind: "concern", name: concern.name, group: `Of ${subjectOfConcern(concern)}`, hint: describeConcern(concern) }));

function choose({ kind, name }: Load) {
  const concern = concerns().find((each) => each.name === name);
  if (kind === "axis" || !concern) return void (selection.value = { part: "axes", name });
  edit((now) => {
    const added = addAxisFor(now, concern);
    selection.value = { part: "axes", name: added.name };
    return added.text;
  });
}

function PaletteItem({ item, stop }: { item: Item; stop: boolean }) {
  const { axis, faults = [] } = item;
  const selected = selection.value;
  return (
    <div
      class="palette-item"
      role="button"
      tabIndex={stop ? 0 : -1}
      title={item.hint}
      aria-label={item.name}
      aria-current={(axis && selected.part === "axes" && selected.name === item.name) || undefined}
      onClick={() => axis && choose(item)}
      onDblClick={() => axis || choose(item)}
      onKeyDown={(event) => event.key === "Enter" && choose(item)}
      {...carriable({ kind: item.kind, name: item.name })}
    >
      {axis ? <Sparkline axis={axis} /> : <Icon name="grip" />}
      <span class="grow clip">{item.name}</span>
      <FaultMark faults={faults} />
    </div>
  );
}

/** The axes that there are, and the concerns from which to make more. */
export function Palette() {
  const [chosen, setChosen] = useState<"Axes" | "Concerns">();
  const [filter, setFilter] = useState("");
  const shown = chosen ?? (draft.value.mind.axes.length > 0 ? "Axes" : "Concerns");
  const wanted = filter.trim().toLowerCase();
  const items = (shown === "Axes" ? axisItems() : concernItems()).filter((item) => `${item.name} ${item.hint}`.toLowerCase().includes(wanted));
  const groups = [...new Set(items.map((item) => item.group))];
  return (
    <section class="editor-column palette" aria-label="Palette" onDragStart={() => setChosen(shown)}>
      <div class="column-head stack">
        <Segmented<"Axes" | "Concerns"> label="Palette of" value={shown} options={["Axes", "Concerns"] as const} onChange={setChosen} />
        <TextField bare label="Filter the palette" placeholder="Filter" value={filter} onInput={setFilter} />
      </div>
      <div class="column-body" onKeyDown={(event) => moveFocus(event, ".palette-item")}>
        {groups.map((group) => (
          <div key={group} role="group" aria-label={group}>
            <h4 class="group-title clip" title={group}>
              {group}
            </h4>
            {items.filter((item) => item.group === group).map((item) => (
              <Steady key={item.name} stamp={JSON.stringify([item, item === items[0]])}>
                <PaletteItem item={item} stop={item === items[0]} />
              </Steady>
            ))}
          </div>
        ))}
        {items.length === 0 && (
          <p class="note padded">{wanted ? "Nothing matches." : shown === "Axes" ? "There are none yet. Drag a concern onto an action." : "Give the packet a host, to see what it can measure."}</p>
        )}
      </div>
      <p class="column-foot note">{shown === "Axes" ? "Drag one onto an action, or press Space on it." : "Drag one onto an action to make a new axis."}</p>
    </section>
  );
}
