const steps: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** For a group that is one stop of the Tab key: the arrows, Home and End move the focus among its `items`. */
export function moveFocus(event: KeyboardEvent, items: string): HTMLElement | undefined {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const all = [...(event.currentTarget as HTMLElement).querySelectorAll<HTMLElement>(`${items}:not(:disabled)`)];
  const here = all.indexOf(event.target as HTMLElement);
  const place = event.key === "Home" ? 0 : event.key === "End" ? -1 : (here + steps[event.key]) % all.length;
  if (Number.isNaN(place)) return;
  event.preventDefault();
  const next = all.at(place);
  next?.focus();
  return next;
}
