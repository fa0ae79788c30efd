import { Cell, useCell } from "../api";

const KEY = "cardspeak/left-handed";

/** With storage full or switched off, the choice lasts until the page is reloaded. */
function remembered(choice?: boolean): boolean {
  try {
    if (choice !== undefined) localStorage.setItem(KEY, String(choice));
    return localStorage.getItem(KEY) === "true";
  } catch {
    return choice ?? false;
  }
}

const leftHanded = new Cell(remembered());

export const useLeftHanded = () => useCell(leftHanded);
export const switchHands = () => leftHanded.set(remembered(!leftHanded.get()));
