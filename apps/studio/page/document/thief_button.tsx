import { playing, run, startRun } from "../run/clock";
import { attempt, Button } from "../widgets";

function sendInThief() {
  startRun("heist", { intruder: "shortest", tuning: run.peek()?.settings() });
  playing.value = true;
}

/** Guards on an empty level have little to decide, or to say. */
export function ThiefButton({ primary }: { primary?: boolean }) {
  if (!primary && run.value?.options.intruder) return null;
  return (
    <Button kind={primary ? "primary" : "quiet"} icon="play" title="Start again, with a thief for the guards to hunt" onClick={() => attempt(sendInThief)}>
      {primary ? "Start guards and a thief" : "Send in a thief"}
    </Button>
  );
}
