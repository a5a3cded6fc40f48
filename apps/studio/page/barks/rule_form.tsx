import { batch } from "@preact/signals";
import { useState } from "preact/hooks";
import { FaultNotes } from "../document/fault_views";
import { FormGroup } from "../document/form_parts";
import { insertItem, removeValue } from "../document/json_edit";
import { listOf, nameOf, textOf, type JsonObject, type Path } from "../document/json_source";
import { Button, Checkbox, Combobox, IconButton, NumberField, Slider, TextField } from "../widgets";
import { addLine, duplicateRule, linesOf, neighbourOf, removeItem, removeRule, renameRule, swapRules } from "./bark_edits";
import { conditions, ruleIds, withRooms } from "./names";
import { checked, edit, faultsAt, readable, rules, selected, set } from "./state";
import { selectRule, suitRule } from "./trial";

interface Offering {
  label: string;
  /** What may be typed, given what has been. */
  options(typed: string): string[];
}

/** An empty field that adds what is typed in it to a list. */
export function Adder({ label, options, onAdd }: Offering & { onAdd(text: string): void }) {
  const [typed, setTyped] = useState("");
  const add = (text: string) => {
    setTyped("");
    if (text.trim()) onAdd(text.trim());
  };
  return <Combobox bare label={label} placeholder={`${label}…`} value="" options={options(typed)} onInput={setTyped} onChange={add} />;
}

/** A list of texts in the file. Each is written at each key, so that the checks follow the typing. */
export function TextList({ path, items, noun, options }: { path: Path; items: string[]; noun: string; options: Offering["options"] }) {
  return (
    <>
      {items.map((item, place) => {
        const write = (text: string) => set([...path, place], text);
        return (
          <div key={place}>
            <div class="row listed">
              <Combobox bare label={`${noun[0].toUpperCase()}${noun.slice(1)} ${place + 1}`} value={item} options={options(item)} onInput={write} onChange={write} />
              <IconButton icon="close" label={`Remove ${noun} ${place + 1}`} onClick={() => edit((text) => removeItem(text, path, place))} />
            </div>
            <FaultNotes faults={faultsAt(...path, place)} />
          </div>
        );
      })}
      <Adder label={`Add a ${noun}`} options={options} onAdd={(item) => edit((text) => insertItem(text, path, item))} />
    </>
  );
}

function LineRow({ line, path, number, detailed }: { line: JsonObject; path: Path; number: number; detailed: boolean }) {
  const write = (text: string) => set([...path, "text"], text);
  const faults = faultsAt(...path);
  return (
    <div>
      <div class="row listed" title={textOf(line.text)}>
        <Combobox bare label={`Line ${number}`} value={textOf(line.text)} options={withRooms(textOf(line.text))} onInput={write} onChange={write} />
        <IconButton icon="close" label={`Remove line ${number}`} onClick={() => edit((text) => removeValue(text, path))} />
      </div>
      {detailed && (
        <div class="row line-details">
          <TextField bare label={`Id of line ${number}`} hint="A game finds its audio by this" value={textOf(line.id)} onInput={(id) => set([...path, "id"], id)} />
          <NumberField bare label={`Seconds of line ${number}`} hint="With 0, its length decides" unit="s" min={0} max={600} step={0.1} value={Number(line.seconds) || 0} onChange={(seconds) => set([...path, "seconds"], seconds || undefined)} />
        </div>
      )}
      <FaultNotes faults={faults} />
    </div>
  );
}

