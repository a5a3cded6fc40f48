// What the editors of minds and barks have in common: the bar of files, and the commands behind it.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Command } from "../shell/plugin";
import { attempt, Button, Dialog, Icon, IconButton, Menu, Segmented, Select, TextField, type MenuItem } from "../widgets";
import type { Desk } from "./desk";
import "./document.css";

export function deskCommands(desk: Desk): Command[] {
  const { workspace } = desk.def;
  const shared = { group: desk.def.title, workspaces: [workspace], whileTyping: true };
  const current = () => desk.current.value;
  return [
    { ...shared, id: `${workspace}.open`, title: `Open ${desk.def.noun}…`, menu: "File", icon: "open", keys: ["Mod+O"], run: () => desk.pick() },
    { ...shared, id: `${workspace}.save`, title: `Save ${desk.def.noun}`, menu: "File", icon: "save", keys: ["Mod+S"], run: () => desk.save() },
    { ...shared, id: `${workspace}.undo`, title: "Undo", menu: "Edit", icon: "undo", keys: ["Mod+Z"], repeats: true, enabled: () => !!current()?.canUndo.value, run: () => current()?.undo() },
    { ...shared, id: `${workspace}.redo`, title: "Redo", menu: "Edit", icon: "redo", keys: ["Mod+Shift+Z", "Mod+Y"], repeats: true, enabled: () => !!current()?.canRedo.value, run: () => current()?.redo() },
    { ...shared, id: `${workspace}.text`, title: "Show the text, or leave it", menu: "View", keys: ["Mod+E"], run: () => (desk.asText.value = !desk.asText.peek()) },
  ];
}

function CopyDialog({ desk, onClose }: { desk: Desk; onClose(): void }) {
  const [name, setName] = useState(desk.freeName(desk.current.value!.name));
  const wanted = /\.\w+$/.test(name.trim()) ? name.trim() : `${name.trim()}.json`;
  const taken = desk.documents.value.some((each) => each.name === wanted);
  const error = /^\.|[/\\:]/.test(wanted) ? "Give a file's name, with no folder." : taken ? "A file of that name is open." : undefined;
  const finish = (event: Event) => {
    event.preventDefault();
    if (error) return;
    onClose();
    desk.start(wanted, desk.current.peek()!.text.peek());
    void attempt(() => desk.save());
  };
  return (
    <Dialog title="Download under another name" onClose={onClose}>
      <form class="stack" onSubmit={finish}>
        <TextField label="File name" value={name} error={error} onInput={setName} />
        <Button type="submit" kind="primary" icon="download" disabled={!!error}>
          Download
        </Button>
      </form>
    </Dialog>
  );
}

interface FrameProps {
  desk: Desk;
  /** Ways to start a new file. */
  starts: readonly MenuItem[];
  /** What the view that is not text is called. */
  formTitle: string;
  children: ComponentChildren;
}

export function EditorFrame({ desk, starts, formTitle, children }: FrameProps) {
  const [asking, setAsking] = useState<"close" | "copy">();
  const document = desk.current.value;
  if (!document) return null;
  const given = document.source !== undefined;
  const close = () => {
    setAsking(undefined);
    desk.close(document);
  };
  const more: MenuItem[] = [
    { label: "Download under another name…", icon: "download", run: () => setAsking("copy") },
    { label: "Undo all since it was saved", icon: "restart", disabled: !document.unsaved.value || !document.saved.value, run: () => document.edit(document.saved.peek()) },
    { label: "Close", icon: "close", disabled: given, run: () => (document.unsaved.peek() ? setAsking("close") : close()) },
  ];
  const endGesture = () => document.endGesture();
  return (
    <div class="editor" onPointerDownCapture={endGesture} onFocusIn={endGesture}>
      <div class="editor-bar">
        <Select
          bare
          label="Open files"
          value={document.name}
          options={desk.documents.value.map(({ name, unsaved }) => ({ value: name, label: unsaved.value ? `${name} (unsaved)` : name }))}
          onChange={(name) => desk.show(name)}
        />
        <Menu label="New" icon="plus" items={starts} />
        <IconButton icon="open" label={`Open ${desk.def.noun}`} keys="Mod+O" onClick={() => attempt(() => desk.pick())} />
        <IconButton
          icon={given ? "save" : "download"}
          label={`${given ? "Save" : "Download"} ${document.name}`}
          keys="Mod+S"
          onClick={() => attempt(() => desk.save())}
        />
        <Menu bare label="More for this file" icon="more" items={more} />
        <span class="grow" />
        <IconButton icon="undo" label="Undo" keys="Mod+Z" disabled={!document.canUndo.value} onClick={() => document.undo()} />
        <IconButton icon="redo" label="Redo" keys="Mod+Y" disabled={!document.canRedo.value} onClick={() => document.redo()} />
        <Segmented label="View" value={desk.asText.value ? "Text" : formTitle} options={[formTitle, "Text"]} onChange={(view) => (desk.asText.value = view === "Text")} />
      </div>
      {children}
      {asking === "copy" && <CopyDialog desk={desk} onClose={() => setAsking(undefined)} />}
      {asking === "close" && (
        <Dialog
          title={`Close ${document.name}?`}
          onClose={() => setAsking(undefined)}
          actions={
            <>
              <Button onClick={() => setAsking(undefined)}>Keep it open</Button>
              <Button kind="danger" onClick={close}>
                Discard the changes
              </Button>
            </>
          }
        >
          It has changes that have not been saved.
        </Dialog>
      )}
    </div>
  );
}

/** Stands in for the forms while the text cannot be read. */
export function Unreadable({ onShow }: { onShow(): void }) {
  return (
    <div class="editor-banner">
      <Icon name="error" />
      <span class="grow">The text is not a JSON object, so it can be changed only as text.</span>
      <Button onClick={onShow}>Show the text</Button>
    </div>
  );
}
