import { useRef } from "preact/hooks";
import { change, playing, run, startRun } from "../run/clock";
import { attempt, Button, Icon } from "../widgets";
import { guardInView, guards, refusal } from "./live";

/** Something for the guards to talk about, where one of them stands. */
function provoke(kind: "noise" | "alert") {
  const error = change(kind, { position: guardInView.peek()?.position });
  if (error !== null) throw new Error(error);
  playing.value = true;
}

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
        <Button kind="primary" icon="play" onClick={() => attempt(() => (startRun("heist"), (playing.value = true)))}>
          Start guards
        </Button>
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
      <Button kind="quiet" icon="sound" onClick={() => attempt(() => provoke("noise"))}>
        Make a noise
      </Button>
      <Button kind="quiet" icon="alarm" onClick={() => attempt(() => provoke("alert"))}>
        Start a search
      </Button>
    </div>
  );
}
