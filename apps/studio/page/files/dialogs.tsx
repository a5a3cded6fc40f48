import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { level, source } from "../state/level";
import { attempt, Button, Checkbox, Dialog, Field, Icon, NumberField, Segmented, TextField } from "../widgets";
import { downloadLevel, givenLevel, openGiven, openSample } from "./levels";
import { lastPicked, readingDialogOpen, readPicked } from "./picked";
import { Question } from "./question";
import { index } from "./server";

export const samplesOpen = signal(false);
export const saveAsOpen = signal(false);

function Samples() {
  const close = () => (samplesOpen.value = false);
  const choice = (id: string, title: string, note: string, open: () => unknown) => {
    const choose = () => {
      close();
      void attempt(open);
    };
    return (
      <button key={id} type="button" class="sample" aria-current={id === source.value} onClick={choose}>
        <Icon name={id === source.value ? "check" : "file"} />
        <span class="grow clip">{title}</span>
        <span class="note">{note}</span>
      </button>
    );
  };
  const given = givenLevel();
  return (
    <Dialog title="Sample levels" onClose={close}>
      <div class="samples">
        {given && choice(given.id, given.name, index.value.live ? "from the command line" : "this site's level", openGiven)}
        {index.value.samples.map((sample) => choice(sample.name, sample.title, sample.flat ? "flat" : "3D", () => openSample(sample)))}
      </div>
    </Dialog>
  );
}

/** Enter in a field does the same as its button. */
function Form({ title, verb, onDone, onClose, children }: { title: string; verb: string; onDone(): unknown; onClose(): void; children: ComponentChildren }) {
  const done = () => {
    onClose();
    void attempt(onDone);
  };
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button kind="primary" onClick={done}>
        {verb}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} actions={actions}>
      <div class="stack" onKeyUp={(event) => event.key === "Enter" && entered(event) && done()} onKeyDown={noteEnter}>
        {children}
      </div>
    </Dialog>
  );
}

// A field takes its value as Enter goes down, so the form acts as it comes up; but not for the Enter that opened it.
let enteredField: EventTarget | null = null;
const noteEnter = (event: KeyboardEvent) => (enteredField = event.key === "Enter" && event.target instanceof HTMLInputElement ? event.target : null);
const entered = (event: KeyboardEvent) => enteredField === event.target;

function SaveAs() {
  const [name, setName] = useState(level.peek()!.name.replace(/(\.[^.]*)?$/, ".json"));
  const save = () => downloadLevel(`${name.trim().replace(/\.json$/i, "") || "level"}.json`);
  return (
    <Form title="Save a copy" verb="Download" onDone={save} onClose={() => (saveAsOpen.value = false)}>
      <TextField label="Name" value={name} onInput={setName} />
      <p class="note">It is in Skulk's format, and goes where your browser puts downloads.</p>
    </Form>
  );
}

const ups = [
  { value: "y", label: "y" },
  { value: "z", label: "z" },
] as const;

function ReadingSettings() {
  const { parts, reading: first } = lastPicked.peek()!;
  const [reading, setReading] = useState({ scale: 1, ...first });
  const names = (key: "walls" | "floors") => ({
    value: reading[key]?.join(", ") ?? "",
    onChange: (text: string) => setReading({ ...reading, [key]: text.split(",").flatMap((name) => name.trim() || []) }),
  });
  const has = (pattern: RegExp) => parts.some(({ name }) => pattern.test(name));
  const isMesh = has(/\.(obj|gltf|glb)$/i);
  return (
    <Form title="Read with other settings" verb="Read again" onDone={() => readPicked(parts, reading)} onClose={() => (readingDialogOpen.value = false)}>
      <p class="note clip">{parts.map(({ name }) => name).join(", ")}</p>
      <NumberField label="Scale" hint="Metres for each unit, tile or pixel" unit="m" min={1e-6} max={1e6} step={0.05} value={reading.scale} onChange={(scale) => setReading({ ...reading, scale })} />
      {isMesh ? (
        <Field label="Up">
          <Segmented label="Up" options={ups} value={reading.up ?? "y"} onChange={(up) => setReading({ ...reading, up })} />
        </Field>
      ) : (
        <>
          <TextField label="Walls" placeholder="Layers of a Tiled map; black or white" {...names("walls")} />
          <TextField label="Floors" placeholder="Layers of a Tiled map" {...names("floors")} />
          <Checkbox label="Straighten the stair-steps of tiles or pixels" checked={reading.simplify ?? false} onChange={(simplify) => setReading({ ...reading, simplify })} />
        </>
      )}
    </Form>
  );
}

export function Dialogs() {
  return (
    <div class="file-dialogs">
      {samplesOpen.value && <Samples />}
      {saveAsOpen.value && <SaveAs />}
      {readingDialogOpen.value && lastPicked.value && <ReadingSettings />}
      <Question />
    </div>
  );
}
