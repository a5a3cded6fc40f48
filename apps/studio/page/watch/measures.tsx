// How well the guards are doing, as `skulk patrol` measures it.
import { call } from "../engine/bridge";
import { perPane } from "./overlays";
import { clockText } from "./looks";

const measuresIn = perPane((run) => (run.glance.value, call<Record<string, number | undefined>>("run.measures", { run: run.id })));

const share = (value: number) => `${Math.round(100 * value)}%`;
const seconds = (value: number) => `${value.toFixed(1)} s`;

/** `better` is the sign of the way in which it is better for the guards. */
const measures = [
  { key: "seen_share", label: "Floor seen", about: "The share of the floor that has been seen at all", text: share, better: 1 },
  { key: "mean_idleness", label: "Mean idleness", about: "The time since a place was seen, over places and time", text: seconds, better: -1 },
  { key: "worst_idleness", label: "Worst idleness", about: "The longest that any place has gone unseen", text: seconds, better: -1 },
  { key: "coverage", label: "Coverage", about: "Time watched, from the least to the most watched place, averaged", text: share, better: 1 },
  { key: "crowding", label: "Crowding", about: "The share of the time that two guards are within 1 m", text: share, better: -1 },
  { key: "spotted", label: "Spotted", about: "How often a guard or a camera recognised an intruder", text: String, better: 1 },
  { key: "caught", label: "Caught", about: "How often a guard came within reach of one", text: String, better: 1 },
];

const textOf = ({ key, text }: (typeof measures)[number], pane: number) => {
  const value = measuresIn(pane)?.[key];
  return value === undefined ? "–" : text(value);
};

export function spanMeasured(): string {
  const span = measuresIn(0)?.seconds;
  return span === undefined ? "" : `over ${clockText(span, 0)}`;
}

export function Measures() {
  return (
    <dl class="why-factors number" aria-label="Measures">
      {measures.map((measure) => (
        <div key={measure.key} title={measure.about}>
          <dt class="dim">{measure.label}</dt>
          <dd>{textOf(measure, 0)}</dd>
        </div>
      ))}
    </dl>
  );
}

export function PairMeasures() {
  const leads = (measure: (typeof measures)[number], pane: number) =>
    textOf(measure, 0) !== textOf(measure, 1) && measure.better * ((measuresIn(pane)?.[measure.key] ?? NaN) - (measuresIn(1 - pane)?.[measure.key] ?? NaN)) > 0;
  return (
    <div class="pair-measures">
      <table class="number" aria-label="Measures">
        <thead>
          <tr>
            <td class="note">{spanMeasured()}</td>
            {measures.map(({ key, label, about }) => (
              <th key={key} scope="col" class="note" title={about}>
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {["Left", "Right"].map((name, pane) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {measures.map((measure) => (
                <td key={measure.key} class={leads(measure, pane) ? "leads" : undefined} title={leads(measure, pane) ? "The better for the guards" : undefined}>
                  {textOf(measure, pane)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
