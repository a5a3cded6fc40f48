// What the areas of the page have plugged in, and which of it is offered now.
import { computed, effect, signal, untracked, type ReadonlySignal } from "@preact/signals";
import { workspace } from "../state/view";
import { attempt } from "../widgets";
import type { Command, Offered, Panel, Plugin, Tool, WorkspaceId } from "./plugin";

const plugins = signal<readonly Plugin[]>([]);

export const isOffered = ({ workspaces, when }: Offered) => (workspaces?.includes(workspace.value) ?? true) && (when?.() ?? true);

/** It stays the same list for as long as it has the same members. */
function offered<T extends Offered & { order?: number }>(of: (plugin: Plugin) => readonly T[] | undefined): ReadonlySignal<readonly T[]> {
  let last: readonly T[] = [];
  return computed(() => {
    const next = plugins.value.flatMap((plugin) => of(plugin) ?? []).filter(isOffered);
    next.sort((a, b) => (a.order ?? 0) - (b.order ?? 0));
    if (next.length !== last.length || next.some((item, index) => item !== last[index])) last = next;
    return last;
  });
}

export const shownPanels = offered((plugin) => plugin.panels);
export const shownTools = offered((plugin) => plugin.tools);
export const shownOverlays = offered((plugin) => plugin.overlays);
export const panelsAt = (place: Panel["place"]) => shownPanels.value.filter((panel) => panel.place === place);

/** The one that stands in for the flat viewport now, if any does. */
export const otherViewport = computed(() => plugins.value.find((plugin) => plugin.viewport?.when())?.viewport);

const toolChosen = signal<Partial<Record<WorkspaceId, string>>>({});

export const toolInHand = computed<Tool | undefined>(
  () => shownTools.value.find((tool) => tool.id === toolChosen.value[workspace.value]) ?? shownTools.value[0],
);

export function takeTool(id: string) {
  toolChosen.value = { ...toolChosen.peek(), [workspace.peek()]: id };
}

/** The ids of panels that have been brought to the front of their columns, latest first. */
export const panelsRaised = signal<readonly string[]>([]);

export function showPanel(id: string) {
  panelsRaised.value = [id, ...panelsRaised.peek().filter((other) => other !== id)];
}

function commandFor({ id, title, icon, key, workspaces, when }: Tool): Command {
  return { id: `tool.${id}`, title, icon, group: "Tools", keys: key ? [key] : [], workspaces, when, run: () => takeTool(id) };
}

export const commands = computed(() => plugins.value.flatMap((plugin) => [...(plugin.tools ?? []).map(commandFor), ...(plugin.commands ?? [])]));

export const canRun = (command: Command) => command.run !== undefined && isOffered(command) && (command.enabled?.() ?? true);

export function runCommand(id: string) {
  const command = commands.peek().find((other) => other.id === id && canRun(other));
  if (command) void attempt(() => command.run?.());
}

export function register(all: readonly Plugin[]) {
  plugins.value = all;
  effect(() => {
    const tool = toolInHand.value;
    return () => untracked(() => tool?.leave?.());
  });
}
