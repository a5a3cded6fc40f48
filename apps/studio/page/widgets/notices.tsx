// Short messages over the page.
import { signal } from "@preact/signals";
import { Button, Icon, IconButton } from "./buttons";

interface NoticeOptions {
  kind?: "info" | "success" | "warning" | "error";
  /** Choosing one dismisses the notice. */
  actions?: readonly { label: string; run(): unknown }[];
  /** It replaces a notice with the same key. The default is its text. */
  key?: string;
}

type Notice = Required<NoticeOptions> & { text: string };

const notices = signal<readonly Notice[]>([]);
const mostShown = 4;
const shownFor = 5000; // Milliseconds, and more for each letter.

const dismiss = (notice: Notice) => void (notices.value = notices.peek().filter((other) => other !== notice));

/** Errors, and notices with actions, stay until they are dismissed. Returns what dismisses it. */
export function notify(text: string, { kind = "info", actions = [], key = text }: NoticeOptions = {}): () => void {
  const notice = { text, kind, actions, key };
  const all = [...notices.peek().filter((other) => other.key !== key), notice];
  notices.value = all.filter((other, index) => other.actions.length > 0 || index >= all.length - mostShown);
  if (kind !== "error" && actions.length === 0) setTimeout(() => dismiss(notice), shownFor + 40 * text.length);
  return () => dismiss(notice);
}

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

/** Runs `work` at once, and shows what it throws or rejects with. */
export async function attempt(work: () => unknown) {
  try {
    await work();
  } catch (error) {
    notify(messageOf(error), { kind: "error" });
    // These are faults of the page, not of what it was given.
    if (error instanceof ReferenceError || error instanceof TypeError) console.error(error);
  }
}

export function Notices() {
  return (
    <div class="notices" aria-live="polite">
      {notices.value.map((notice) => (
        <div key={notice.key} class={`notice card ${notice.kind}`} role={notice.kind === "error" ? "alert" : "status"}>
          <Icon name={notice.kind === "success" ? "check" : notice.kind} />
          <p class="grow">{notice.text}</p>
          {notice.actions.map(({ label, run }) => (
            <Button
              key={label}
              onClick={() => {
                dismiss(notice);
                void attempt(run);
              }}
            >
              {label}
            </Button>
          ))}
          <IconButton icon="close" label="Dismiss" onClick={() => dismiss(notice)} />
        </div>
      ))}
    </div>
  );
}
