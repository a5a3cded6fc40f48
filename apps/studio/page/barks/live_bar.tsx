import { useRef } from "preact/hooks";
import { ThiefButton } from "../document/thief_button";
import { run } from "../run/clock";
import { Icon } from "../widgets";
import { guards, refusal } from "./live";

export function LiveBar() {
  const said = useRef<Record<number, string | undefined>>({});
  const latest = useRef<{ name: string; line: string }>();
  for (const { id, name, bark } of guards.value) {
    if (bark && bark !== said.current[id]) latest.current = { name, line: bark };
    said.current[id] = bark;
  }
  if (guards.value.length === 0 || run.value?.kind === "recording")
    return (
      <div class="live-bar">
        <Icon name="info" />
        <span class="clip">No guards are running, to speak these lines.</span>
        <ThiefButton primary />
      </div>
    );
  return (
    <div class="live-bar">
      <Icon name={refusal.value ? "error" : "bark"} />
      <span class="grow clip" role="group" aria-label="Last said">
        {refusal.value ??
          (latest.current ? (
            <>
              <span class="dim">{latest.current.name}:</span> <q>{latest.current.line}</q>
            </>
          ) : (
            <span class="dim">The guards speak these lines as you change them.</span>
          ))}
      </span>
      <ThiefButton />
    </div>
  );
}
