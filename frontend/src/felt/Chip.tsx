import { memo } from "react";

import "./pieces.css";

// The customary clay for each value: body, then edge spots.
const CLAYS: readonly (readonly [number, string, string])[] = [
  [1_000_000, "#7a1f3d", "#f2c14e"],
  [500_000, "#c9d1d9", "#b3202c"],
  [100_000, "#d9689a", "#ffffff"],
  [25_000, "#1c8c94", "#ffffff"],
  [5_000, "#d9711c", "#ffffff"],
  [1_000, "#e6bc2e", "#3a2c05"],
  [500, "#6b3fb3", "#ffffff"],
  [100, "#1d2126", "#ffffff"],
  [25, "#1e8a4c", "#ffffff"],
  [5, "#c22b33", "#ffffff"],
  [1, "#ece9e1", "#2b5fb3"],
];
const SMALL_CHANGE = [0, "#2b5fb3", "#ffffff"] as const;
const MOST_CHIPS_DRAWN = 3;

const clayOf = (value: number) => CLAYS.find(([least]) => value >= least) ?? SMALL_CHANGE;

/** One chip from above. `value` is in whole chips or dollars, and picks its colour. */
export function Chip({ value, label }: { value: number; label?: string }) {
  const [, body, spots] = clayOf(value);
  return (
    <svg className="clay-chip" viewBox="0 0 100 100" aria-hidden>
      <circle cx="50" cy="50" r="49" fill={body} stroke="#0008" strokeWidth="2" />
      <circle cx="50" cy="50" r="42" fill="none" stroke={spots} strokeWidth="12" strokeDasharray="16 28" />
      <circle cx="50" cy="50" r="31" fill={label ? "#f7f4ec" : body} stroke={spots} strokeWidth="2.5" />
      {label && (
        <text x="50" y="51" fontSize={label.length > 3 ? 20 : 27}>
          {label}
        </text>
      )}
    </svg>
  );
}

/** The largest few chips that an amount would be made of. */
export const ChipPile = memo(function ChipPile({ value }: { value: number }) {
  const pile: number[] = [];
  let left = value;
  while (left > 0 && pile.length < MOST_CHIPS_DRAWN) {
    const chip = clayOf(left)[0] || left;
    pile.unshift(chip);
    left -= chip;
  }
  return (
    <span className="chip-pile">
      {pile.map((chip, place) => (
        <Chip key={place} value={chip} />
      ))}
    </span>
  );
});
