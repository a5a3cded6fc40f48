// The path's panel: the answer, and all that can be asked.
import "./path.css";

import { batch, useSignal, type Signal } from "@preact/signals";
import { run } from "../run/clock";
import { landmarksOf } from "../solid/engine";
import { level } from "../state/level";
import type { Point } from "../view/overlay";
import { Button, Checkbox, Icon, Menu, NumberField, Section, Select, Table, TextField, type IconName } from "../widgets";
import { BodyForm } from "./body_form";
import { floorNear, type Measure, type PathAnswer, type PathQuestion, type PathStep } from "./engine";
import { answer, crouched, from, goal, needsObservers, observers, placeWhatIsLacking, placing, smooth, to, weights } from "./question";
import { abilityColours } from "./tool";

const statuses: Record<PathAnswer["status"], { icon: IconName; title: string; note?: string }> = {
  complete: { icon: "check", title: "Complete" },
  partial: { icon: "warning", title: "Partial", note: "The goal is out of this body's reach. The path ends as near to it as it can." },
  none: { icon: "error", title: "No path", note: "This body cannot stand at the start." },
};

function Outcome({ path }: { path: PathAnswer }) {
  const { icon, title, note } = statuses[path.status];
  const figures = [
    ["Length", `${path.length.toFixed(2)} m`],
    ["Time", `${path.seconds.toFixed(1)} s`],
    ["Cost", path.cost.toFixed(2)],
    ...(observers.value.length > 0 ? [["In view", `${path.exposure.toFixed(1)} s`]] : []),
  ];
  return (
    <>
      <strong class={`row path-status ${path.status}`}>
        <Icon name={icon} /> {title}
      </strong>
      {note && <p class="note">{note}</p>}
      {path.exhausted && <p class="note">The search ran out of work, so there may be a better path.</p>}
      {path.status !== "none" && (
        <dl class="path-figures">
          {figures.map(([name, value]) => (
            <div key={name}>
              <dt class="note">{name}</dt>
              <dd class="number">{value}</dd>
            </div>
          ))}
        </dl>
      )}
      <p class="note">{[...new Set(path.steps.map((step) => step.ability))].join(" · ")}</p>
    </>
  );
}

function Steps({ steps }: { steps: readonly PathStep[] }) {
  const name = (step: PathStep) => (
    <span class="path-step" style={{ "--colour": abilityColours[step.ability] }}>
      {step.ability} <span class="dim">{step.name}</span>
    </span>
  );
  const columns = [
    { title: "Ability", cell: name },
    { title: "m", numeric: true, cell: (step: PathStep) => step.length.toFixed(1) },
    { title: "s", numeric: true, cell: (step: PathStep) => step.seconds.toFixed(1) },
  ];
  return <Table label="Steps" columns={columns} rows={steps} />;
}

/** It can be typed, or taken from a marker. */
function End({ label, end }: { label: string; end: Signal<Point | undefined> }) {
  const error = useSignal("");
  const { world, flat } = level.value!.world;
  const set = (point: Point | undefined) => {
    const floor = point && floorNear(world, point);
    error.value = point && !floor ? "There is no floor within 1 m of that." : "";
    if (error.value) return;
    batch(() => {
      end.value = floor;
      placeWhatIsLacking();
    });
  };
  const typed = (text: string) => {
    const numbers = text.split(/[\s,]+/).filter(Boolean).map(Number);
    if (numbers.length === 0) set(undefined);
    else if (numbers.every(Number.isFinite) && (numbers.length === 3 || (flat && numbers.length === 2))) set([numbers[0], numbers[1], numbers[2] ?? 0]);
    else error.value = `Give ${flat ? "x, y" : "x, y, z"} in metres.`;
  };
  const shown = end.value?.slice(0, flat && end.value[2] === 0 ? 2 : 3).map((metres) => Number(metres.toFixed(2)));
  const markers = landmarksOf(world).filter(({ sort }) => sort === "marker");
  const items = markers.map(({ name, kind, position }) => ({ label: name || `${kind} at ${position.join(", ")}`, run: () => set(position) }));
  return (
    <div class="path-end">
      <TextField label={label} value={shown?.join(", ") ?? ""} placeholder={flat ? "x, y" : "x, y, z"} error={error.value} onChange={typed} />
      {items.length > 0 && <Menu bare icon="marker" label={`${label} at a marker`} items={items} />}
    </div>
  );
}

