// What the status bar says of files: a wait, a server that has stopped, and what is wrong with what was read.
import { Icon, Popover } from "../widgets";
import { faults } from "./disk";
import { remarks } from "./levels";
import { dragging } from "./picked";
import { lost, waitingFor } from "./server";

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

function Remarks({ label, icon, texts }: { label: string; icon: "error" | "warning" | "info"; texts: readonly string[] }) {
  if (texts.length === 0) return null;
  return (
    <Popover label={label} icon={icon}>
      <ul class="file-remarks">
        {texts.map((text, place) => (
          <li key={place}>{text}</li>
        ))}
      </ul>
    </Popover>
  );
}

export function FileStatus() {
  const { warnings, choices } = remarks.value;
  const waiting = waitingFor.value.at(-1);
  return (
    <div class="file-status row">
      <span role="status" class="row">
        {waiting && `${waiting.text}…`}
        {lost.value && (
          <span class="server-lost row" title="Start it again, and this page carries on. Your unsaved work is kept.">
            <Icon name="warning" />
            skulk studio has stopped
          </span>
        )}
      </span>
      <Remarks label={`${counted(faults.value.size, "file")} unreadable`} icon="error" texts={[...faults.value.values()]} />
      <Remarks label={warnings.length > 0 ? counted(warnings.length, "warning") : "How it was read"} icon={warnings.length > 0 ? "warning" : "info"} texts={[...warnings, ...choices]} />
    </div>
  );
}

export function DropTarget() {
  if (!dragging.value) return null;
  return (
    <div class="drop-target">
      <p class="card">Drop a level with the files that it names, or a mind, barks or a recording.</p>
    </div>
  );
}
