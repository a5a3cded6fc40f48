import { startArena } from "../arena/setup";
import { playing, run, selectedActor, startRun } from "../run/clock";
import { attempt, Button, Icon, Select } from "../widgets";
import { audience, audienceNow, candidates, decision, refusal, roleFor, running, takers, watched } from "./live";
import { checked } from "./state";

function Doing() {
  const chosen = decision.value?.options.filter((option) => option.chosen).map((option) => option.action) ?? [];
  if (!watched.value) return null;
  return (
    <span class="clip dim" role="group" aria-label="Its choices">
      {chosen.length > 0 ? `does ${chosen.join(", ")}` : "has chosen nothing"}
    </span>
  );
}

function start(role: "guard" | "bot") {
  if (role === "bot") return startArena();
  startRun("heist", { intruder: "hide", tuning: run.peek()?.settings() });
  playing.value = true;
}

/** Who runs the mind, and whose scores are shown. */
export function LiveBar() {
  const role = roleFor(running.value?.mind.host ?? checked.value.mind.host);
  if (!role || candidates.value.length === 0)
    return (
      <div class="live-bar">
        <Icon name="info" />
        <span class="clip">{!running.value ? "It will run once it has no errors." : role ? `This mind is for ${role}s, and none is running.` : "Only a mind whose host is guard, bot or arena can run here."}</span>
        {role && running.value && (
          <Button kind="primary" icon="play" onClick={() => attempt(() => start(role))}>
            {role === "bot" ? "Start a match of bots" : "Start guards and a thief"}
          </Button>
        )}
      </div>
    );
  const named = (actors: typeof candidates.value) => actors.map(({ id, name }) => ({ value: id, label: name }));
  const options = [{ value: "all" as const, label: `All ${role}s` }, ...named(candidates.value), { value: "nobody" as const, label: "Nobody" }];
  return (
    <div class="live-bar">
      <Select<typeof audience.value> label="Run by" value={audienceNow.value} options={options} onChange={(who) => (audience.value = who)} />
      {watched.value && <Select label="Scores of" value={watched.value.id} options={named(takers.value)} onChange={(id) => (selectedActor.value = id)} />}
      {refusal.value ? <span class="fault-note error clip" role="alert" title={refusal.value}>{refusal.value}</span> : <Doing />}
      <span class="grow" />
      {role === "guard" && !run.value?.options.intruder && (
        <Button kind="quiet" icon="play" title="Start again with a thief, so that guards have something to decide" onClick={() => attempt(() => start(role))}>
          Send in a thief
        </Button>
      )}
    </div>
  );
}
