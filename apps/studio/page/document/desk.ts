// The files that one editor has open: where they come from, and how their unsaved work is kept.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { Keeper } from "../drafts/keeper";
import { prefixOf, readEntries } from "../drafts/store";
import { call } from "../engine/bridge";
import { givenFiles, onFile, pickFile, saveFile, type OpenedFile } from "../files/documents";
import type { WorkspaceId } from "../shell/plugin";
import { workspace } from "../state/view";
import { attempt, messageOf } from "../widgets";
import { TextDocument } from "./text_document";

interface DeskDef {
  kind: "mind" | "barks";
  /** The heading of its keys in the help. */
  title: string;
  /** Such as "a packet". */
  noun: string;
  workspace: WorkspaceId;
  /** Starts a file, when the workspace would otherwise have none. */
  first(): void;
  /** The text of a given file that is not on disk yet. */
  blank(name: string): string;
}

/** The source of a file that the server was not given. Its draft is all that there is of it after a reload. */
const loose = "loose";

function decode({ name, bytes }: OpenedFile) {
  try {
    return call<{ text: string; kind: string }>("minds.decode", {}, bytes);
  } catch (error) {
    throw new Error(`${name}: ${messageOf(error)}`);
  }
}

/** A name or a number counts only once its field is left. */
function finishTyping() {
  const field = document.activeElement;
  if (!(field instanceof HTMLInputElement)) return;
  field.blur();
  field.focus();
}

export class Desk {
  readonly documents = signal<readonly TextDocument[]>([]);
  private readonly shown = signal<TextDocument | undefined>(undefined);
  readonly current = computed(() => this.shown.value);
  /** Files that came with a given one, and cannot be edited. */
  readonly companions = signal<readonly { name: string; text: string }[]>([]);
  readonly asText = signal(false);
  /** An offset that the text's caret is to go to. */
  readonly goal = signal<number | undefined>(undefined);
  /** Its workspace has been opened. Until then it leaves the running agents alone. */
  readonly visited = signal(false);
  private readonly keepers = new Map<TextDocument, { keeper: Keeper; stop(): void }>();

  constructor(readonly def: DeskDef) {}

  /** Once the engine and the given files are ready. */
  begin() {
    const drafts = readEntries().flatMap(({ key, draft }) => (draft && key.startsWith(prefixOf(this.keeperKind(draft.name))) ? [{ key, name: draft.name }] : []));
    for (const file of givenFiles(this.def.kind)) void attempt(() => this.open(file, true));
    const firstGiven = this.documents.peek()[0];
    for (const { key, name } of [...drafts].reverse())
      if (key.startsWith(prefixOf(this.keeperKind(name), loose)) && !this.named(name)) this.add(new TextDocument(name, "", ""));
    this.shown.value = drafts.map(({ name }) => this.named(name)).find((each) => each?.unsaved.peek()) ?? firstGiven;
    onFile(this.def.kind, (file, why) => {
      this.open(file, why === "changed");
      if (why === "picked") workspace.value = this.def.workspace;
    });
    effect(() => {
      if (workspace.value !== this.def.workspace) return;
      if (!this.current.value) untracked(() => this.def.first());
      this.visited.value = true;
    });
  }

  freeName(name: string): string {
    const [, stem, ending] = /^(.*?)(?:-\d+)?(\.[^.]*)?$/.exec(name) ?? [];
    let free = name;
    for (let number = 2; this.named(free); ++number) free = `${stem}-${number}${ending ?? ""}`;
    return free;
  }

  start(name: string, text: string) {
    this.add(new TextDocument(this.freeName(name), text, text));
  }

  show(name: string) {
    this.shown.value = this.named(name) ?? this.shown.peek();
  }

  showText(offset: number | undefined) {
    batch(() => {
      this.asText.value = true;
      this.goal.value = offset;
    });
  }

  /** Its unsaved work is dropped. */
  close(document: TextDocument) {
    const kept = this.keepers.get(document);
    kept?.stop();
    kept?.keeper.keep(undefined);
    kept?.keeper.saved(""); // Which clears its entry at once.
    this.keepers.delete(document);
    batch(() => {
      this.documents.value = this.documents.peek().filter((each) => each !== document);
      if (this.shown.peek() === document) this.shown.value = this.documents.peek().at(-1);
    });
  }

  pick() {
    return pickFile(this.def.kind);
  }

  async save() {
    finishTyping();
    const document = this.current.peek();
    if (!document) return;
    const { name, source } = document;
    const text = document.text.peek();
    if (!(await saveFile({ name, source: source ?? `${loose}/${name}` }, document.bytes()))) return;
    document.saved.value = text;
    if (source !== undefined) this.keepers.get(document)?.keeper.saved(text);
  }

  private named = (name: string) => this.documents.peek().find((each) => each.name === name);
  private keeperKind = (name: string) => `${this.def.kind} ${name}`;

  private tellKeeper(document: TextDocument) {
    const { name, source } = document;
    this.keepers.get(document)?.keeper.open({ name, source: source ?? loose, saved: source === undefined ? "" : document.saved.peek() });
  }

  private add(document: TextDocument) {
    // A loose file that comes back from storage has no earlier state to undo to.
    const restore = (text: string) => (document.text.peek() === "" ? (document.text.value = text) : document.edit(text));
    const keeper = new Keeper(this.keeperKind(document.name), restore);
    const kept = { keeper, stop: () => {} };
    this.keepers.set(document, kept);
    this.tellKeeper(document);
    kept.stop = effect(() => {
      const text = document.text.value;
      keeper.keep(document.unsaved.value ? () => text : undefined);
    });
    batch(() => {
      this.documents.value = [...this.documents.peek(), document];
      this.shown.value = document;
    });
  }

  private open(file: OpenedFile, given: boolean) {
    const { text, kind } = file.isNew ? { text: this.def.blank(file.name), kind: this.def.kind } : decode(file);
    const others = Object.entries(file.files).map(([name, text]) => ({ name, text }));
    if (kind === "vocabulary" && !given) others.push({ name: file.name, text });
    if (others.length > 0) this.companions.value = [...others, ...this.companions.peek().filter(({ name }) => !others.some((each) => each.name === name))];
    if (kind === "vocabulary" && !given) return;
    if (kind !== this.def.kind && !given) throw new Error(`${file.name} is not ${this.def.noun}: it does not say "skulk_${this.def.kind}": 1.`);

    const known = given ? this.documents.peek().find((each) => each.source === file.source) : undefined;
    if (known) return this.reread(known, text);
    const namesake = this.named(file.name);
    const replaces = namesake && namesake.source === undefined && !namesake.unsaved.peek();
    batch(() => {
      if (replaces) this.close(namesake);
      const document = new TextDocument(this.freeName(file.name), text, text, given ? file.source : undefined);
      document.returns = file.bytes.includes(13);
      this.add(document);
    });
  }

  /** The keeper puts any unsaved work back on top, and asks which is to stay. */
  private reread(document: TextDocument, text: string) {
    if (text === document.saved.peek()) return;
    batch(() => {
      if (!document.unsaved.peek()) document.edit(text);
      document.saved.value = text;
      this.tellKeeper(document);
    });
  }
}
