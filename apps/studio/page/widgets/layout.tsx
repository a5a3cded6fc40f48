import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "./buttons";
import type { IconName } from "./icons";
import { moveFocus } from "./roving";

interface TabsProps<T> {
  label: string;
  tabs: readonly { id: T; title: string; icon?: IconName; hint?: string }[];
  value: T;
  onChange(id: T, byMouse: boolean): void;
}

/** The row of tabs alone: what they show is the caller's. */
export function Tabs<T extends string>({ label, tabs, value, onChange }: TabsProps<T>) {
  return (
    <div class="tabs" role="tablist" aria-label={label} onKeyDown={(event) => moveFocus(event, "button")?.click()}>
      {tabs.map(({ id, title, icon, hint }) => (
        <button key={id} type="button" role="tab" title={hint} aria-selected={id === value} tabIndex={id === value ? 0 : -1} onClick={(event) => onChange(id, event.detail > 0)}>
          {icon && <Icon name={icon} />}
          {title}
        </button>
      ))}
    </div>
  );
}

/** A part of a panel, which folds. `aside` is a count or a button at the end of its heading. */
export function Section(props: { title: string; aside?: ComponentChildren; closed?: boolean; children: ComponentChildren }) {
  const [open, setOpen] = useState(!props.closed);
  return (
    <section class="section" aria-label={props.title}>
      <div class="section-head">
        <h3>
          <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
            <Icon name={open ? "down" : "right"} />
            <span class="clip">{props.title}</span>
          </button>
        </h3>
        {props.aside}
      </div>
      {open && <div class="section-body">{props.children}</div>}
    </section>
  );
}

export interface Column<Row> {
  title: string;
  cell(row: Row, index: number): ComponentChildren;
  /** Set to the right, in digits of one width. */
  numeric?: boolean;
}

interface TableProps<Row> {
  label: string;
  columns: readonly Column<Row>[];
  rows: readonly Row[];
  selected?(row: Row): boolean;
  onSelect?(row: Row): void;
}

export function Table<Row>({ label, columns, rows, selected, onSelect }: TableProps<Row>) {
  const stop = Math.max(selected ? rows.findIndex(selected) : 0, 0);
  const onKeyDown = (event: KeyboardEvent) => {
    if (!(event.target instanceof HTMLTableRowElement)) return;
    if (event.key === "Enter") event.target.click();
    else moveFocus(event, "tr")?.click();
  };
  const align = (column: Column<Row>) => (column.numeric ? "numeric" : undefined);
  return (
    <table class="table" aria-label={label}>
      <thead>
        <tr>
          {columns.map((column, index) => (
            <th key={index} scope="col" class={align(column)}>
              {column.title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody onKeyDown={onKeyDown}>
        {rows.map((row, index) => (
          <tr key={index} aria-current={selected?.(row) || undefined} tabIndex={onSelect && (index === stop ? 0 : -1)} onClick={() => onSelect?.(row)}>
            {columns.map((column, place) => (
              <td key={place} class={align(column)}>
                {column.cell(row, index)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A bar that is filled from 0 to `max`. */
export function Meter({ label, value, max = 1, colour }: { label: string; value: number; max?: number; colour?: string }) {
  const share = Math.min(Math.max(value / max, 0), 1) || 0;
  return (
    <span class="meter" role="meter" aria-label={label} aria-valuemin={0} aria-valuemax={max} aria-valuenow={value}>
      <span style={{ width: `${100 * share}%`, background: colour }} />
    </span>
  );
}

/** Says why a panel has nothing to show, and what to do about it. */
export function Empty({ icon, title, children }: { icon?: IconName; title?: string; children?: ComponentChildren }) {
  return (
    <div class="empty">
      {icon && <Icon name={icon} />}
      {title && <strong>{title}</strong>}
      <div>{children}</div>
    </div>
  );
}
