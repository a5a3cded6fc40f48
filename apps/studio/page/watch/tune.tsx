// The panel of the guards' settings.
import { useState } from "preact/hooks";
import { call } from "../engine/bridge";
import { change, optionsOf, rival, run, startRun } from "../run/clock";
import type { Settings } from "../run/types";
import { attempt, Button, Checkbox, Dialog, Empty, messageOf, notify, Section, Segmented, Select, Slider } from "../widgets";
import { countsIn, knobs, settingsCode, valueAt, withValue, type Knob, type Value } from "./knobs";
import { Measures, spanMeasured } from "./measures";
import { settingsIn } from "./scene";
import { side } from "./tools";
import { SideChoice } from "./why";

/** One run takes it as it goes. A pair starts again, so that only the settings differ. Gives the error's text, or null. */
function tune(path: string, value: Value): string | null {
  const second = rival.peek();
  if (!second) return path === "guards" ? change("guards", { count: value }) : change("tuning", withValue({}, path, value));
  const options = [run.peek()!, second].map(optionsOf);
  options[side.peek()].tuning = withValue(options[side.peek()].tuning!, path, value);
  try {
    startRun("heist", options[0], options[1]);
    return null;
  } catch (error) {
    return messageOf(error);
  }
}

function Control({ knob: { path, label, hint, range, unit, choices }, settings }: { knob: Knob; settings: Settings }) {
  const [dragged, setDragged] = useState<number>();
  const [refusal, setRefusal] = useState<{ text: string | null; of: Settings }>();
  const value = valueAt(settings, path);
  const set = (next: Value) => {
    setDragged(undefined);
    if (next !== value) setRefusal({ text: tune(path, next), of: settings });
  };
  const field = { label, hint, error: (refusal?.of === settings && refusal.text) || undefined, disabled: run.value!.kind === "recording" };
  if (choices) return <Select {...field} value={String(value)} options={choices.slice(1).map((name) => ({ value: name, label: name.replace("_", " ") }))} onChange={set} />;
  if (!range) return <Checkbox {...field} checked={value === true} onChange={set} />;
  const [min, max, step] = range;
  const shown = dragged ?? Number(Number(value).toFixed(3));
  return <Slider {...field} {...{ min, step, unit }} max={Math.max(max, Number(value))} whole={step === 1} value={shown} onChange={setDragged} onDone={set} />;
}

function CopyDialog({ settings, onClose }: { settings: Settings; onClose(): void }) {
  const [form, setForm] = useState("C++");
  const text = form === "C++" ? settingsCode(settings, call("run.settings")) : `${JSON.stringify(settings, undefined, 2)}\n`;
  const copy = async () => {
    if (!navigator.clipboard) throw new Error("This browser lets only a secure page copy. Select the text, and copy it yourself.");
    await navigator.clipboard.writeText(text);
    notify("The settings are on the clipboard.", { kind: "success" });
    onClose();
  };
  const button = (
    <Button kind="primary" icon="copy" onClick={() => void attempt(copy)}>
      Copy
    </Button>
  );
  return (
    <Dialog title="Settings for your game" onClose={onClose} actions={button}>
      <div class="stack">
        <Segmented label="Form" value={form} options={["C++", "JSON"]} onChange={(next) => setForm(String(next))} />
        <p class="note">{form === "C++" ? "What differs from Skulk's defaults." : "Every setting, by its name in DirectorDef."}</p>
        <textarea class="tune-code" aria-label="Settings" readOnly rows={12} value={text} />
      </div>
    </Dialog>
  );
}

function MeasuresSection() {
  const span = spanMeasured();
  return (
    <Section title="Measures" aside={<span class="note number">{span}</span>}>
      {span ? <Measures /> : <p class="note">They start again after each change, on a level of up to 10,000 m².</p>}
    </Section>
  );
}

export function Tune() {
  const [copying, setCopying] = useState(false);
  const settings = settingsIn(side.value);
  if (!settings) return <Empty icon="settings" title="There are no guards to tune">Bots decide by their minds. Change those under Minds.</Empty>;
  const remark = rival.value ? "A change starts both again, on the same seed." : run.value!.kind === "recording" ? "These are the recording's, and cannot be changed." : "The guards take each change as they go.";
  return (
    <>
      <div class="tune-head stack padded">
        <SideChoice />
        <div class="row">
          <p class="note grow">{remark}</p>
          <Button icon="copy" onClick={() => setCopying(true)}>
            Copy out
          </Button>
        </div>
      </div>
      {Object.entries(knobs).map(([title, own]) => (
        <Section key={title} title={title} closed={title === "Senses"}>
          {own.map((knob) => countsIn(settings, knob) && <Control key={`${side.value} ${knob.path}`} knob={knob} settings={settings} />)}
        </Section>
      ))}
      {!rival.value && <MeasuresSection />}
      {copying && <CopyDialog settings={settings} onClose={() => setCopying(false)} />}
    </>
  );
}
