// Lists every key.
import { signal } from "@preact/signals";
import { Dialog, Keys } from "../widgets";
import type { Command } from "./plugin";
import { commands } from "./registry";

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

export function Help() {
  if (!helpOpen.value) return null;
  const listed = commands.value.filter((command) => command.keys?.length);
  const groups = [...new Set(listed.map((command) => command.group))];
  return (
    <Dialog title="Keys" wide onClose={() => (helpOpen.value = false)}>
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
