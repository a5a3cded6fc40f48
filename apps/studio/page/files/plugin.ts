import "./files.css";

import type { Command, Plugin } from "../shell/plugin";
import { level } from "../state/level";
import { attempt } from "../widgets";
import { Dialogs, samplesOpen, saveAsOpen } from "./dialogs";
import { watchDisk } from "./disk";
import { followDocuments } from "./documents";
import { givenLevel, newLevel, openFirstLevel, saveLevel } from "./levels";
import { acceptDrops, lastPicked, pickAnything, readingDialogOpen } from "./picked";
import { index, readIndex } from "./server";
import { DropTarget, FileStatus } from "./status";

const opening = { group: "Opening", menu: "File" } as const;
const saving = { group: "Saving", menu: "File", whileTyping: true, enabled: () => level.value !== undefined } as const;
const hasSamples = () => index.value.samples.length > 0 || givenLevel() !== undefined;

const commands: Command[] = [
  { ...opening, id: "file.new", title: "New level", icon: "plus", run: newLevel },
  { ...opening, id: "file.open", title: "Open…", icon: "open", keys: ["Mod+O"], whileTyping: true, run: pickAnything },
  { ...opening, id: "file.samples", title: "Sample levels…", icon: "file", when: hasSamples, run: () => (samplesOpen.value = true) },
  { ...opening, id: "file.reading", title: "Read with other settings…", icon: "settings", when: () => lastPicked.value !== undefined, run: () => (readingDialogOpen.value = true) },
  { ...saving, id: "file.save", title: "Save the level", icon: "save", keys: ["Mod+S"], run: saveLevel },
  { ...saving, id: "file.copy", title: "Save a copy of the level…", icon: "download", keys: ["Mod+Shift+S"], run: () => (saveAsOpen.value = true) },
];

export const files: Plugin = {
  commands,
  panels: [
    { id: "file.status", title: "Files", place: "status", View: FileStatus },
    { id: "file.dialogs", title: "File dialogs", place: "stage", View: Dialogs },
    { id: "file.drop", title: "Drop files", place: "stage", order: 100, View: DropTarget },
  ],
  async start() {
    acceptDrops();
    await readIndex();
    await attempt(openFirstLevel);
    await attempt(followDocuments);
    watchDisk();
  },
};
