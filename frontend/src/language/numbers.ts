/** Numbers as they are typed in each language. What could be read two ways is not read at all. */
import type { Language } from "./catalog";

export const MARKS: Record<Language, { group: string; decimal: string }> = {
  en: { group: ",", decimal: "." },
  fr: { group: "\u202f", decimal: "," },
  es: { group: ".", decimal: "," },
  de: { group: ".", decimal: "," },
};

const WRITTEN: Record<Language, RegExp> = {
  en: /^([1-9]\d{0,2}(?:,\d{3})+|\d*)(?:\.(\d*))?$/,
  fr: /^([1-9]\d{0,2}(?:\s\d{3})+|\d*)(?:,(\d*))?$/,
  es: /^([1-9]\d{0,2}(?:[.\s]\d{3})+|\d*)(?:,(\d*))?$/,
  de: /^([1-9]\d{0,2}(?:[.\s]\d{3})+|\d*)(?:,(\d*))?$/,
};
// Many a keypad has only a point. Before one or two digits it can be no mark between thousands.
const WITH_A_POINT = /^(\d+)\.(\d{1,2})$/;

/** The digits before and after the decimal mark. */
export function readNumber(typed: string, language: Language): { whole: string; fraction?: string } | null {
  const [, whole, fraction] = WRITTEN[language].exec(typed.trim()) ?? WITH_A_POINT.exec(typed.trim()) ?? [];
  return whole || fraction ? { whole: whole!.replace(/\D/g, "") || "0", fraction } : null;
}

/** The parts of a list on one line. Where a comma is the decimal mark, it parts two numbers only before a space. */
export function numbersIn(line: string, language: Language): string[] {
  const part = language === "en" ? /(?:[^\s,;]|,(?=\d{3}\b))+/g : /(?:[^\s,;]|,(?=\d)|\s(?=0\d\d\b))+/g;
  const spaced = language === "fr" && line.includes(";");
  return spaced ? line.split(";").flatMap((each) => each.trim() || []) : (line.match(part) ?? []);
}
