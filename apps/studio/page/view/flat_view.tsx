// A flat level from above. It needs only a camera and overlays, so a page without the shell can show one.
import "./view.css";

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { roundStep, type Camera } from "./camera";
import { FlatInput, type InputTarget } from "./flat_input";
import type { Overlay } from "./overlay";
import { redrawOnChange } from "./redraw";
import { paintSheet, sheets } from "./sheets";

export interface FlatViewProps extends InputTarget {
  label: string;
  storeys: readonly number[];
  overlays: readonly Overlay[];
}

function Crosshair({ input }: { input: FlatInput }) {
  const at = input.crosshair.value;
  if (!at) return null;
  const [left, top] = input.target.camera.toPixel(at);
  return <div class={input.holding.value ? "crosshair holding" : "crosshair"} style={{ left, top }} />;
}

function ScaleBar({ camera }: { camera: Camera }) {
  const { pixelsPerMetre } = camera.pose.value;
  const metres = roundStep(50 / pixelsPerMetre);
  // Tests find a point of the level by this.
  const transform = [pixelsPerMetre, pixelsPerMetre * camera.down.value, ...camera.toPixel([0, 0])].join(" ");
  return (
    <div class="scale-bar" aria-hidden="true" data-transform={transform} style={{ width: metres * pixelsPerMetre }}>
      {Number(metres.toPrecision(1))} m
    </div>
  );
}

export function FlatView(props: FlatViewProps) {
  const { camera, pane, storey, overlays, pointing } = props;
  const root = useRef<HTMLDivElement>(null);
  const ratio = useSignal(devicePixelRatio);
  const input = useMemo(() => new FlatInput(props), []);
  input.target = props;

  useLayoutEffect(() => {
    const measure = () => {
      const { width, height } = root.current!.getBoundingClientRect();
      const known = camera.size.peek();
      if (width > 0 && height > 0 && (width !== known.width || height !== known.height)) camera.size.value = { width, height };
      ratio.value = devicePixelRatio;
    };
    const observer = new ResizeObserver(measure);
    observer.observe(root.current!);
    // On a move to a screen with finer pixels, only this tells.
    const resolution = matchMedia(`(resolution: ${ratio.value}dppx)`);
    resolution.addEventListener("change", measure);
    measure();
    return () => {
      observer.disconnect();
      resolution.removeEventListener("change", measure);
    };
  }, [camera, ratio.value]);

  useLayoutEffect(() => {
    const canvases = root.current!.querySelectorAll("canvas");
    const scene = { camera, pane, storey, storeys: props.storeys, overlays };
    const stops = sheets.map((sheet, index) => redrawOnChange(() => paintSheet(canvases[index], sheet, { ...scene, ratio: ratio.value })));
    return () => stops.forEach((stop) => stop());
  }, [camera, pane, storey, props.storeys.join(), overlays]);

  const cursor = typeof pointing?.cursor === "function" ? pointing.cursor() : pointing?.cursor;
  return (
    <div
      ref={root}
      class="viewport"
      role="application"
      aria-label={props.label}
      tabIndex={0}
      style={{ cursor: input.moving.value ? "grabbing" : (cursor ?? "default") }}
      {...input.handlers()}
    >
      {sheets.map((sheet) => (
        <canvas key={sheet} data-sheet={sheet} />
      ))}
      <ScaleBar camera={camera} />
      <Crosshair input={input} />
    </div>
  );
}
