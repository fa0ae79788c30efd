import { chips, decimalMark } from "../kit";

const MOST_DIGITS = 10;

/** What the keypad holds after one more key: a digit, "00", "000", "." or "Backspace". */
export function afterKey(typed: string, key: string): string {
  if (key === "Backspace") return typed.slice(0, -1);
  const next = (typed + key).replace(/^0+(?=\d)/, "").replace(/^\./, "0.");
  return new RegExp(`^\\d{1,${String(MOST_DIGITS)}}(\\.\\d{0,2})?$`).test(next) ? next : typed;
}

/** Chips, or cents where money is typed in dollars. Null while nothing is typed. */
export function amountOf(typed: string, cents: boolean): number | null {
  if (typed === "") return null;
  const [whole = "0", fraction = ""] = typed.split(".");
  return cents ? Number(whole) * 100 + Number(fraction.padEnd(2, "0")) : Number(whole);
}

export const grouped = (typed: string) =>
  typed.replace(".", decimalMark).replace(/^\d+/, (whole) => chips(Number(whole)));
