import type { ReactNode } from "react";

import type { Schema } from "../api";
import { type Column, DataTable, money, Notice, ordinal } from "../kit";
import { points } from "../league/points";

type Result = Schema<"PastResult">;
type Figure = "rebuys" | "add_ons" | "knockouts" | "prize_cents" | "other_cents" | "points";

const FIGURES: [header: string, field: Figure, show: (amount: number) => string][] = [
  ["Rebuys", "rebuys", points],
  ["Add-ons", "add_ons", points],
  ["Knockouts", "knockouts", points],
  ["Prize", "prize_cents", money],
  ["Bounties and adjustments", "other_cents", money],
  ["Points", "points", points],
];

/** A night's results as they were recorded, with only the columns that hold anything. */
export function PastResults({ night, name }: { night: Schema<"PastNight">; name?: (result: Result) => ReactNode }) {
  const prizes = night.results.reduce((sum, result) => sum + (result.prize_cents ?? 0), 0);
  const pool = night.pool_cents ?? prizes;
  const figures = FIGURES.filter(([, field]) => night.results.some((result) => result[field])).map(
    ([header, field, show]): Column<Result> => ({
      header,
      numeric: true,
      wideOnly: field !== "prize_cents" && field !== "points",
      cell: (result) => (result[field] ? show(result[field]) : ""),
    }),
  );
  return (
    <>
      {pool !== prizes && (
        <Notice>
          {`The prizes come to ${money(prizes)}, and the takings make a pool of ${money(pool)}: a difference of ${money(Math.abs(pool - prizes))}. Both are kept as they were recorded.`}
        </Notice>
      )}
      <DataTable
        label="Results"
        rows={night.results}
        columns={[
          { header: "Place", cell: (result) => result.place && ordinal(result.place) },
          { header: "Player", cell: name ?? ((result) => result.name) },
          ...figures,
        ]}
      />
    </>
  );
}
