// Which rule would fire, and why each of the others would not.
import { useState } from "preact/hooks";
import { nameOf, namesOf } from "../document/json_source";
import { run } from "../run/clock";
import { attempt, Button, Checkbox, Icon, Select, TextField } from "../widgets";
import type { Fact } from "./engine";
import { guardInView } from "./live";
import { isFlag } from "./names";
import { checked, rules, selected, usable } from "./state";
import { endCooldowns, reasonsFor, selectRule, setAnswered, setFact, setTrigger, takeFrom, trial } from "./trial";

function FactField({ fact, value }: { fact: Fact; value: string | number }) {
  const { name } = fact;
  if (isFlag(fact)) return <Checkbox label={fact.room ? `knows {${name}}` : name} checked={value === "true"} onChange={(on) => setFact(name, String(on))} />;
  if (fact.words.length > 0) return <Select label={name} value={value} options={fact.words} onChange={(word) => setFact(name, word)} />;
  const shown = typeof value === "number" ? String(Number(value.toFixed(2))) : "";
  return <TextField label={name} value={shown} placeholder="unknown" onChange={(text) => setFact(name, text.trim().replace(",", "."))} />;
}

function TakeButton() {
  const guard = guardInView.value;
  const playing = run.value;
  return (
    <Button icon="guard" disabled={!guard} title="Its facts and cooldowns as they are now" onClick={() => guard && playing && attempt(() => takeFrom(playing.id, guard))}>
      Take from {guard?.name ?? "a guard"}
    </Button>
  );
}

export function TrialView() {
  const [all, setAll] = useState(false);
  const [now, file] = [trial.value, usable.value];
  if (!now || !file) return <p class="editor-column note padded">Mend the errors, and you can try the rules here.</p>;
  const read = new Set(now.rules.flatMap((rule) => rule.conditions.filter((each) => each.source !== "trigger" || !each.holds).map((each) => each.fact)));
  const facts = file.facts.filter((fact) => all || read.has(fact.name));
  const winner = now.rules.find((rule) => rule.share > 0);
  const answerable = [...new Set([...(now.answers ? [now.answers] : []), ...rules.value.flatMap((rule) => namesOf(rule.replies_to))])];
  const unmet = now.rules.at(0)?.conditions.filter((each) => each.source === "trigger" && !each.holds) ?? [];
  const current = nameOf(rules.value[selected.value]?.id);
  return (
    <section class="editor-column trial" aria-label="Which rule would fire">
      <div class="column-head stack">
        <Select label="What if" value={now.trigger} options={file.triggers} onChange={setTrigger} />
        {now.trigger === "reply" && <Select label="Answering" value={now.answers ?? ""} options={answerable} onChange={setAnswered} />}
        <div class={winner ? "verdict fires" : "verdict"} role="status">
          <strong class="clip">{winner ? `${winner.id} ${winner.share < 1 ? "may fire" : "fires"}` : "No rule fires"}</strong>
          {winner && <q title={winner.lines.join("\n")}>{winner.lines[0]}</q>}
          {unmet.length > 0 && (
            <span class="note">
              The trigger needs {unmet.map((each) => each.text).join(", ")}.{" "}
              <button type="button" class="text-button" onClick={() => setTrigger(now.trigger)}>
                Suppose so
              </button>
            </span>
          )}
          {!checked.value.usable && <span class="note">As the file was before its errors.</span>}
        </div>
      </div>
      <div class="column-body form trial-body">
        <div class="form-group facts" role="group" aria-label="Facts">
          <div class="row">
            <h4 class="group-title grow clip">Facts{now.from && ` of ${now.from}`}</h4>
            <button type="button" class="text-button note" onClick={() => setAll(!all)}>
              {all ? "Only those read" : "Show all"}
            </button>
          </div>
          {facts.map((fact) => (
            <FactField key={fact.name} fact={fact} value={now.facts[fact.name]} />
          ))}
          <div class="row wrap">
            <TakeButton />
            {now.rules.some((rule) => rule.wait > 0) && <Button onClick={endCooldowns}>End cooldowns</Button>}
          </div>
        </div>
        <div class="form-group">
          <h4 class="group-title">In the order that they are tried</h4>
          <ol class="outcomes" aria-label="Rules tried">
            {now.rules.map((outcome) => (
              <li key={outcome.id} class={outcome.share > 0 ? "fires" : undefined} aria-label={outcome.id} aria-current={outcome.id === current || undefined}>
                <Icon name={outcome.share > 0 ? "check" : "minus"} />
                <div>
                  <button type="button" class="text-button" onClick={() => selectRule(rules.peek().findIndex((rule) => nameOf(rule.id) === outcome.id))}>
                    {outcome.id}
                  </button>
                  {reasonsFor(outcome, now.rules, now).map((reason) => (
                    <p key={reason} class="note">
                      {reason}
                    </p>
                  ))}
                </div>
              </li>
            ))}
          </ol>
          {now.rules.length === 0 && <p class="note">No rule has this trigger.</p>}
        </div>
      </div>
    </section>
  );
}
