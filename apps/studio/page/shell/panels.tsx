// The places that panels go.
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useErrorBoundary, useRef } from "preact/hooks";
import { workspace } from "../state/view";
import { Button, Empty, messageOf, Tabs } from "../widgets";
import type { Panel } from "./plugin";
import { panelsAt, panelsRaised, showPanel } from "./registry";
import { workspaces } from "./workspaces";

/** A fault in one part leaves the rest of the page, and the work in it, alive. */
export function Guarded({ title, children }: { title: string; children: ComponentChildren }) {
  const [error, retry] = useErrorBoundary((caught) => console.error(caught));
  if (!error) return <>{children}</>;
  return (
    <Empty icon="error" title={`${title} has failed`}>
      <p>{messageOf(error)}</p>
      <Button onClick={retry}>Try again</Button>
    </Empty>
  );
}

function Shown({ panel }: { panel: Panel }) {
  return (
    <Guarded title={panel.title}>
      <panel.View />
    </Guarded>
  );
}

export function Panels({ place }: { place: Panel["place"] }) {
  return (
    <>
      {panelsAt(place).map((panel) => (
        <Shown key={panel.id} panel={panel} />
      ))}
    </>
  );
}

/** Pixels, by workspace and side, of the columns that have been dragged. */
const widths = signal<Record<string, number | undefined>>({});
const narrowest = 180;

export function SideColumn({ side }: { side: "left" | "right" }) {
  const column = useRef<HTMLElement>(null);
  const panels = panelsAt(side);
  if (panels.length === 0) return null;
  const front = panelsRaised.value.flatMap((id) => panels.filter((panel) => panel.id === id))[0] ?? panels[0];
  const key = `${workspace.value} ${side}`;
  const width = widths.value[key];
  const resize = (pixels?: number) => (widths.value = { ...widths.value, [key]: pixels && Math.min(Math.max(pixels, narrowest), 0.75 * innerWidth) });
  const outwards = side === "left" ? 1 : -1;
  const onPointerMove = (event: PointerEvent) => {
    const box = column.current!.getBoundingClientRect();
    if ((event.currentTarget as Element).hasPointerCapture(event.pointerId)) resize(Math.max(outwards * (event.clientX - box[side]), 1));
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const step = { ArrowLeft: -24, ArrowRight: 24 }[event.key];
    if (!step) return;
    event.preventDefault();
    resize(column.current!.offsetWidth + outwards * step);
  };
  return (
    <aside ref={column} class={`column ${side}`} aria-label={`Panels on the ${side}`} style={{ width: width ?? workspaces.find(({ id }) => id === workspace.value)![side] }}>
      {panels.length > 1 ? <Tabs label={`Panels on the ${side}`} tabs={panels} value={front.id} onChange={showPanel} /> : <h2>{front.title}</h2>}
      <div key={front.id} class="panel" role={panels.length > 1 ? "tabpanel" : undefined} aria-label={panels.length > 1 ? front.title : undefined}>
        <Shown panel={front} />
      </div>
      <div
        class="splitter"
        role="separator"
        aria-orientation="vertical"
        aria-label={`Width of the ${side} column`}
        aria-valuenow={Math.round((100 * (width ?? column.current?.offsetWidth ?? 0)) / innerWidth)}
        tabIndex={0}
        onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
        onPointerMove={onPointerMove}
        onDblClick={() => resize()}
        onKeyDown={onKeyDown}
      />
    </aside>
  );
}
