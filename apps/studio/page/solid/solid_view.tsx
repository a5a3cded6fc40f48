// A 3D level through the orbit camera. It needs only `showScenery` and overlays, so a page without the shell can show one.
import "../view/view.css";

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Overlay } from "../view/overlay";
import { redrawOnChange } from "../view/redraw";
import { heightOf } from "../view/space";
import { Empty, messageOf } from "../widgets";
import { cutaway, lens, scenery, size } from "./camera";
import { paintScreen } from "./screen";
import { SolidInput, type SolidTarget } from "./solid_input";
import type { Shot, Stage } from "./stage";

export interface SolidViewProps extends SolidTarget {
  label: string;
  overlays: readonly Overlay[];
}

function Crosshair({ input }: { input: SolidInput }) {
  const at = input.crosshair.value;
  return at ? <div class={input.holding.value ? "crosshair holding" : "crosshair"} style={{ left: at[0], top: at[1] }} /> : null;
}

export function SolidView(props: SolidViewProps) {
  const { pane, overlays, pointing } = props;
  const root = useRef<HTMLDivElement>(null);
  const solid = useRef<HTMLCanvasElement>(null);
  const flat = useRef<HTMLCanvasElement>(null);
  const stage = useSignal<Stage | undefined>(undefined);
  const fault = useSignal("");
  const ratio = useSignal(devicePixelRatio);
  /** Goes up when the browser gives back a context that it had taken away. */
  const revivals = useSignal(0);
  const input = useMemo(() => new SolidInput(props), []);
  input.target = props;

  useLayoutEffect(() => {
    const measure = () => {
      const { width, height } = root.current!.getBoundingClientRect();
      const known = size.peek();
      if (width > 0 && height > 0 && (width !== known.width || height !== known.height)) size.value = { width, height };
      ratio.value = devicePixelRatio;
    };
    const observer = new ResizeObserver(measure);
    observer.observe(root.current!);
    measure();
    let gone = false;
    import("./stage")
      .then(({ Stage }) => {
        if (gone) return;
        stage.value = new Stage(solid.current!);
        solid.current!.addEventListener("webglcontextrestored", () => revivals.value++);
      })
      .catch((error) => (fault.value = messageOf(error)));
    return () => {
      gone = true;
      observer.disconnect();
      stage.peek()?.free();
    };
  }, []);

  useLayoutEffect(() => {
    const painter = (paint: (shot: Shot) => void) =>
      redrawOnChange(() => {
        const level = scenery.value;
        if (!level || !stage.value) return;
        const figures = overlays.flatMap((overlay) => overlay.figures?.(pane) ?? []);
        input.figures = figures.filter((figure) => heightOf(figure.position, level.up) <= cutaway.value.height);
        paint({ scenery: level, lens: lens.value, cutaway: cutaway.value, overlays, figures: input.figures, pane, ratio: ratio.value });
      });
    const stops = [
      painter((shot) => {
        void revivals.value;
        stage.value!.draw(shot);
        // Tests find a point of the level by this.
        solid.current!.dataset.lens = JSON.stringify(shot.lens);
      }),
      painter((shot) => paintScreen(flat.current!, shot)),
    ];
    return () => stops.forEach((stop) => stop());
  }, [pane, overlays]);

  const cursor = typeof pointing?.cursor === "function" ? pointing.cursor() : pointing?.cursor;
  return (
    <div
      ref={root}
      class="viewport solid"
      role="application"
      aria-label={props.label}
      tabIndex={0}
      style={{ cursor: input.moving.value ? "grabbing" : (cursor ?? "grab") }}
      {...input.handlers()}
    >
      <canvas ref={solid} />
      <canvas ref={flat} />
      {fault.value && (
        <Empty icon="error" title="The level cannot be shown in 3D">
          {fault.value}
        </Empty>
      )}
      <Crosshair input={input} />
    </div>
  );
}
