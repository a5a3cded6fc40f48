// The flags that say how a level is read, for files that were picked.
import { useState } from "preact/hooks";
import { Checkbox, Field, NumberField, Segmented, TextField } from "../widgets";
import { Form } from "./form";
import type { Reading } from "./levels";
import { lastPicked, readingDialogOpen, readPicked } from "./picked";

export function ReadingSettings() {
  const { parts, reading: first } = lastPicked.peek()!;
  const [reading, setReading] = useState({ scale: 1, ...first });
  const set = (change: Reading) => setReading({ ...reading, ...change });
  const layers = (key: "walls" | "floors") => ({
    value: reading[key]?.join(", ") ?? "",
    onChange: (text: string) => set({ [key]: text.split(",").flatMap((name) => name.trim() || []) }),
  });
  const isMesh = parts.some(({ name }) => /\.(obj|gltf|glb)$/i.test(name));
  const isPlan = parts.every(({ name }) => /\.png$/i.test(name));
  return (
    <Form title="How should it be read?" verb="Open" onDone={() => readPicked(parts, reading)} onClose={() => (readingDialogOpen.value = false)}>
      <p class="note clip">{parts.map(({ name }) => name).join(", ")}</p>
      <NumberField label={`Size of a ${isMesh ? "unit" : isPlan ? "pixel" : "tile or unit"}`} unit="m" min={1e-6} max={1e6} step={0.05} value={reading.scale} onChange={(scale) => set({ scale })} />
      {isMesh && (
        <Field label="Up">
          <Segmented<"y" | "z"> label="Up" options={["y", "z"]} value={reading.up ?? "y"} onChange={(up) => set({ up })} />
        </Field>
      )}
      {isPlan && (
        <Field label="Walls">
          <Segmented label="Walls" options={["black", "white"]} value={reading.walls?.[0] ?? "black"} onChange={(colour) => set({ walls: [colour] })} />
        </Field>
      )}
      {!isMesh && !isPlan && (
        <>
          <TextField label="Layers that are wall" placeholder="the usual names" {...layers("walls")} />
          <TextField label="Layers that are floor" placeholder="all that is not wall" {...layers("floors")} />
        </>
      )}
      {!isMesh && <Checkbox label="Straighten stair-steps" checked={reading.simplify ?? false} onChange={(simplify) => set({ simplify })} />}
    </Form>
  );
}
