import { type MouseEvent, useEffect, useState } from "react";

const DOUBLE_TAP_MS = 300;

/** For this long, a tap on the element lands on nothing. */
export function shield(element: Element, forMs: number) {
  const { left, top, width, height } = element.getBoundingClientRect();
  const cover = document.createElement("div");
  cover.className = "tap-shield";
  cover.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
  document.body.append(cover);
  setTimeout(() => cover.remove(), forMs);
}

/**
 * Once a key is tapped it means the next player, or another key stands in its place, so a second tap must miss.
 * Every other key stays live, and so do digits and chips.
 */
export function shieldFromDoubleTap(event: MouseEvent<HTMLElement>) {
  const key = (event.target as Element).closest("button:not(.digit, .repeats)");
  const byKeyboard = event.detail === 0;
  if (key && !byKeyboard && event.currentTarget.contains(key)) shield(key, DOUBLE_TAP_MS);
}

/** True for a moment after the caller first shows, while a tap is more likely meant for what stood there before. */
export function useJustShown(forMs: number): boolean {
  const [just, setJust] = useState(true);
  useEffect(() => {
    const timer = setTimeout(setJust, forMs, false);
    return () => clearTimeout(timer);
  }, [forMs]);
  return just;
}
