import { useState } from "react";
import { Link } from "wouter";

import { type Schema, useView } from "../api";
import { Badge, type Column, DataTable, Empty, Loaded, ordinal, Pager, TextInput } from "../kit";
import { points } from "./points";

type Row = Schema<"StandingRow">;

function Moved({ ranks }: { ranks: number | null }) {
  if (!ranks) return null;
  return (
    <span role="img" aria-label={ranks > 0 ? `Up ${ranks}` : `Down ${-ranks}`}>
      <Badge tone={ranks > 0 ? "good" : "bad"}>{ranks > 0 ? `▲ ${ranks}` : `▼ ${-ranks}`}</Badge>
    </span>
  );
}

/** Only the columns that say something about these rows. With `pages`, each name links to the player's page. */
export function standingsColumns(rows: Row[], pages?: string): Column<Row>[] {
  const columns: (Column<Row> | false)[] = [
    { header: "Rank", cell: (row) => ordinal(row.rank) },
    {
      header: "Player",
      cell: (row) => (
        <>
          {pages ? <Link href={`${pages}/${row.player}`}>{row.name}</Link> : row.name}
          {!row.qualified && <div className="muted small">Too few nights to qualify</div>}
        </>
      ),
    },
    { header: "Points", numeric: true, cell: (row) => <strong>{points(row.exact_points)}</strong> },
    rows.some((row) => row.moved) && { header: "Moved", numeric: true, cell: (row) => <Moved ranks={row.moved} /> },
    {
      header: "Nights",
      wideOnly: rows.some((row) => row.moved),
      numeric: true,
      cell: (row) => (row.counted < row.played ? `best ${row.counted} of ${row.played}` : row.played),
    },
    { header: "Wins", numeric: true, wideOnly: true, cell: (row) => row.wins },
    { header: "Best", numeric: true, wideOnly: true, cell: (row) => row.best_place && ordinal(row.best_place) },
    rows.some((row) => row.knockouts) && {
      header: "Knockouts",
      numeric: true,
      wideOnly: true,
      cell: (row) => points(row.knockouts),
    },
    rows.some((row) => row.exact_bonus) && {
      header: "Bonus",
      numeric: true,
      wideOnly: true,
      cell: (row) => (row.exact_bonus ? points(row.exact_bonus) : ""),
    },
  ];
  return columns.filter((column) => !!column);
}

interface StandingsProps {
  league: string;
  season: number | null;
  /** Where the players' pages are. */
  pages: string;
}

export function Standings({ league, season, pages }: StandingsProps) {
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
              columns={standingsColumns(rows, pages)}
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
