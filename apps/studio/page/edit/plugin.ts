// The Edit workspace.
import "./edit.css";

import { DraftsDialog, showDrafts } from "../drafts/drafts_dialog";
import type { Command, Plugin } from "../shell/plugin";
import { isOffered, takeTool, toolInHand } from "../shell/registry";
import { unsaved } from "../state/level";
import { attempt } from "../widgets";
import { addCorner, canAddCorner, clipboard, copy, cut, deleteSelection, duplicate, paste, selectAll, soleItem, stepCorner } from "./actions";
import { BakeStatus, EditOptions, FaultCard, WhyNotEditable } from "./bars";
import { wholes } from "./changes";
import { canFinish, finishDrawing } from "./drawing";
import { busy, cancelGesture, future, past, redo, selection, undo } from "./history";
import { Outline } from "./outline";
import { editOverlays } from "./overlays";
import { checkWhenPaused } from "./problems";
import { Properties } from "./properties";
import { editable } from "./rebaking";
import { selectTool } from "./select_tool";
import { followLevel, revert } from "./session";
import { drawingTools, formInHand, nextForm } from "./tools";

const editing = { workspaces: ["edit"], when: () => editable.value } as const;
const idle = () => !busy.value;
const selected = () => idle() && selection.value.length > 0;
/** Text that is marked in the page is the browser's to copy. */
const noText = () => editable.value && !getSelection()?.toString();

/** Backs out by one step. */
function escape() {
  if (busy.value) cancelGesture();
  else if (toolInHand.value?.id !== selectTool.id) takeTool(selectTool.id);
  else selection.value = selection.value.some((part) => part.corner !== undefined) ? wholes(selection.value) : [];
}

const menu = { group: "Editing", menu: "Edit" } as const;
const shaping = { group: "Drawing and corners" };
const commands: Command[] = [
  {
    ...menu,
    id: "edit.undo",
    title: "Undo",
    icon: "undo",
    keys: ["Mod+Z"],
    repeats: true,
    enabled: () => idle() && past.value.length > 0,
    run: undo,
  },
  {
    ...menu,
    id: "edit.redo",
    title: "Redo",
    icon: "redo",
    keys: ["Mod+Shift+Z", "Mod+Y"],
    repeats: true,
    enabled: () => idle() && future.value.length > 0,
    run: redo,
  },
  { ...menu, id: "edit.cut", title: "Cut", keys: ["Mod+X"], enabled: selected, run: cut },
  { ...menu, id: "edit.copy", title: "Copy", icon: "copy", keys: ["Mod+C"], when: noText, enabled: selected, run: copy },
  // Only the browser's own paste event may read the clipboard unasked, so this has no key.
  { ...menu, id: "edit.paste", title: "Paste", enabled: () => idle() && clipboard.text !== "", run: () => paste(clipboard.text) },
  { id: "edit.pasting", group: menu.group, title: "Paste at the pointer", keys: ["Mod+V"] },
  { ...menu, id: "edit.duplicate", title: "Duplicate", keys: ["Mod+D"], enabled: selected, run: duplicate },
  { ...menu, id: "edit.delete", title: "Delete", icon: "trash", keys: ["Delete", "Backspace"], enabled: selected, run: () => deleteSelection() },
  { ...menu, id: "edit.all", title: "Select all", keys: ["Mod+A"], enabled: idle, run: selectAll },
  { ...menu, id: "edit.revert", title: "Revert to the saved file", icon: "restart", enabled: () => unsaved.value, run: revert },
  { id: "edit.nudge", group: menu.group, title: "Move the selection", keys: ["Arrows"] },
  { id: "edit.escape", group: menu.group, title: "Cancel, or let go", keys: ["Escape"], run: escape },
  { ...shaping, id: "edit.form", title: "Next shape", keys: ["Q"], enabled: () => formInHand() !== undefined, run: nextForm },
  { ...shaping, id: "edit.finish", title: "Finish drawing", keys: ["Enter"], enabled: canFinish, run: () => finishDrawing() },
  { ...shaping, id: "edit.next", title: "Next corner", keys: ["]"], repeats: true, enabled: () => idle() && !!soleItem(), run: () => stepCorner(1) },
  {
    ...shaping,
    id: "edit.previous",
    title: "Previous corner",
    keys: ["["],
    repeats: true,
    enabled: () => idle() && !!soleItem(),
    run: () => stepCorner(-1),
  },
  { ...shaping, id: "edit.corner", title: "Add a corner", keys: ["I"], enabled: () => idle() && canAddCorner(), run: addCorner },
  { ...shaping, id: "edit.free", title: "Without snapping", keys: ["Alt+Drag"] },
  { ...shaping, id: "edit.straight", title: "Straight or diagonal", keys: ["Shift+Drag"] },
];

function onPaste(event: ClipboardEvent) {
  if (!isOffered(editing) || busy.value || (event.target as Element).closest?.("input, textarea, dialog")) return;
  event.preventDefault();
  void attempt(() => paste(clipboard.refused ? clipboard.text : (event.clipboardData?.getData("text/plain") ?? "")));
}

export const edit: Plugin = {
  tools: [selectTool, ...drawingTools].map((tool, order) => ({ ...editing, order: order - 20, ...tool })),
  overlays: editOverlays.map((overlay) => ({ ...editing, ...overlay })),
  commands: [
    ...commands.map((command) => ({ ...editing, ...command })),
    { id: "drafts", title: "Unsaved work in this browser…", group: "Files", menu: "File", run: showDrafts },
  ],
  panels: [
    { ...editing, id: "edit.outline", title: "Outline", place: "left", View: Outline },
    { ...editing, id: "edit.properties", title: "Properties", place: "right", order: -1, View: Properties },
    { ...editing, id: "edit.options", title: "Editing options", place: "options", View: EditOptions },
    { ...editing, when: () => !editable.value, id: "edit.not", title: "Editing", place: "options", View: WhyNotEditable },
    { ...editing, id: "edit.status", title: "Baking", place: "status", View: BakeStatus },
    { id: "edit.fault", title: "The level's fault", place: "stage", View: FaultCard },
    { id: "drafts", title: "Unsaved work", place: "stage", View: DraftsDialog },
  ],
  start() {
    followLevel();
    checkWhenPaused();
    document.addEventListener("paste", onPaste);
  },
};
