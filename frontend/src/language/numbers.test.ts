import { expect, test } from "vitest";

import type { Language } from "./catalog";
import { numbersIn, readNumber } from "./numbers";

function read(typed: string, language: Language) {
  const digits = readNumber(typed, language);
  return digits && Number(`${digits.whole}.${digits.fraction ?? ""}`);
}

test.each([
  // Typed, then as English, French and German read it.
  ["1.500", 1.5, null, 1500],
  ["1,500", 1500, 1.5, 1.5],
  ["1,5", null, 1.5, 1.5],
  ["1.5", 1.5, 1.5, 1.5],
  ["1 500,25", null, 1500.25, 1500.25],
  ["1.500,25", null, null, 1500.25],
  ["1,500.25", 1500.25, null, null],
  ["0.500", 0.5, null, null],
  ["1.50.0", null, null, null],
  [",", null, null, null],
])("%s is read by the language's own marks, or not at all", (typed, ...expected) => {
  expect([read(typed, "en"), read(typed, "fr"), read(typed, "de")]).toEqual(expected);
});

test("a list keeps its decimal commas", () => {
  expect(numbersIn("50, 27,5; 22,5", "de")).toEqual(["50", "27,5", "22,5"]);
  expect(numbersIn("25; 1 500", "fr")).toEqual(["25", "1 500"]);
  expect(numbersIn("25,50, 1,500", "en")).toEqual(["25", "50", "1,500"]);
});
