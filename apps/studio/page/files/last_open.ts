// What this tab showed in place of the level of the command line, so that a reload comes back to it.
import { unlessBlocked } from "../drafts/store";

export interface LastOpen {
  /** The id of the command line's level at the time, or "". With another, this is forgotten. */
  given: string;
  name: string;
  source: string;
  /** A flat level as it was last read or downloaded. Without it, it is the sample of that name. */
  text?: string;
}

const key = `skulk.last-open/${encodeURIComponent(location.pathname.replace(/[^/]*$/, ""))}`;
const version = 1;

/** Returns whether the browser has room for it. */
export function remember(last: LastOpen | undefined): boolean {
  const stored = unlessBlocked(() => {
    sessionStorage.removeItem(key);
    if (last) sessionStorage.setItem(key, JSON.stringify({ version, ...last }));
    return true;
  });
  return stored === true;
}

export function recall(given: string): LastOpen | undefined {
  const last = unlessBlocked(() => JSON.parse(sessionStorage.getItem(key) ?? "null") as (LastOpen & { version: number }) | null);
  return last && last.version === version && last.given === given ? last : undefined;
}
