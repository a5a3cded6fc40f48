import { startArena } from "../arena/setup";
import { ThiefButton } from "../document/thief_button";
import { playing, selectedActor } from "../run/clock";
import { attempt, Button, Icon, Select } from "../widgets";
import { audience, audienceNow, candidates, decision, refusal, roleFor, running, takers, watched } from "./live";
import { buildOn, checked, desk } from "./state";

function Doing() {
  const chosen = decision.value?.options.filter((option) => option.chosen).map((option) => option.action) ?? [];
  if (!watched.value) return null;
  return (
    <span class="clip dim doing" role="group" aria-label="Its choices">
      {playing.value ? "Now: " : "When paused: "}
      {chosen.join(", ") || "nothing chosen"}
    </span>
  );
}

function turnToBots() {
  startArena();
  if (desk.documents.peek().some(({ name }) => name === "my-arena.json")) desk.show("my-arena.json");
  else buildOn("skulk:arena");
}

/** Who runs the mind, and whose scores are shown. */
export function LiveBar() {
  const role = roleFor(running.value?.mind.host ?? checked.value.mind.host);
  if (!role || candidates.value.length === 0)
    return (
      <div class="live-bar">
        <Icon name="info" />
        <span class="clip">{!running.value ? "It will run once it has no errors." : role ? `This mind is for ${role}s, and none is running.` : "Only a mind whose host is guard, bot or arena can run here."}</span>
        {running.value && role === "guard" && <ThiefButton primary />}
        {running.value && role === "bot" && (
          <Button kind="primary" icon="play" onClick={() => attempt(startArena)}>
            Start a match of bots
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
      {role === "guard" && <ThiefButton />}
      {role === "guard" && (
        <Button kind="quiet" icon="target" title="Edit the mind of the arena's bots, in a match of them" onClick={() => attempt(turnToBots)}>
          Bots
        </Button>
      )}
    </div>
  );
}