const goals = [
  { value: "point", label: "A point" },
  { value: "cover", label: "The nearest cover" },
  { value: "hiding", label: "Anywhere hidden" },
] as const;

const measures: Record<Measure, { label: string; hint: string }> = {
  distance: { label: "Distance", hint: "Metres" },
  time: { label: "Time", hint: "Seconds, with those that costly floor, crouching, links and doors take" },
  visibility: { label: "Visibility", hint: "Seconds in view of the observers" },
  cover: { label: "Out of cover", hint: "Metres away from any cover against the observers" },
  light: { label: "Light", hint: "Metres in full light" },
};

const presets: { label: string; weights: PathQuestion["weights"] }[] = [
  { label: "Shortest", weights: { distance: 1 } },
  { label: "Quickest", weights: { time: 1 } },
  { label: "Least seen", weights: { distance: 1, visibility: 20 } },
  { label: "In cover", weights: { distance: 1, cover: 5 } },
  { label: "In the dark", weights: { distance: 1, light: 10 } },
];

function MetricForm() {
  const names = Object.keys(measures) as Measure[];
  const preset = presets.find((one) => names.every((name) => (one.weights[name] ?? 0) === (weights.value[name] ?? 0)));
  const set = (next: PathQuestion["weights"]) => {
    weights.value = next;
    placeWhatIsLacking();
  };
  return (
    <>
      <Select
        label="Way"
        value={preset?.label ?? ""}
        options={[...presets.map(({ label }) => label), ...(preset ? [] : [{ value: "", label: "Your own sum" }])]}
        onChange={(chosen) => set(presets.find(({ label }) => label === chosen)?.weights ?? weights.value)}
      />
      <div class="path-numbers">
        {names.map((name) => (
          <NumberField key={name} {...measures[name]} unit="×" min={0} max={1e9} value={weights.value[name] ?? 0} onChange={(weight) => set({ ...weights.value, [name]: weight })} />
        ))}
      </div>
      <Checkbox label="Round the corners" checked={smooth.value} onChange={(on) => (smooth.value = on)} />
    </>
  );
}

/** As they stand at this moment, with their cones. */
function takeGuards() {
  const shown = run.peek()!;
  const { view_angle: angle, view_range: range } = shown.settings()!.body as Record<string, number>;
  observers.value = shown.frame.peek().actors.flatMap(({ role, position, heading }) => (role === "guard" ? [{ position, heading, angle, range }] : []));
}

function Observers() {
  return (
    <Section title="Observers" aside={<span>{observers.value.length}</span>}>
      <div class="row wrap">
        <Button icon="eye" pressed={placing.value === "observer"} onClick={() => (placing.value = "observer")}>
          Place
        </Button>
        <Button disabled={!run.value?.guarded} title="Where they stand now, and with their cones" onClick={takeGuards}>
          Use the guards
        </Button>
        <Button disabled={observers.value.length === 0} onClick={() => (observers.value = [])}>
          None
        </Button>
      </div>
      <Checkbox label="They see it crouching" checked={crouched.value} onChange={(on) => (crouched.value = on)} />
    </Section>
  );
}

export function PathPanel() {
  const { path, waiting, error } = answer.value;
  const chooseGoal = (chosen: PathQuestion["goal"]) => {
    goal.value = chosen;
    placeWhatIsLacking();
  };
  if (!level.value) return null;
  return (
    <>
      <div class="stack padded path-outcome" role="status" aria-label="The path">
        {path ? <Outcome path={path} /> : <p class={error ? "field-error" : "dim"}>{error ?? waiting}</p>}
      </div>
      <Section title="Ends">
        <End label="Start" end={from} />
        {goal.value === "point" && <End label="Goal" end={to} />}
        <Select label="Go to" value={goal.value} options={goals} onChange={chooseGoal} />
      </Section>
      <Section title="Body">
        <BodyForm />
      </Section>
      <Section title="Metric">
        <MetricForm />
      </Section>
      {(needsObservers.value || observers.value.length > 0) && <Observers />}
      {path && path.steps.length > 0 && (
        <Section title="Steps" aside={path.steps.length}>
          <Steps steps={path.steps} />
        </Section>
      )}
    </>
  );
}
