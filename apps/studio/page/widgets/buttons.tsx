import type { ButtonHTMLAttributes } from "preact";
import { labelOf, type Option } from "./fields";
import { icons, type IconName } from "./icons";
import { moveFocus } from "./roving";

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
      <path d={icons[name]} />
    </svg>
  );
}

const onMac = /Mac|iPhone|iPad/.test(navigator.userAgent);
const keyNames: Record<string, string> = {
  Mod: onMac ? "⌘" : "Ctrl",
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  Escape: "Esc",
  PageUp: "Page Up",
  PageDown: "Page Down",
};

/** "Mod+Z" gives "Mod" and "Z", and "Mod++" gives "Mod" and "+". */
export const partsOf = (keys: string) => keys.split(/\+(?=.)/);
const namesOf = (keys: string) => partsOf(keys).map((part) => keyNames[part] ?? part);

/** Keys that are pressed together, written as a command's are. */
export function Keys({ keys }: { keys: string }) {
  return (
    <span class="keys">
      {namesOf(keys).map((name) => (
        <kbd key={name}>{name}</kbd>
      ))}
    </span>
  );
}

type ButtonProps = Omit<ButtonHTMLAttributes<HTMLButtonElement>, "icon" | "label" | "class"> & {
  icon?: IconName;
  kind?: "plain" | "primary" | "quiet" | "danger";
  /** For a button that stays down. */
  pressed?: boolean;
  class?: string;
};

export function Button({ icon, kind = "plain", pressed, children, class: more = "", ...rest }: ButtonProps) {
  return (
    <button type="button" class={`button ${kind} ${more}`} aria-pressed={pressed} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** Its label, with its keys, is its tooltip. */
export function IconButton({ label, keys, class: more = "", ...rest }: ButtonProps & { icon: IconName; label: string; keys?: string }) {
  const title = keys ? `${label} (${namesOf(keys).join("+")})` : label;
  return <Button kind="quiet" class={`square ${more}`} aria-label={label} title={title} {...rest} />;
}

interface SegmentedProps<T> {
  label: string;
  value: T;
  options: readonly Option<T>[];
  onChange(value: T): void;
}

/** A choice of a few, all in sight. */
export function Segmented<T extends string | number>({ label, value, options, onChange }: SegmentedProps<T>) {
  const all = options.map(labelOf);
  const stop = all.find((option) => option.value === value) ?? all[0];
  return (
    <div class="segmented" role="radiogroup" aria-label={label} onKeyDown={(event) => moveFocus(event, "button")?.click()}>
      {all.map((option) => (
        <button
          key={option.value}
          type="button"
          role="radio"
          aria-checked={option.value === value}
          tabIndex={option === stop ? 0 : -1}
          disabled={option.disabled}
          onClick={() => onChange(option.value)}
        >
          {option.label}
        </button>
      ))}
    </div>
  );
}
