import { batch } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { FaultMark } from "../document/fault_views";
import { nameOf, namesOf, textOf, type JsonObject } from "../document/json_source";
import { Button, Icon, Menu, TextField } from "../widgets";
import { moveFocus } from "../widgets/roving";
import { addRule, linesOf } from "./bark_edits";
import { edit, faultsAt, readable, rules, selected } from "./state";
import { selectRule, trial } from "./trial";

const wordsOf = (rule: JsonObject) =>
  [nameOf(rule.id), nameOf(rule.trigger), ...namesOf(rule.when), ...linesOf(rule).map((line) => textOf(line.text))].join("\n").toLowerCase();

export function RuleList() {
  const [filter, setFilter] = useState("");
  const list = useRef<HTMLDivElement>(null);
  const wanted = filter.trim().toLowerCase();
  const current = selected.value;
  const shown = rules.value.map((rule, place) => ({ rule, place })).filter(({ rule, place }) => place === current || wordsOf(rule).includes(wanted));
  const triggers = [...new Set(shown.map(({ rule }) => nameOf(rule.trigger)))];
  const stop = shown.find(({ place }) => place === current) ?? shown[0];
  const firing = new Set(trial.value?.rules.filter((outcome) => outcome.share > 0).map((outcome) => outcome.id));
  useLayoutEffect(() => list.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" }), [current]);
  const add = (trigger: string) =>
    batch(() => {
      const added = addRule(readable.peek().text, trigger);
      edit(() => added.text);
      selectRule(added.place);
    });
  const ownFaults = readable.value.faults.filter((fault) => fault.path && fault.path[0] !== "rules");
  return (
    <section class="editor-column" aria-label="Rules">
      <div class="column-head row">
        <TextField bare label="Find a rule or a line" placeholder="Find" value={filter} onInput={setFilter} />
        <Menu bare kind="plain" icon="plus" label="Add a rule" items={readable.value.triggers.map((trigger) => ({ label: `On ${trigger}`, run: () => add(trigger) }))} />
      </div>
      <div ref={list} class="column-body" onKeyDown={(event) => moveFocus(event, ".rule-item")?.click()}>
        {triggers.map((trigger) => (
          <div key={trigger} role="group" aria-label={`On ${trigger}`}>
            <h4 class="group-title clip">{trigger || "No trigger"}</h4>
            {shown.filter(({ rule }) => nameOf(rule.trigger) === trigger).map(({ rule, place }) => (
              <button
                key={place}
                type="button"
                class="rule-item"
                title={nameOf(rule.id)}
                aria-current={place === current || undefined}
                tabIndex={place === stop?.place ? 0 : -1}
                onClick={() => selectRule(place)}
              >
                <span class="grow clip">{nameOf(rule.id) || "(no id)"}</span>
                <FaultMark faults={faultsAt("rules", place)} />
                {firing.has(nameOf(rule.id)) && <Icon name="check" />}
              </button>
            ))}
          </div>
        ))}
        {shown.length === 0 && <p class="note padded">{wanted ? "Nothing matches." : "There are no rules yet. Add one with +."}</p>}
      </div>
      <div class="column-foot">
        <Button kind="quiet" icon="settings" pressed={current < 0} onClick={() => (selected.value = -1)}>
          The game's own
          <FaultMark faults={ownFaults} />
        </Button>
      </div>
    </section>
  );
}
