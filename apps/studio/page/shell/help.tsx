// Lists the keys of each workspace.
import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { workspace } from "../state/view";
import { Dialog, Keys, Tabs } from "../widgets";
import type { Command } from "./plugin";
import { commands } from "./registry";
import { workspaces } from "./workspaces";

export const helpOpen = signal(false);

function Group({ title, members }: { title: string; members: Command[] }) {
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <dl>
        {members.map(({ id, title, keys = [] }) => (
          <div key={id}>
            <dt>{title}</dt>
            <dd>
              {keys.map((each) => (
                <Keys key={each} keys={each} />
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function KeyList() {
  const [shown, setShown] = useState(workspace.peek());
  const listed = commands.value.filter((command) => command.keys?.length && (command.workspaces?.includes(shown) ?? true));
  const groups = [...new Set(listed.map((command) => command.group))];
  return (
    <Dialog title="Keys" wide onClose={() => (helpOpen.value = false)}>
      <Tabs label="Keys of the workspace" tabs={workspaces} value={shown} onChange={(id) => setShown(id)} />
      <div class="help">
        {groups.map((title) => (
          <Group key={title} title={title} members={listed.filter((command) => command.group === title)} />
        ))}
      </div>
      <p class="note">
        The manual is docs/studio.md. The page is built with other people's code, under{" "}
        <a href="./licences.txt" target="_blank" rel="noreferrer">
          these licences
        </a>
        .
      </p>
    </Dialog>
  );
}

export const Help = () => (helpOpen.value ? <KeyList /> : null);
