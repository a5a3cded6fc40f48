// The choice of layers, and what each one's marks mean.
import { useMemo } from "preact/hooks";
import { call } from "../engine/bridge";
import { run } from "../run/clock";
import { world } from "../state/level";
import { Checkbox, Section, Select } from "../widgets";
import { chooseLayer, chosenLayers, layers, pheromone, suits, type Layer } from "./layers";
import { alertLooks } from "./looks";

const swatchPaths: Record<Exclude<Layer["look"], "ramp">, string> = {
  fill: "M3 7 25 1A22 22 0 0 1 25 13Z",
  line: "M2 11 10 3 18 11 26 3",
  dots: "M2 7a3 3 0 1 0 6 0a3 3 0 1 0-6 0M13 7a2 2 0 1 0 4 0a2 2 0 1 0-4 0M22 7a1 1 0 1 0 2 0a1 1 0 1 0-2 0",
  squares: "M2 3h8v8H2zM14 4.5h5v5h-5zM23 6h2v2h-2z",
  triangles: "M9 2l10 5-10 5z",
  arc: "M14 2a5 5 0 1 1-5 5",
};

function Swatch({ layer: { look, colour } }: { layer: Layer }) {
  if (look === "ramp") return <span class="swatch" style={{ background: `linear-gradient(90deg, transparent, ${colour})` }} />;
  const stroked = look === "line" || look === "arc";
  return (
    <svg class="swatch" viewBox="0 0 28 14" aria-hidden="true">
      <path d={swatchPaths[look]} fill={stroked ? "none" : colour} stroke={stroked ? colour : "none"} stroke-width="1.75" />
    </svg>
  );
}

function LoreChoice() {
  const shown = run.value;
  const names = useMemo(() => (shown ? call<string[]>("watch.pheromones", { run: shown.id }) : []), [shown]);
  if (names.length === 0) return null;
  return <Select label="Layer" value={pheromone.value} options={names} onChange={(name) => (pheromone.value = name)} />;
}

function LayerRow({ layer }: { layer: Layer }) {
  const usable = suits(layer, run.value);
  const on = usable && chosenLayers.value.includes(layer.id);
  return (
    <div>
      <Checkbox label={layer.title} hint={usable ? layer.about : "This run has no guards"} checked={on} disabled={!usable} onChange={(checked) => chooseLayer(layer.id, checked)}>
        <Swatch layer={layer} />
      </Checkbox>
      {on && (
        <div class="layer-about stack">
          <p class="note">{layer.about}</p>
          {layer.id === "pheromones" && <LoreChoice />}
        </div>
      )}
    </div>
  );
}

export function Layers() {
  return (
    <>
      {(["Fields", "Agents", "Level"] as const).map((group) => (
        <Section key={group} title={group}>
          {layers.map((layer) => layer.group === group && <LayerRow key={layer.id} layer={layer} />)}
        </Section>
      ))}
      <Section title="Guards' states">
        <ul class="layer-states">
          {Object.entries(alertLooks).map(([state, { colour, badge }]) => (
            <li key={state}>
              <span style={{ background: colour }}>{badge}</span>
              {state}
            </li>
          ))}
        </ul>
      </Section>
    </>
  );
}

/** Over the map, for the fields that have a scale. */
export function Legend() {
  const scaled = layers.filter((layer) => layer.scale && chosenLayers.value.includes(layer.id) && suits(layer, run.value));
  if (scaled.length === 0) return null;
  return (
    <div class={world.value?.flat ? "legend" : "legend left"} role="group" aria-label="Legend">
      {scaled.map((layer) => (
        <p key={layer.id}>
          <strong>{layer.title}</strong>
          <span class="dim">{layer.scale![0]}</span>
          <Swatch layer={layer} />
          <span class="dim">{layer.scale![1]}</span>
        </p>
      ))}
    </div>
  );
}
