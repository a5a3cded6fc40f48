// Taking an axis, or a concern for a new one, to an action: by dragging, or by Space and the arrows.
import { batch, signal } from "@preact/signals";
import { concerns } from "./names";
import { addAxisFor, attach, detach } from "./packet_edits";
import { edit, selection } from "./state";

export interface Load {
  kind: "axis" | "concern";
  name: string;
  /** The action that it is taken from, if it is not from the palette. */
  from?: string;
}

export const carried = signal<(Load & { byKeys: boolean }) | undefined>(undefined);

export function place(load: Load, action: string, { before, copy }: { before?: string; copy?: boolean } = {}) {
  batch(() => {
    edit((draft) => {
      const concern = load.kind === "concern" ? concerns().find((each) => each.name === load.name) : undefined;
      const added = concern ? addAxisFor(draft, concern) : { text: draft.text, name: load.name };
      const text = attach({ ...draft, text: added.text }, action, added.name, before);
      selection.value = { part: "axes", name: added.name, action };
      return load.from === undefined || load.from === action || copy ? text : detach({ ...draft, text }, load.from, added.name);
    });
    carried.value = undefined;
  });
}

let pickedFrom: HTMLElement | undefined;

export function putBack() {
  carried.value = undefined;
  pickedFrom?.focus();
}

/** The properties of an element that can be picked up. */
export function carriable(load: Load) {
  return {
    draggable: true,
    onDragStart(event: DragEvent) {
      event.dataTransfer?.setData("application/x-skulk-axis", load.name);
      if (event.dataTransfer) event.dataTransfer.effectAllowed = "copyMove";
      carried.value = { ...load, byKeys: false };
    },
    onDragEnd: () => (carried.value = undefined),
    onKeyDownCapture(event: KeyboardEvent) {
      if (event.key !== " " || carried.peek()) return;
      event.preventDefault();
      event.stopPropagation();
      pickedFrom = event.currentTarget as HTMLElement;
      const head = (pickedFrom.closest(".action") ?? document).querySelector<HTMLElement>(load.from ? ".action-head" : '.action-head[tabindex="0"]');
      head?.focus();
      if (head) carried.value = { ...load, byKeys: true };
    },
  };
}

export const wantsCopy = (event: MouseEvent | KeyboardEvent) => event.ctrlKey || event.altKey || event.shiftKey || event.metaKey;
