import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** Keeps a fixed popup under its anchor, or over it where there is more room, and inside the window. */
export function useFloating(anchor: RefObject<HTMLElement>, popup: RefObject<HTMLElement>) {
  useLayoutEffect(() => {
    if (!anchor.current || !popup.current) return;
    const { style } = popup.current;
    const place = () => {
      if (!anchor.current || !popup.current) return;
      const around = anchor.current.getBoundingClientRect();
      const below = innerHeight - around.bottom;
      const under = below >= popup.current.scrollHeight + 12 || below >= around.top;
      style.minWidth = `${around.width}px`;
      style.maxHeight = `${(under ? below : around.top) - 12}px`;
      style.top = under ? `${around.bottom + 4}px` : "auto";
      style.bottom = under ? "auto" : `${innerHeight - around.top + 4}px`;
      style.left = `${Math.max(Math.min(around.left, innerWidth - popup.current.offsetWidth - 8), 8)}px`;
    };
    place();
    addEventListener("scroll", place, true);
    addEventListener("resize", place);
    return () => {
      removeEventListener("scroll", place, true);
      removeEventListener("resize", place);
    };
  });
}
