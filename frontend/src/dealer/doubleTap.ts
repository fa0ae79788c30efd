import type { MouseEvent } from "react";

const DOUBLE_TAP_MS = 300;

/**
 * Covers a key for a moment after it is tapped. By then it means the next player, or another key stands in its
 * place, so a second tap must land on nothing. Every other key stays live, and so do digits and chips.
 */
export function shieldFromDoubleTap(event: MouseEvent<HTMLElement>) {
  const key = (event.target as Element).closest("button:not(.digit, .repeats)");
  const byKeyboard = event.detail === 0;
  if (!key || byKeyboard || !event.currentTarget.contains(key)) return;
  const { left, top, width, height } = key.getBoundingClientRect();
  const shield = document.createElement("div");
  shield.className = "tap-shield";
  shield.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
  document.body.append(shield);
  setTimeout(() => shield.remove(), DOUBLE_TAP_MS);
}
