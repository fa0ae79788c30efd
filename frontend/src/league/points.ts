import type { Schema } from "../api";
import { decimal } from "../kit";

/** League points, or knockouts: either may have a fraction. */
export const points = (amount: number) => decimal(amount);

export type TieBreak = NonNullable<Schema<"LeagueScoring">["tie_breaks"]>[number];

export const TIE_BREAKS: Record<TieBreak, string> = {
  wins: "Most wins",
  best_finish: "Best finish",
  knockouts: "Most knockouts",
  latest_night: "Better on the latest night",
};

export const READY_MADE = [
  { name: "One point for each player beaten", formula: "n - r + 1" },
  { name: "Square root of the field over the place", formula: "round(10 * sqrt(n) / sqrt(r) - 5, 2)" },
  { name: "Logarithm of the field over the place", formula: "round(100 * log((n + 1) / r))" },
  { name: "Share of the field beaten", formula: "round(100 * (n - r + 1) / n, 1)" },
  { name: "Dr. Neau: rebuys cost points", formula: "round(sqrt(n * bc * bc / tc) / (r + 1), 2)" },
  { name: "Top three score extra", formula: "n - r + 1 + switch(r, 1, 10, 2, 6, 3, 3, 0)" },
];

export function scoringInWords(scoring: Schema<"LeagueScoring">): string {
  const { best_results: best, drop_worst: dropped, nights_to_qualify: needed } = scoring;
  const sentences = [
    !best && !dropped && "Every night counts.",
    best && (best === 1 ? "The best 1 result counts." : `The best ${best} results count.`),
    dropped && (dropped === 1 ? "The worst night is dropped." : `The worst ${dropped} nights are dropped.`),
    needed && needed > 1 && `It takes ${needed} nights to qualify.`,
    scoring.needs_league_id && "No points without a league ID.",
  ];
  return sentences.filter(Boolean).join(" ");
}
