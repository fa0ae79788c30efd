import { Cell, useCell } from "../api";

const KEY = "cardspeak/left-handed";
const leftHanded = new Cell(localStorage.getItem(KEY) === "yes");

export const useLeftHanded = () => useCell(leftHanded);

export function switchHands() {
  leftHanded.set(!leftHanded.get());
  localStorage.setItem(KEY, leftHanded.get() ? "yes" : "no");
}
