import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { level, source } from "../state/level";
import { attempt, Dialog, Icon, TextField } from "../widgets";
import { Form } from "./form";
import { downloadLevel, givenLevel, openGiven, openSample } from "./levels";
import { lastPicked, readingDialogOpen } from "./picked";
import { Question } from "./question";
import { ReadingSettings } from "./reading_settings";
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
