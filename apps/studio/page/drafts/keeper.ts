// Keeps the unsaved work on one file through a reload. Each tab writes only an entry of its own, so none overwrites
// another's; a tab whose entry is taken or cleared writes it again.
import { messageOf, notify } from "../widgets";
import { download } from "./download";
import { digest, moveEntry, prefixOf, readEntries, readEntry, removeEntry, unlessBlocked, writeDraft, type Draft, type Entry } from "./store";

export interface KeptFile {
  /** Tells it from every other file, as its path does. */
  source: string;
  name: string;
  /** Its text as it was read. */
  saved: string;
}

const writeDelay = 400; // Milliseconds after an edit. Leaving the page writes at once.

export const timeOf = ({ time }: Draft) => new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

/** The work itself, or all of an entry that cannot be read. */
export function downloadEntry({ raw, draft }: Omit<Entry, "key">) {
  if (draft) download(`${draft.name.replace(/\.[^.]*$/, "")}.unsaved.json`, draft.text);
  else download("unsaved.txt", raw);
}

const keepers = new Set<Keeper>();

/** Whether the file has changed under unsaved work, and the user has not yet chosen between the two. */
export const isContested = (source: string) => [...keepers].some((keeper) => keeper.contests(source));

export class Keeper {
  private file?: KeptFile;
  private key = "";
  /** The digest of the version of the file that the user last saw, or chose to overrule. */
  private base = "";
  private work?: Draft;
  private stored = true;
  private due?: { text?: () => string; time: number; timer: number };
  /** The keys of other entries that the user has heard of. */
  private readonly told = new Set<string>();
  private readonly notices = new Map<string, () => void>();

  /** `restore` shows a text in place of the work that is shown, and throws if it is of no use. */
  constructor(
    private readonly kind: string,
    private readonly restore: (text: string) => void,
  ) {
    keepers.add(this);
    addEventListener("pagehide", () => this.flush());
    document.addEventListener("visibilitychange", () => this.flush());
    addEventListener("beforeunload", (event) => {
      this.flush();
      if (!this.stored) event.preventDefault();
    });
    addEventListener("storage", ({ key }) => {
      if (this.work && (key === null || key === this.key) && !readEntry(this.key)) this.write();
      if (this.file && key?.startsWith(prefixOf(kind, this.file.source))) this.tellOfOthers();
    });
  }

  /** Call it once a file is shown, and again when it has changed on disk. It restores any unsaved work on that file. */
  open(file: KeptFile) {
    this.flush();
    const [own, earlier] = [this.work, this.file];
    const same = earlier?.source === file.source;
    const left = { key: this.key, raw: "", draft: own };
    for (const topic of [...this.notices.keys()]) this.hush(topic);
    this.told.clear();
    this.file = file;
    this.base = digest(file.saved);
    this.work = undefined;
    if (own && !same && !this.stored) this.offer(left, `Your changes to ${own.name} are not saved, and this browser could not keep them.`, false);
    this.stored = true;
    const remembered = unlessBlocked(() => sessionStorage.getItem(prefixOf(this.kind)));
    const prefix = prefixOf(this.kind, file.source);
    const stray = !earlier && remembered && !remembered.startsWith(prefix) && readEntry(remembered);
    if (stray && stray.draft) this.offer(stray, `Your unsaved changes to ${stray.draft.name} are kept. Open that file again to go on with them.`);
    if (!same) this.takeNewKey();

    const entries = readEntries(prefix).filter((entry) => entry.draft);
    const entry = same ? own && left : (entries.find(({ key }) => key === remembered) ?? entries[0]);
    if (entry) this.adopt(entry);
    for (const { key, draft } of entries) if (key !== this.key && [file.saved, this.currentText()].includes(draft!.text)) removeEntry(key);
    this.tellOfOthers();
  }

  /** Call it after each edit: with what gives the text, or with nothing if the work is as it was saved. */
  keep(text: (() => string) | undefined) {
    clearTimeout(this.due?.timer);
    this.due = { text, time: Date.now(), timer: window.setTimeout(() => this.flush(), writeDelay) };
  }

  /** The work has been written to the file as this text. */
  saved(text: string) {
    if (!this.file) return;
    this.file = { ...this.file, saved: text };
    this.base = digest(text);
    this.hush("restored");
    if (this.due) this.flush();
    else this.set(this.work?.text);
  }

