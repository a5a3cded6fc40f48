import type { ComponentChildren } from "preact";
import { Field, NumberField } from "../widgets";

/** A slider over the usual range, beside a field that takes any number. */
export function OpenSlider({ label, value, min, max, hint, onChange }: { label: string; value: number; min: number; max: number; hint?: string; onChange(value: number): void }) {
  return (
    <div class="open-slider">
      <Field label={label} hint={hint}>
        <input
          type="range"
          aria-label={label}
          {...{ min, max, step: 0.01, value }}
          style={{ "--share": Math.min(Math.max((value - min) / (max - min), 0), 1) }}
          onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
        />
        <NumberField bare label={`${label}, as a number`} value={value} step={0.05} onChange={onChange} />
      </Field>
    </div>
  );
}

export function FormGroup({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <div class="form-group" role="group" aria-label={title}>
      <h4 class="group-title">{title}</h4>
      {children}
    </div>
  );
}
