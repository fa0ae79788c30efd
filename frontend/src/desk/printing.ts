import { Cell, useCell } from "../api";

const KEY = "cardspeak.print-receipts";

const printing = new Cell(localStorage.getItem(KEY) === "yes");

export const printsReceipts = printing.get;

/** Whether this device prints a receipt for each sale by itself. A phone in a bar has no printer. */
export function usePrintsReceipts(): [boolean, (on: boolean) => void] {
  return [
    useCell(printing),
    (on) => {
      localStorage.setItem(KEY, on ? "yes" : "no");
      printing.set(on);
    },
  ];
}
