// Lists all the unsaved work that the browser holds, of any file, so that none is out of reach or fills it for good.
import { signal } from "@preact/signals";
import { Button, Dialog, Empty, Table, type Column } from "../widgets";
import { downloadEntry, timeOf } from "./keeper";
import { readEntries, removeEntry, type Entry } from "./store";

const listed = signal<Entry[] | undefined>(undefined);

export const showDrafts = () => void (listed.value = readEntries());

function discard({ key }: Entry) {
  removeEntry(key);
  showDrafts();
}

const columns: Column<Entry>[] = [
  { title: "File", cell: ({ draft }) => draft?.name ?? "Damaged, or from a later version" },
  { title: "Changed", cell: ({ draft }) => draft && timeOf(draft) },
  { title: "Size", numeric: true, cell: ({ raw }) => `${Math.ceil(raw.length / 1000)} kB` },
  {
    title: "Actions",
    cell: (entry) => (
      <div class="row">
        <Button onClick={() => downloadEntry(entry)}>Download</Button>
        <Button onClick={() => discard(entry)}>Discard</Button>
      </div>
    ),
  },
];

export function DraftsDialog() {
  if (!listed.value) return null;
  return (
    <Dialog title="Unsaved work in this browser" onClose={() => (listed.value = undefined)}>
      {listed.value.length > 0 ? <Table label="Unsaved work" columns={columns} rows={listed.value} /> : <Empty icon="check">There is none.</Empty>}
      <p class="note">Each comes back when its file is opened. Work that is open in a tab is kept again at its next change.</p>
    </Dialog>
  );
}
