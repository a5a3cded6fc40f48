// The middle of the page: the tools, their options, and the viewports.
import { signal } from "@preact/signals";
import { level, storey, storeys, world } from "../state/level";
import { camera, keysCaptured, panes } from "../state/view";
import { FlatView } from "../view/flat_view";
import type { Point, ViewPointer } from "../view/overlay";
import { IconButton, Select } from "../widgets";
import { moveFocus } from "../widgets/roving";
import { Guarded, Panels } from "./panels";
import { otherViewport, runCommand, shownOverlays, shownTools, takeTool, toolInHand } from "./registry";

/** The point under the pointer, for the status bar. */
export const hovered = signal<Point | undefined>(undefined);
const onHover = (pointer?: ViewPointer) => void (hovered.value = pointer?.point);

export const focusViewport = () => document.querySelector<HTMLElement>(".pane [tabindex='0']")?.focus();

function Tools() {
  if (shownTools.value.length < 2) return null;
  return (
    <div class="tools" role="toolbar" aria-label="Tools" aria-orientation="vertical" onKeyDown={(event) => moveFocus(event, "button")}>
      {shownTools.value.map((tool) => (
        <IconButton
          key={tool.id}
          icon={tool.icon}
          label={tool.title}
          keys={tool.key}
          pressed={tool === toolInHand.value}
          tabIndex={tool === toolInHand.value ? 0 : -1}
          onClick={() => {
            takeTool(tool.id);
            focusViewport();
          }}
        />
      ))}
    </div>
  );
}

function StoreyChoice() {
  if (!world.value?.flat || storeys.value.length < 2) return null;
  const options = storeys.value.map((value, index) => ({ value, label: `Storey ${index + 1}, at ${value} m` }));
  return <Select bare label="Storey" value={storey.value} options={options} onChange={(value) => (storey.value = value)} />;
}

function Options() {
  const tool = toolInHand.value;
  return (
    <div class="options">
      <div class="options-own">
        {tool && shownTools.value.length > 1 && <strong>{tool.title}</strong>}
        {tool?.Options && (
          <Guarded key={tool.id} title={tool.title}>
            <tool.Options />
          </Guarded>
        )}
        <Panels place="options" />
      </div>
      <StoreyChoice />
      <div class="zoom">
        <IconButton icon="minus" label="Zoom out" keys="-" onClick={() => runCommand("view.out")} />
        <IconButton icon="plus" label="Zoom in" keys="+" onClick={() => runCommand("view.in")} />
        <IconButton icon="fit" label="Fit the level" keys="0" onClick={() => runCommand("view.fit")} />
      </div>
    </div>
  );
}

function Pane({ pane, caption }: { pane: number; caption: string }) {
  const Other = otherViewport.value?.View;
  return (
    <div class="pane">
      <Guarded title="The viewport">
        {Other ? (
          <Other pane={pane} />
        ) : (
          <FlatView
            label={caption ? `Viewport: ${caption}` : "Viewport"}
            camera={camera}
            pane={pane}
            storey={storey.value}
            storeys={storeys.value}
            overlays={shownOverlays.value}
            pointing={toolInHand.value}
            keysCaptured={keysCaptured.value}
            onHover={onHover}
          />
        )}
      </Guarded>
      {caption && <p class="pane-caption clip">{caption}</p>}
    </div>
  );
}

function Panes() {
  if (!level.value) return <p class="pane waiting">Opening the level…</p>;
  return (
    <>
      {panes.value.map((caption, pane) => (
        <Pane key={pane} pane={pane} caption={caption} />
      ))}
    </>
  );
}

export function Stage() {
  return (
    <main class="middle">
      <Options />
      <Tools />
      <div class="stage">
        <Panes />
        <div class="over-stage">
          <Panels place="stage" />
        </div>
      </div>
    </main>
  );
}
