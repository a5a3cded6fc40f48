import { effect } from "@preact/signals";

/** Runs `paint` now, and once after each batch of changes to the signals that it read. Returns what stops it. */
export function redrawOnChange(paint: () => void): () => void {
  let forget = () => {};
  let stopped = false;
  const run = () => {
    forget();
    if (stopped) return;
    let painted = false;
    // Not at the next animation frame: a run's changes are made in one, and would be shown a frame late.
    forget = effect(() => {
      if (painted) return queueMicrotask(run);
      painted = true;
      try {
        paint();
      } catch (error) {
        reportError(error);
      }
    });
  };
  run();
  return () => {
    stopped = true;
    forget();
  };
}
