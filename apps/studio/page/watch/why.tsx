// The panel that asks an agent why.
import { Explanation } from "../minds/explanation";
import { rival, runIn, selectedActor } from "../run/clock";
import type { Actor } from "../run/types";
import { Empty, IconButton, Meter, Section, Segmented, Select } from "../widgets";
import { answerOf, inRoom, meterAnswer } from "./answers";
import { askedIn, type Asked } from "./inspection";
import { clockText, colourOf } from "./looks";
import { decisionIn, Scores } from "./scores";
import { side } from "./tools";
import { actionWords, factorWords } from "./words";

function State({ actor }: { actor: Actor }) {
  return (
    <span class="why-state">
      <span class="why-dot" style={{ background: colourOf(actor) }} />
      <span class="clip">{actor.role === "camera" && actor.state === "unconscious" ? "off" : actor.state}</span>
    </span>
  );
}

export function SideChoice() {
  if (!rival.value) return null;
  const options = ["Left", "Right"].map((label, value) => ({ label, value }));
  return <Segmented label="Side" value={side.value} options={options} onChange={(value) => (side.value = value)} />;
}

function Roster({ actors }: { actors: readonly Actor[] }) {
  if (actors.length === 0) return <Empty icon="guard" title="Nobody is here">Add guards under Tune.</Empty>;
  const pick = (id: number) => {
    selectedActor.value = id;
    // The list gives way to the answer, and the focus must not be lost with it.
    requestAnimationFrame(() => document.querySelector<HTMLElement>(".why-head")?.focus());
  };
  return (
    <div class="stack padded">
      <SideChoice />
      <p class="dim">Click an agent, here or on the map, to ask why it does what it does.</p>
      <ul class="why-roster" aria-label="Agents">
        {actors.map((actor) => (
          <li key={actor.id}>
            <button type="button" onClick={() => pick(actor.id)}>
              <span class="grow clip">{actor.name}</span>
              {!!actor.suspicion && <Meter label={`Suspicion of ${actor.name}`} value={actor.suspicion} colour="var(--yellow)" />}
              <State actor={actor} />
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Senses({ asked: { meter, sneaking, lately, method } }: { asked: Asked }) {
  if (!meter && !sneaking && !lately) return null;
  const level = meter?.level ?? (method === "shortest" || method === "timid" ? undefined : sneaking?.risk);
  const label = meter ? "Suspicion" : "Risk";
  return (
    <Section title="What it senses">
      {level !== undefined && (
        <p class="row">
          <span class="dim">{label}</span>
          <Meter label={label} value={level} colour="var(--yellow)" />
          <span class="number">{Math.round(100 * level)}%</span>
        </p>
      )}
      {meter && <p>{meterAnswer(meter)}</p>}
      {sneaking && <p>It knows of {sneaking.known === 1 ? "1 guard or camera" : `${sneaking.known} guards and cameras`}.</p>}
      {meter?.factors && (
        <dl class="why-factors number" aria-label="Factors of sight" title="The meter fills at their product, over the time to notice">
          {Object.entries(meter.factors).map(([name, value]) => (
            <div key={name} class={value === 1 ? "dim" : undefined}>
              <dt>{factorWords[name][0]}</dt>
              <dd>×{value.toFixed(2)}</dd>
            </div>
          ))}
        </dl>
      )}
      {lately && (
        <ol class="why-lately" aria-label="Lately">
          {[...lately].reverse().map(({ time, text }, place) => (
            <li key={place}>
              <span class="dim number">{clockText(time)}</span> {text}
            </li>
          ))}
        </ol>
      )}
    </Section>
  );
}

function Plan({ asked: { plan, here } }: { asked: Asked }) {
  if (!plan) return null;
  const doing = actionWords[plan.action] ?? (plan.speed > 0.05 ? `moving at ${plan.speed.toFixed(1)}\u00a0m/s` : "standing");
  return (
    <Section title="Its plan">
      <p class="number">
        {plan.end ? `To go ${plan.metres.toFixed(1)}\u00a0m, to a point${inRoom(plan.end)}.` : "To stay where it is."} It is {doing}
        {inRoom(here)}.
      </p>
    </Section>
  );
}

function Decision({ asked }: { asked: Asked }) {
  const { choices, rationale, minded, run, actor, method } = asked;
  const scored = choices.filter(({ best }) => best.length > 0);
  if (scored.length === 0 && !minded) return null;
  const aside = scored.length > 0 && <span class="note number">{`${method}, at ${clockText(rationale!.time)}`}</span>;
  return (
    <Section title="Its last decision" aside={aside}>
      {minded && <Explanation run={run} actor={actor.id} />}
      {scored.map((choice) => (
        <Scores key={choice.subject} choices={choices} choice={choice} />
      ))}
    </Section>
  );
}

export function Why() {
  const run = runIn(side.value);
  if (!run) return <Empty icon="guard" title="Nothing is running" />;
  const { actors } = run.glance.value;
  const asked = askedIn(side.value);
  if (!asked) return <Roster actors={actors} />;
  const { actor, awareness, time } = asked;
  const back = () => {
    selectedActor.value = null;
    requestAnimationFrame(() => document.querySelector<HTMLElement>(".why-roster button")?.focus());
  };
  return (
    <>
      <div class="why-head stack padded" tabIndex={-1}>
        <SideChoice />
        <div class="row">
          <IconButton icon="left" label="All agents" keys="Escape" onClick={back} />
          <Select bare label="Agent" value={actor.id} options={actors.map(({ id, name }) => ({ value: id, label: name }))} onChange={(id) => (selectedActor.value = id)} />
          <span class="grow" />
          <State actor={actor} />
          {awareness && actor.state !== "calm" && <span class="note number">{Math.floor(time - awareness.since)} s</span>}
        </div>
        <div class="why-answer" role="group" aria-label="Why">
          {answerOf(asked, decisionIn(side.value)).map((sentence, place) => (
            <p key={place}>{sentence}</p>
          ))}
        </div>
      </div>
      {asked.meter?.factors && <Senses asked={asked} />}
      <Decision asked={asked} />
      {!asked.meter?.factors && <Senses asked={asked} />}
      <Plan asked={asked} />
    </>
  );
}
