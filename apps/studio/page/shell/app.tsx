// The whole page: a header, columns round the stage, what lies below them, and a status bar.
import { useSignalEffect } from "@preact/signals";
import logo from "../icon.svg";
import { level, unsaved, world } from "../state/level";
import { workspace } from "../state/view";
import { IconButton, Menu, Notices, Tabs, type MenuItem } from "../widgets";
import { Help, helpOpen } from "./help";
import { Panels, SideColumn } from "./panels";
import type { Command } from "./plugin";
import { canRun, commands, isOffered, runCommand, toolInHand } from "./registry";
import { focusViewport, hovered, Stage } from "./stage";
import { Welcome } from "./welcome";
import { workspaces } from "./workspaces";

function CommandMenu({ name }: { name: NonNullable<Command["menu"]> }) {
  const listed = commands.value.filter((command) => command.menu === name && isOffered(command));
  const items = listed.flatMap((command, index): MenuItem[] => {
    const { id, title, icon, keys, group } = command;
    const item = { label: title, icon, keys: keys?.[0], checked: command.checked?.(), disabled: !canRun(command), run: () => runCommand(id) };
    return index > 0 && listed[index - 1].group !== group ? ["separator", item] : [item];
  });
  return <Menu label={name} items={items} disabled={items.length === 0} />;
}

function LevelName() {
  useSignalEffect(() => {
    document.title = level.value ? `${unsaved.value ? "• " : ""}${level.value.name} · Skulk studio` : "Skulk studio";
  });
  return (
    <p class="level-name">
      <span class="clip">{level.value?.name}</span>
      {unsaved.value && <span class="tag">unsaved</span>}
    </p>
  );
}

const workspaceTabs = workspaces.map((each, index) => ({ ...each, hint: `${each.purpose} (${index + 1})` }));

function Header() {
  return (
    <header class="header">
      <div class="header-start">
        <h1>
          <img src={logo} alt="" />
          Skulk
        </h1>
        <CommandMenu name="File" />
        <CommandMenu name="Edit" />
        <CommandMenu name="View" />
        <LevelName />
      </div>
      <Tabs
        label="Workspaces"
        tabs={workspaceTabs}
        value={workspace.value}
        onChange={(id, byMouse) => {
          workspace.value = id;
          if (byMouse) focusViewport();
        }}
      />
      <div class="header-end">
        <Panels place="header" />
        <IconButton icon="help" label="List the keys" keys="?" onClick={() => (helpOpen.value = true)} />
      </div>
    </header>
  );
}

function Hint() {
  const hint = toolInHand.value?.hint;
  const text = typeof hint === "function" ? hint() : hint;
  return (
    <span class="grow clip" title={text}>
      {text}
    </span>
  );
}

function Coordinates() {
  const axes = hovered.value?.slice(0, world.value?.flat ? 2 : 3);
  return <span class="coordinates number">{axes && `${axes.map((value) => value.toFixed(2)).join(", ")} m`}</span>;
}

export function App() {
  return (
    <div class="app">
      <Header />
      <Welcome />
      <SideColumn side="left" />
      <Stage />
      <SideColumn side="right" />
      <div class="bottom">
        <Panels place="bottom" />
      </div>
      <footer class="status">
        <Hint />
        <Panels place="status" />
        <Coordinates />
      </footer>
      <Notices />
      <Help />
    </div>
  );
}
