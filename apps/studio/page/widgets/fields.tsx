// Controls for one value each. `label` names a control and is written beside it, unless it is `bare`.
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";

export interface Labelled {
  label: string;
  /** The label is only for screen readers. */
  bare?: boolean;
  /** A tooltip. */
  hint?: string;
  /** Shown under it. */
  error?: string;
  disabled?: boolean;
}

/** A row of a form. `id` is that of the control that the label is for. */
export function Field({ label, bare, hint, error, id, children }: Labelled & { id?: string; children: ComponentChildren }) {
  return (
    <div class={bare ? "field bare" : "field"} title={hint}>
      <label for={id} class={bare ? "unseen" : undefined}>
        {label}
      </label>
      <div class="field-control">{children}</div>
      {error && (
        <p class="field-error" role="alert">
          {error}
        </p>
      )}
    </div>
  );
}

/** What is being typed counts on Enter, on saving or on leaving the field, and Escape drops it. */
function useDraft(value: string, commit: (text: string) => void) {
  const [draft, setDraft] = useState<string>();
  const finish = () => {
    setDraft(undefined);
    if (draft !== undefined && draft !== value) commit(draft);
  };
  return {
    value: draft ?? value,
    onInput: (event: Event) => setDraft((event.target as HTMLInputElement).value),
    onBlur: finish,
    onKeyDown(event: KeyboardEvent) {
      if (event.key === "Enter" || (event.key === "s" && (event.ctrlKey || event.metaKey))) finish();
      if (event.key !== "Escape" || draft === undefined) return;
      event.preventDefault();
      setDraft(undefined);
    },
  };
}

interface TextProps extends Labelled {
  value: string;
  placeholder?: string;
  /** On Enter, or on leaving the field. */
  onChange?(value: string): void;
  /** At each key instead. */
  onInput?(value: string): void;
}

export function TextField({ value, placeholder, onChange, onInput, ...field }: TextProps) {
  const id = useId();
  const draft = useDraft(value, (text) => onChange?.(text));
  const typing = onInput ? { value, onInput: (event: Event) => onInput((event.target as HTMLInputElement).value) } : draft;
  return (
    <Field {...field} id={id}>
      <input id={id} type="text" autocomplete="off" spellcheck={false} placeholder={placeholder} disabled={field.disabled} aria-invalid={!!field.error} {...typing} />
    </Field>
  );
}

interface NumberProps extends Labelled {
  value: number;
  min?: number;
  max?: number;
  /** What an arrow key adds; with Shift, ten times that. Any number may be typed, unless it must be `whole`. */
  step?: number;
  whole?: boolean;
  unit?: string;
  onChange(value: number): void;
}

const tidy = (value: number) => Number(value.toFixed(6));

function NumberInput({ value, min = -Infinity, max = Infinity, step = 1, whole, unit, onChange, ...rest }: NumberProps & { id: string }) {
  const read = (text: string) => (text.trim() === "" ? NaN : Number(text.replace(",", ".")));
  const set = (wanted: number) => {
    const next = tidy(Math.min(Math.max(whole ? Math.round(wanted) : wanted, min), max));
    if (Number.isFinite(next) && next !== value) onChange(next);
  };
  const draft = useDraft(String(tidy(value)), (text) => set(read(text)));
  const onKeyDown = (event: KeyboardEvent) => {
    const sign = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!sign) return draft.onKeyDown(event);
    event.preventDefault();
    draft.onBlur();
    set(read(draft.value) + sign * step * (event.shiftKey ? 10 : 1));
  };
  return (
    <span class="number-input">
      <input
        {...draft}
        id={rest.id}
        type="text"
        role="spinbutton"
        inputMode="decimal"
        autocomplete="off"
        aria-valuenow={value}
        aria-valuemin={Number.isFinite(min) ? min : undefined}
        aria-valuemax={Number.isFinite(max) ? max : undefined}
        aria-invalid={!!rest.error || Number.isNaN(read(draft.value))}
        disabled={rest.disabled}
        onKeyDown={onKeyDown}
      />
      {unit && <span class="unit">{unit}</span>}
    </span>
  );
}

/** A number outside the range is brought to its nearer end. */
export function NumberField(props: NumberProps) {
  const id = useId();
  return (
    <Field {...props} id={id}>
      <NumberInput {...props} id={id} />
    </Field>
  );
}

/** With a field for the number beside it. `onChange` follows a drag, and `onDone` ends one. */
export function Slider(props: NumberProps & { min: number; max: number; onDone?(value: number): void }) {
  const { value, min, max, step = 0.01, onChange, onDone } = props;
  const id = useId();
  const typed = (next: number) => {
    onChange(next);
    onDone?.(next);
  };
  return (
    <Field {...props} id={id}>
      <input
        id={id}
        type="range"
        {...{ min, max, step, value }}
        disabled={props.disabled}
        style={{ "--share": (value - min) / (max - min) }}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
        onChange={(event) => onDone?.(event.currentTarget.valueAsNumber)}
      />
      <label class="unseen" for={`${id}-number`}>
        {props.label}, as a number
      </label>
      <NumberInput {...props} id={`${id}-number`} step={step} onChange={typed} />
    </Field>
  );
}

export type Option<T> = T | { value: T; label: string; disabled?: boolean };

export function labelOf<T extends string | number>(option: Option<T>): { value: T; label: string; disabled?: boolean } {
  return typeof option === "object" ? option : { value: option, label: String(option) };
}

export function Select<T extends string | number>(props: Labelled & { value: T; options: readonly Option<T>[]; onChange(value: T): void }) {
  const id = useId();
  const options = props.options.map(labelOf);
  return (
    <Field {...props} id={id}>
      <select id={id} value={props.value} disabled={props.disabled} onChange={(event) => props.onChange(options[event.currentTarget.selectedIndex].value)}>
        {options.map(({ value, label, disabled }) => (
          <option key={value} value={value} disabled={disabled}>
            {label}
          </option>
        ))}
      </select>
    </Field>
  );
}

/** Its children, such as a swatch or a key, follow the label. */
export function Checkbox(props: Labelled & { checked: boolean; onChange(checked: boolean): void; children?: ComponentChildren }) {
  return (
    <label class="checkbox" title={props.hint}>
      <input type="checkbox" checked={props.checked} disabled={props.disabled} onChange={(event) => props.onChange(event.currentTarget.checked)} />
      <span class={props.bare ? "unseen" : "grow"}>{props.label}</span>
      {props.children}
    </label>
  );
}
