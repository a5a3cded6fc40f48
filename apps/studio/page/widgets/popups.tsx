import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, Icon, IconButton, Keys } from "./buttons";
import { useFloating } from "./floating";
import type { IconName } from "./icons";
import { moveFocus } from "./roving";

interface DialogProps {
  title: string;
  onClose(): void;
  /** Buttons along its foot. */
  actions?: ComponentChildren;
  wide?: boolean;
  children: ComponentChildren;
}

/** Modal, and open for as long as it is rendered. */
export function Dialog({ title, onClose, actions, wide, children }: DialogProps) {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    // A body that scrolls would take the focus, and so would a tab that is not the chosen one.
    if (document.activeElement?.matches(".dialog-body, [tabindex='-1']")) element.querySelector<HTMLElement>(":is(button, input, select):not(:disabled, [tabindex='-1'])")?.focus();
    return () => element.close(); // This gives the focus back.
  }, []);
  const onCancel = (event: Event) => {
    event.preventDefault();
    onClose();
  };
  return (
    <dialog ref={dialog} class={wide ? "dialog wide" : "dialog"} aria-labelledby={id} onCancel={onCancel}>
      <h2 id={id}>{title}</h2>
      <div class="dialog-body">{children}</div>
      {actions && <div class="dialog-actions">{actions}</div>}
      <IconButton class="dialog-close" icon="close" label="Close" onClick={onClose} />
    </dialog>
  );
}

interface Opener {
  label: string;
  icon?: IconName;
  /** The button shows only its icon. */
  bare?: boolean;
  kind?: "plain" | "quiet";
  disabled?: boolean;
}

function Dropdown({ label, icon, bare, kind = "quiet", disabled, role, content }: Opener & { role: "menu" | "dialog"; content(close: () => void): ComponentChildren }) {
  const [open, setOpen] = useState(false);
  const anchor = useRef<HTMLDivElement>(null);
  const popup = useRef<HTMLDivElement>(null);
  useFloating(anchor, popup);
  useLayoutEffect(() => {
    if (!open) return;
    (popup.current!.querySelector<HTMLElement>(":is(button, input, select):not(:disabled)") ?? popup.current!).focus();
    const leave = (event: Event) => anchor.current?.contains(event.target as Node) || setOpen(false);
    for (const type of ["pointerdown", "focusin"]) addEventListener(type, leave, true);
    return () => ["pointerdown", "focusin"].forEach((type) => removeEventListener(type, leave, true));
  }, [open]);

  const close = () => {
    setOpen(false);
    anchor.current?.querySelector("button")?.focus();
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === "Escape" && open) close();
    else if (event.key === "ArrowDown" && !open) setOpen(true);
    else return;
    event.preventDefault();
  };
  const opener = { kind, disabled, "aria-haspopup": role, "aria-expanded": open, onClick: () => setOpen(!open) };
  return (
    <div ref={anchor} class="dropdown" onKeyDown={onKeyDown}>
      {bare && icon ? (
        <IconButton icon={icon} label={label} {...opener} />
      ) : (
        <Button icon={icon} {...opener}>
          {label}
        </Button>
      )}
      {open && (
        <div ref={popup} class={`popup ${role === "menu" ? "menu" : "stack padded"}`} role={role} aria-label={label} tabIndex={-1} onKeyDown={(event) => role === "menu" && moveFocus(event, "button")}>
          {content(close)}
        </div>
      )}
    </div>
  );
}

/** A button that opens a small form. */
export function Popover({ children, ...opener }: Opener & { children: ComponentChildren }) {
  return <Dropdown {...opener} role="dialog" content={() => children} />;
}

export type MenuItem = "separator" | { label: string; icon?: IconName; keys?: string; disabled?: boolean; checked?: boolean; run(): void };

export function Menu({ items, ...opener }: Opener & { items: readonly MenuItem[] }) {
  const content = (close: () => void) =>
    items.map((item, index) => {
      if (item === "separator") return <hr key={index} />;
      const icon = item.checked === undefined ? item.icon : item.checked && "check";
      const choose = () => {
        close();
        item.run();
      };
      return (
        <button key={index} type="button" role={item.checked === undefined ? "menuitem" : "menuitemcheckbox"} aria-checked={item.checked} tabIndex={-1} disabled={item.disabled} onClick={choose}>
          {icon ? <Icon name={icon} /> : <span class="icon" />}
          <span class="grow">{item.label}</span>
          <span aria-hidden="true">{item.keys && <Keys keys={item.keys} />}</span>
        </button>
      );
    });
  return <Dropdown {...opener} role="menu" content={content} />;
}
