import { batch, computed, signal } from "@preact/signals";

const mostSteps = 200;

/** A file that is being edited. Its text is the only state, so whatever the editor does not understand is kept. */
export class TextDocument {
  readonly text;
  /** As it was last read or saved; or as it started, if it is new. */
  readonly saved;
  readonly unsaved = computed(() => this.text.value !== this.saved.value);
  /** Its lines are saved with Windows' line ends. */
  returns = false;

  private readonly past = signal<readonly string[]>([]);
  private readonly future = signal<readonly string[]>([]);
  private gesture: string | undefined;
  readonly canUndo = computed(() => this.past.value.length > 0);
  readonly canRedo = computed(() => this.future.value.length > 0);

  constructor(
    readonly name: string,
    text: string,
    saved: string,
    /** Of a file that the server was given, and saves in place. Saving any other is a download. */
    readonly source?: string,
  ) {
    this.text = signal(text);
    this.saved = signal(saved);
  }

  /** Edits in a row with one `gesture`, such as a drag or typing in one field, are one step to undo. */
  edit(text: string, gesture?: string) {
    if (text === this.text.peek()) return;
    batch(() => {
      if (gesture === undefined || gesture !== this.gesture) this.past.value = [...this.past.peek().slice(1 - mostSteps), this.text.peek()];
      this.gesture = gesture;
      this.future.value = [];
      this.text.value = text;
    });
  }

  endGesture() {
    this.gesture = undefined;
  }

  undo() {
    this.step(this.past, this.future);
  }

  redo() {
    this.step(this.future, this.past);
  }

  private step(from: typeof this.past, to: typeof this.past) {
    const text = from.peek().at(-1);
    if (text === undefined) return;
    this.endGesture();
    batch(() => {
      from.value = from.peek().slice(0, -1);
      to.value = [...to.peek(), this.text.peek()];
      this.text.value = text;
    });
  }

  bytes() {
    return new TextEncoder().encode(this.returns ? this.text.peek().replaceAll("\n", "\r\n") : this.text.peek());
  }
}