function RuleHead({ rule, place }: { rule: JsonObject; place: number }) {
  const [refusal, setRefusal] = useState<string>();
  const change = (edited: (text: string) => string, next: number) =>
    batch(() => {
      edit(edited);
      selectRule(next);
    });
  const onRename = (typed: string) => {
    const id = typed.trim();
    const taken = id !== nameOf(rule.id) && ruleIds().includes(id);
    setRefusal(taken ? `Another rule has the id "${id}".` : undefined);
    if (id && !taken) edit((text) => renameRule(text, place, id));
  };
  const mover = (way: number, icon: "up" | "down", label: string) => {
    const other = neighbourOf(rules.value, place, way);
    return <IconButton icon={icon} label={label} disabled={other < 0} onClick={() => change((text) => swapRules(text, place, other), other)} />;
  };
  return (
    <div class="column-head row part-head">
      <TextField bare label="Id of the rule" value={textOf(rule.id)} error={refusal} onChange={onRename} />
      {mover(-1, "up", "Move the rule earlier")}
      {mover(1, "down", "Move the rule later")}
      <IconButton icon="copy" label="Duplicate the rule" onClick={() => change((text) => duplicateRule(text, place), place + 1)} />
      <IconButton icon="trash" label="Remove the rule" onClick={() => change((text) => removeRule(text, place), Math.max(Math.min(place, rules.value.length - 2), 0))} />
    </div>
  );
}

const cooldowns = [
  ["cooldown", "Anyone"],
  ["squad_cooldown", "Its squad"],
  ["speaker_cooldown", "The speaker"],
];

export function RuleForm({ rule, place }: { rule: JsonObject; place: number }) {
  const [detailed, setDetailed] = useState(false);
  const at = (...rest: Path) => ["rules", place, ...rest];
  const texts = (key: string) => listOf(rule[key]).map(textOf);
  const number = (key: string, usual: number) => ({
    value: typeof rule[key] === "number" ? rule[key] : usual,
    onChange: (value: number) => set(at(key), value === usual ? undefined : value),
  });
  const setTrigger = (trigger: string) => {
    set(at("trigger"), trigger);
    selectRule(selected.peek());
  };
  const inLists = ["when", "replies_to", "lines"];
  const faults = faultsAt(...at()).filter(({ path = [] }) => path.length < 4 || !inLists.includes(String(path[2])));
  return (
    <section class="editor-column" aria-label="Rule">
      <RuleHead key={nameOf(rule.id)} rule={rule} place={place} />
      <div key={place} class="column-body form">
        <div class="row">
          <Combobox label="Trigger" value={textOf(rule.trigger)} options={readable.value.triggers} onInput={setTrigger} onChange={setTrigger} />
          <Button title="Set the facts on the right so that this rule holds" disabled={!checked.value.usable} onClick={() => suitRule(place)}>
            Try it
          </Button>
        </div>
        {(nameOf(rule.trigger) === "reply" || texts("replies_to").length > 0) && (
          <FormGroup title="Replies to">
            <TextList path={at("replies_to")} items={texts("replies_to")} noun="rule to answer" options={ruleIds} />
          </FormGroup>
        )}
        <FormGroup title="When">
          <TextList path={at("when")} items={texts("when")} noun="condition" options={conditions} />
        </FormGroup>
        <FaultNotes faults={faults} />
        <FormGroup title="Lines">
          {linesOf(rule).map((line, item) => (
            <LineRow key={item} line={line} path={at("lines", item)} number={item + 1} detailed={detailed} />
          ))}
          <Adder label="Add a line" options={withRooms} onAdd={(words) => edit((text) => addLine(text, place, words))} />
          <div class="row wrap">
            <Checkbox label="Say them in order" checked={rule.in_order === true} onChange={(on) => set(at("in_order"), on || undefined)} />
            <Checkbox label="Show ids and seconds" checked={detailed} onChange={setDetailed} />
          </div>
        </FormGroup>
        <Slider label="Priority" hint="A line cuts off those of a lower priority" min={0} max={100} step={1} whole {...number("priority", 0)} />
        <Slider label="Chance" hint="That it speaks, and does not leave it to the next rule" min={0} max={1} {...number("chance", 1)} />
        <FormGroup title="Before it is used again by">
          {cooldowns.map(([key, label]) => (
            <NumberField key={key} label={label} unit="s" min={0} max={1e9} {...number(key, 0)} />
          ))}
        </FormGroup>
        <TextField label="Note" value={textOf(rule.note)} onInput={(note) => set(at("note"), note || undefined)} />
      </div>
    </section>
  );
}
