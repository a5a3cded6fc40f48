// The list of all that is in the level. Only the rows in view are made, so it may be as long as any level needs.
import { useComputed, useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { focusViewport } from "../shell/stage";
import { markerLook } from "../view/paint_things";
import { Empty, Icon, TextField } from "../widgets";
import { reveal } from "./actions";
import { wholes } from "./changes";
import { busy, selection, settled } from "./history";
import { describe, idOf, itemsOf, listNames, lists, type List, type Part } from "./items";

type Row = { list: List; count: number; part?: undefined } | { list: List; part: Part };

const rowHeight = 1.85; // Rem.
const rowPixels = () => rowHeight * parseFloat(getComputedStyle(document.documentElement).fontSize);
const rowsMade = 96; // Enough for the tallest screen.

function rowsFor(filter: string): Row[] {
  const level = settled.value;
  const wanted = filter.trim().toLowerCase();
  const fits = (part: Part) => !wanted || [lists[part.list].many, ...describe(level, part)].some((text) => text.toLowerCase().includes(wanted));
  return listNames.flatMap<Row>((list) => {
    const parts = itemsOf(level, list)
      .map((_, index) => ({ list, index }))
      .filter(fits);
    return parts.length > 0 ? [{ list, count: parts.length }, ...parts.map((part) => ({ list, part }))] : [];
  });
}

export function Outline() {
  const box = useRef<HTMLDivElement>(null);
  const filter = useSignal("");
  const top = useSignal(0);
  /** The row that the keys act on, and the one that a range starts from. */
  const active = useSignal<string | undefined>(undefined);
  const anchor = useRef<string>();
  const rows = useComputed(() => rowsFor(filter.value)).value;
  const parts = rows.flatMap((row) => row.part ?? []);
  const selected = new Set(selection.value.map(idOf));
  const placeOf = (id?: string) => parts.findIndex((part) => idOf(part) === id);

  const activate = (part: Part) => {
    active.value = idOf(part);
    const [element, height] = [box.current!, rowPixels()];
    const at = rows.findIndex((row) => row.part && idOf(row.part) === idOf(part)) * height;
    if (at >= 0) element.scrollTop = Math.min(Math.max(element.scrollTop, at + height - element.clientHeight), at - height);
  };
  useLayoutEffect(() => {
    const last = selection.value.at(-1);
    if (last && box.current && document.activeElement !== box.current) activate(last);
  }, [selection.value]);

  const choose = (part: Part, range: boolean, toggles: boolean) => {
    if (busy.value) return;
    const [from, to] = [placeOf(anchor.current), parts.indexOf(part)];
    const others = wholes(selection.value).filter((other) => idOf(other) !== idOf(part));
    if (range && from >= 0) reveal(from <= to ? parts.slice(from, to + 1) : parts.slice(to, from + 1).reverse());
    else reveal(!toggles ? [part] : selected.has(idOf(part)) ? others : [...others, part]);
    if (!range || from < 0) anchor.current = idOf(part);
    activate(part);
  };

  const onKeyDown = (event: KeyboardEvent) => {
    const here = placeOf(active.value);
    const places: Record<string, number> = {
      ArrowUp: here - 1,
      ArrowDown: here + 1,
      PageUp: here - 15,
      PageDown: here + 15,
      Home: 0,
      End: Infinity,
      " ": here,
      Enter: here,
    };
    if (!(event.key in places) || event.altKey) return;
    event.preventDefault();
    const part = parts[Math.min(Math.max(places[event.key], 0), parts.length - 1)];
    if (event.key === " ") choose(part, false, true);
    else if (event.ctrlKey || event.metaKey) activate(part);
    else if (event.key !== "Enter" || !selected.has(idOf(part))) choose(part, event.shiftKey, false);
    if (event.key === "Enter") focusViewport();
  };

  const first = Math.max(Math.min(top.value, rows.length) - 20, 0);
  const shown = rows.slice(first, first + rowsMade);
  let place = rows.slice(0, first).filter((row) => row.part).length;
  return (
    <div class="outline">
      <TextField bare label="Find in the level" placeholder="Find by name or kind" value={filter.value} onInput={(text) => (filter.value = text)} />
      {rows.length === 0 ? (
        <Empty icon="search">{filter.value ? "Nothing in the level fits that." : "The level is empty. Draw a floor."}</Empty>
      ) : (
        <div
          ref={box}
          class="outline-list"
          role="listbox"
          aria-label="Items of the level"
          aria-multiselectable
          aria-activedescendant={shown.some((row) => row.part && idOf(row.part) === active.value) ? `outline-${active.value}` : undefined}
          tabIndex={0}
          style={{ "--row": `${rowHeight}rem` }}
          onScroll={(event) => (top.value = Math.floor(event.currentTarget.scrollTop / rowPixels()))}
          onKeyDown={onKeyDown}
        >
          <div style={{ height: `${rows.length * rowHeight}rem`, paddingTop: `${first * rowHeight}rem` }}>
            {shown.map((row) => {
              const { list, part } = row;
              if (!part)
                return (
                  <div key={list} class="outline-row heading" aria-hidden="true">
                    <span class="grow">{lists[list].many}</span>
                    <span class="note">{row.count}</span>
                  </div>
                );
              const [id, [title, detail]] = [idOf(part), describe(settled.value, part)];
              return (
                <div
                  key={id}
                  id={`outline-${id}`}
                  class={id === active.value ? "outline-row active" : "outline-row"}
                  role="option"
                  aria-selected={selected.has(id)}
                  aria-posinset={++place}
                  aria-setsize={parts.length}
                  onClick={(event) => choose(part, event.shiftKey, event.ctrlKey || event.metaKey)}
                >
                  <Icon name={list === "markers" ? markerLook(detail)[0] : lists[list].icon} />
                  <span class="grow clip">{title}</span> <span class="note clip">{detail}</span>
                </div>
              );
            })}
          </div>
        </div>
      )}
    </div>
  );
}