  contests(source: string) {
    this.flush();
    return this.file?.source === source && this.work !== undefined && this.base !== digest(this.file.saved);
  }

  private currentText = () => this.work?.text;

  private flush() {
    const { due } = this;
    if (!due) return;
    clearTimeout(due.timer);
    this.due = undefined;
    this.set(due.text?.(), due.time);
  }

  /** `time` is that of the edit, so that files which are stored together keep their order. */
  private set(text: string | undefined, time = Date.now()) {
    if (!this.file) return;
    const changed = text !== undefined && text !== this.file.saved;
    this.work = changed ? { name: this.file.name, base: this.base, time, text } : undefined;
    if (changed) return this.write();
    removeEntry(this.key);
    this.base = digest(this.file.saved);
    this.stored = true;
    this.hush("restored");
    this.hush("storage");
  }

  private write() {
    const failure = writeDraft(this.key, this.work!);
    unlessBlocked(() => sessionStorage.setItem(prefixOf(this.kind), this.key));
    if (!failure) this.hush("storage");
    else if (this.stored) {
      const text = `This browser's storage is ${failure}, so your changes to ${this.work!.name} would not survive a reload. Save them.`;
      this.say("storage", text, { kind: "error" });
    }
    this.stored = !failure;
  }

  private takeNewKey() {
    const numbers = crypto.getRandomValues(new Uint32Array(2));
    this.key = prefixOf(this.kind, this.file!.source) + [...numbers].map((number) => number.toString(36)).join("");
  }

  private adopt(entry: Entry) {
    const [draft, { name, saved }] = [entry.draft!, this.file!];
    if (draft.text === saved) return void removeEntry(entry.key);
    try {
      this.restore(draft.text);
    } catch (error) {
      if (entry.key === this.key) this.takeNewKey();
      return this.offer(entry, `Unsaved changes to ${name} cannot be restored: ${messageOf(error)}`);
    }
    this.base = draft.base;
    if (entry.key !== this.key && !moveEntry(entry, this.key)) this.told.add(entry.key);
    this.keep(() => draft.text);
    this.flush();
    const revert = () => this.restore(saved);
    if (draft.base === digest(saved)) return this.say("restored", `Your unsaved changes to ${name} are back, from ${timeOf(draft)}.`, {});
    const overrule = () => this.saved(saved);
    this.say("restored", `${name} has changed on disk, and you have unsaved changes. Yours are shown; saving them would replace the file's.`, {
      kind: "warning",
      actions: [
        { label: "Keep mine", run: overrule },
        { label: "Take the file's", run: revert },
      ],
    });
  }

  /** The work that is shown stays in storage, as one more entry. */
  private switchTo(key: string) {
    const entry = readEntry(key);
    if (!entry?.draft) throw new Error("Those changes have since been saved or discarded.");
    this.flush();
    if (!this.stored) throw new Error("Save your own changes first: this browser could not keep them.");
    this.told.add(this.key);
    this.takeNewKey();
    this.adopt(entry);
  }

  private tellOfOthers() {
    const { source, name } = this.file!;
    for (const entry of readEntries(prefixOf(this.kind, source))) {
      const { key, draft } = entry;
      if (key === this.key || this.told.has(key) || (draft && draft.text === this.work?.text)) continue;
      if (!draft) this.offer(entry, `Unsaved changes to ${name} cannot be read: they are damaged, or from a later version of Skulk.`);
      else this.offer(entry, `Another tab has, or had, other unsaved changes to ${name}.`, true, () => this.switchTo(key));
    }
  }

  /** An entry that is not `inStorage` lives only in its notice, which therefore outlasts the file that is open. */
  private offer(entry: Entry, text: string, inStorage = true, show?: () => void) {
    this.told.add(entry.key);
    const actions = [
      ...(show ? [{ label: "Show those", run: show }] : []),
      { label: "Download", run: () => downloadEntry((inStorage && readEntry(entry.key)) || entry) },
      { label: "Discard", run: () => removeEntry(entry.key) },
    ];
    if (inStorage) this.say(entry.key, text, { kind: "warning", actions });
    else notify(text, { kind: "error", actions, key: entry.key });
  }

  private say(topic: string, text: string, options: Parameters<typeof notify>[1]) {
    this.notices.set(topic, notify(text, { ...options, key: `${this.kind} ${topic}` }));
  }

  private hush(topic: string) {
    this.notices.get(topic)?.();
    this.notices.delete(topic);
  }
}
