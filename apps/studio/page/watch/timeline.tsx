// The clock's controls, and the run's past with its marks.
import { computed, useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { frame, playing, restart, run, seek, seeking, selectedActor, speed, step, trouble } from "../run/clock";
import type { Happening } from "../run/types";
import { runCommand } from "../shell/registry";
import { Icon, IconButton, Popover, Select, Table } from "../widgets";
import { clockText } from "./looks";
import { elsewhere } from "./overlays";
import { canMeddle } from "./tools";

export const speeds = [0.1, 0.25, 0.5, 1, 2, 4, 8, 32];

const revision = computed(() => frame.value?.marks);
const marks = computed(() => (revision.value === undefined ? [] : run.value!.marks()));

export function togglePlaying() {
  if (!playing.peek() && frame.peek()?.over) restart();
  playing.value = !playing.peek();
}

function goTo({ tick, actor }: Happening) {
  playing.value = false;
  seek(tick);
  if (actor >= 0) selectedActor.value = actor;
}

/** To the next mark, or with -1 to the one before; failing that, to the end or the start. */
export function goToMark(way: 1 | -1) {
  const now = seeking.peek() ?? frame.peek()?.tick ?? 0;
  const beyond = marks.peek().filter(({ tick }) => (tick - now) * way > 0);
  const next = beyond.at(way > 0 ? 0 : -1);
  if (next) return goTo(next);
  playing.value = false;
  seek(way * Infinity);
}

const grave = new Set(["spotted", "caught", "alarm_raised", "kill", "differs", "refused"]);
/** Each has a colour, and a height of its own. */
const sortOf = ({ kind }: Happening) => (kind === "change" ? "own" : grave.has(kind) ? "grave" : "plain");
const strokes = { plain: "3v3", grave: "0v6", own: "14v4" };

function Marks({ first, span }: { first: number; span: number }) {
  const all = marks.value;
  const paths = useMemo(
    () => Object.entries(strokes).map(([sort, stroke]) => <path key={sort} class={sort} d={all.map((mark) => (sortOf(mark) === sort ? `M${mark.tick} ${stroke}` : "")).join("")} />),
    [all],
  );
  return (
    <svg class="timeline-marks" viewBox={`${first} 0 ${span} 20`} preserveAspectRatio="none" aria-hidden="true">
      {paths}
    </svg>
  );
}

function Track() {
  const hovered = useSignal<Happening | undefined>(undefined);
  const { tick: reached, time, first, end } = frame.value!;
  const tick = seeking.value ?? reached;
  const span = Math.max(end - first, 1);
  const second = Math.round(1 / run.value!.tickSeconds) || 1;
  const onPointerMove = ({ clientX, currentTarget, buttons }: PointerEvent) => {
    const { left, width } = (currentTarget as HTMLElement).querySelector("svg")!.getBoundingClientRect();
    const gap = (mark: Happening) => Math.abs(left + ((mark.tick - first) / span) * width - clientX);
    hovered.value = buttons ? undefined : marks.peek().filter((mark) => gap(mark) < 5).sort((a, b) => gap(a) - gap(b))[0];
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const seconds = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1, PageDown: -10, PageUp: 10 }[event.key];
    if (!seconds) return;
    event.preventDefault();
    playing.value = false;
    seek(tick + seconds * second);
  };
  const mark = hovered.value;
  return (
    <div class="timeline-track" onPointerMove={onPointerMove} onPointerLeave={() => (hovered.value = undefined)}>
      <Marks first={first} span={span} />
      <input
        type="range"
        aria-label="Time"
        aria-valuetext={clockText(time)}
        min={first}
        max={end}
        value={tick}
        style={{ "--share": (tick - first) / span }}
        onPointerDown={() => (playing.value = false)}
        onKeyDown={onKeyDown}
        onInput={({ currentTarget }) => {
          playing.value = false;
          seek(currentTarget.valueAsNumber);
        }}
      />
      {mark && (
        <div class="timeline-tip card" style={{ left: `${(100 * (mark.tick - first)) / span}%` }}>
          <span class="dim number">{clockText(mark.time)}</span> {mark.text}
        </div>
      )}
    </div>
  );
}

function Time() {
  const { time, tick, end } = frame.value!;
  const decimals = playing.value ? 1 : 2; // A step must show.
  return (
    <span class="timeline-time number" role="timer" aria-label="Time of the run" aria-busy={seeking.value !== null} data-tick={tick} title={`Tick ${tick}`}>
      {clockText(time, decimals)}
      <span class="dim"> / {clockText(time + (end - tick) * run.value!.tickSeconds, decimals)}</span>
    </span>
  );
}

function Events() {
  const mostListed = 200;
  const rows = marks.value.slice(-mostListed).reverse();
  if (rows.length === 0) return <p class="note">Nothing has happened yet that is worth a mark.</p>;
  const columns = [
    { title: "Time", numeric: true, cell: (mark: Happening) => clockText(mark.time) },
    { title: "Event", cell: (mark: Happening) => mark.text },
  ];
  return (
    <div class="timeline-events">
      <Table label="Events" columns={columns} rows={rows} selected={(mark) => mark.tick === run.value?.glance.value.tick} onSelect={goTo} />
    </div>
  );
}

function Remark() {
  const text = trouble.value || (elsewhere(0) ? "The level was different at this moment. Its walls as they were then are drawn as thin lines." : "");
  if (!text) return null;
  return (
    <p class="timeline-remark row" role="status">
      <Icon name={trouble.value ? "warning" : "info"} />
      {text}
    </p>
  );
}

export function Timeline() {
  if (!run.value) return <Remark />;
  return (
    <>
      <Remark />
      <div class="timeline" role="group" aria-label="Timeline">
        <IconButton icon="restart" label="Restart" keys="Shift+R" onClick={() => runCommand("watch.restart")} />
        <IconButton icon="back" label="Step back" keys="," onClick={() => step(-1)} />
        <IconButton icon={playing.value ? "pause" : "play"} kind="primary" label={playing.value ? "Pause" : "Resume"} keys="Space" onClick={togglePlaying} />
        <IconButton icon="step" label="Step forwards" keys="." onClick={() => step(1)} />
        <Time />
        <Track />
        <Select bare label="Speed" hint="Speed ([ and ])" value={speed.value} options={speeds.map((value) => ({ value, label: `${value}×` }))} onChange={(value) => (speed.value = value)} />
        <Popover label="Events" icon="flag">
          <Events />
        </Popover>
        <IconButton icon="record" label="Save as a recording" disabled={!canMeddle()} onClick={() => runCommand("watch.record")} />
      </div>
    </>
  );
}
