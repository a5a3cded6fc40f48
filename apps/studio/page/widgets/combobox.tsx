import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Field, type Labelled } from "./fields";
import { useFloating } from "./floating";

/** A name, perhaps with a line that explains it. */
export type Suggestion = string | { value: string; detail?: string };

interface ComboboxProps extends Labelled {
  value: string;
  options: readonly Suggestion[];
  placeholder?: string;
  /** On choosing, on Enter, or on leaving the field. The text need not be one of the options. */
  onChange(value: string): void;
  /** At each key. */
  onInput?(text: string): void;
}

/** Those that start with the text, then those that hold it, then those whose details do. */
function matching(options: readonly Suggestion[], text: string) {
  const wanted = text.trim().toLowerCase();
  const rank = ({ value, detail = "" }: { value: string; detail?: string }) => {
    const name = value.toLowerCase();
    return [name === wanted, name.startsWith(wanted), name.includes(wanted), detail.toLowerCase().includes(wanted)].indexOf(true);
  };
  const all = options.map((option) => (typeof option === "string" ? { value: option, detail: undefined } : option));
  return all.filter((option) => rank(option) >= 0).sort((a, b) => rank(a) - rank(b));
}

/** A text field that completes names. Enter takes the marked one; leaving the field keeps what was typed. */
export function Combobox({ value, options, placeholder, onChange, onInput, ...field }: ComboboxProps) {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const list = useRef<HTMLUListElement>(null);
  const [draft, setDraft] = useState<string>();
  const [open, setOpen] = useState(false);
  const [marked, setMarked] = useState(-1);
  const shown = open ? matching(options, draft ?? "") : [];
  useFloating(input, list);
  useLayoutEffect(() => list.current?.children[marked]?.scrollIntoView({ block: "nearest" }), [marked]);

  const finish = (text?: string) => {
    setDraft(undefined);
    setOpen(false);
    setMarked(-1);
    if (text !== undefined && (text !== value || draft !== undefined)) onChange(text);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      setOpen(true);
      const count = Math.max(shown.length, 1);
      setMarked(event.key === "ArrowDown" ? (marked + 1) % count : (Math.max(marked, 0) + count - 1) % count);
    } else if (event.key === "Enter") finish(shown[marked]?.value ?? draft);
    else if (event.key === "Escape" && (open || draft !== undefined)) finish();
    else return;
    event.preventDefault();
  };
  return (
    <Field {...field} id={id}>
      <input
        ref={input}
        id={id}
        type="text"
        role="combobox"
        autocomplete="off"
        spellcheck={false}
        aria-autocomplete="list"
        aria-expanded={shown.length > 0}
        aria-controls={`${id}-list`}
        aria-activedescendant={shown[marked] && `${id}-${marked}`}
        aria-invalid={!!field.error}
        disabled={field.disabled}
        placeholder={placeholder}
        value={draft ?? value}
        onInput={({ currentTarget }) => {
          setDraft(currentTarget.value);
          setOpen(true);
          setMarked(currentTarget.value ? 0 : -1);
          onInput?.(currentTarget.value);
        }}
        onClick={() => setOpen(true)}
        onBlur={() => finish(draft)}
        onKeyDown={onKeyDown}
      />
      {shown.length > 0 && (
        <ul ref={list} id={`${id}-list`} class="popup suggestions" role="listbox" tabIndex={-1} aria-label="Suggestions" onMouseDown={(event) => event.preventDefault()}>
          {shown.map((option, index) => (
            <li key={option.value} id={`${id}-${index}`} role="option" aria-selected={index === marked} onClick={() => finish(option.value)}>
              {option.value}
              {option.detail && <span class="note">{option.detail}</span>}
            </li>
          ))}
        </ul>
      )}
    </Field>
  );
}
