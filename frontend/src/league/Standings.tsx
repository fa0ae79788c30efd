import { useState } from "react";

import { type Schema, useView } from "../api";
import { chips, type Column, counted, DataTable, Empty, Loaded, ordinal, Pager, TextInput } from "../kit";

type Row = Schema<"StandingRow">;

export const STANDINGS_COLUMNS: Column<Row>[] = [
  { header: "Rank", cell: (row) => ordinal(row.rank) },
  { header: "Player", cell: (row) => row.name },
  { header: "Points", numeric: true, cell: (row) => <strong>{chips(row.points)}</strong> },
  {
    header: "Nights",
    numeric: true,
    cell: (row) => (row.counted < row.played ? `best ${row.counted} of ${row.played}` : row.played),
  },
  { header: "Wins", numeric: true, wideOnly: true, cell: (row) => row.wins },
  { header: "Best", numeric: true, wideOnly: true, cell: (row) => row.best_place && ordinal(row.best_place) },
  { header: "Bonus", numeric: true, wideOnly: true, cell: (row) => (row.bonus ? chips(row.bonus) : "") },
];

export const scoringInWords = ({ best_results, needs_league_id }: Schema<"LeagueScoring">) =>
  (best_results ? `The best ${counted(best_results, "result counts", "results count")}.` : "Every night counts.") +
  (needs_league_id ? " No points without a league ID." : "");

export function Standings({ league, season }: { league: string; season: number | null }) {
  const [search, setSearch] = useState("");
  const [offset, setOffset] = useState(0);
  const standings = useView("league-standings", { league, season, search, offset }, { keep: true });
  return (
    <>
      <TextInput
        label="Find a player"
        hideLabel
        type="search"
        placeholder="Find a player"
        maxLength={100}
        value={search}
        onChange={(text) => {
          setSearch(text);
          setOffset(0);
        }}
      />
      <Loaded view={standings}>
        {({ rows, total, page_size }) => (
          <>
            <DataTable
              label="Standings"
              rows={rows}
              columns={STANDINGS_COLUMNS}
              empty={
                <Empty icon="trophy" title={search ? "Nobody by that name" : "No points yet"}>
                  {search ? "Try fewer letters." : "Points appear when a league night ends."}
                </Empty>
              }
            />
            <Pager offset={offset} pageSize={page_size} total={total} onChange={setOffset} />
          </>
        )}
      </Loaded>
    </>
  );
}
