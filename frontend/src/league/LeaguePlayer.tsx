import { useState } from "react";
import { useParams } from "wouter";

import { ShareLinkDialog } from "../access/ShareLinkDialog";
import { useView } from "../api";
import {
  Button,
  chips,
  DataTable,
  date,
  FLOOR,
  Loaded,
  money,
  OFFICE,
  ordinal,
  Page,
  Panel,
  Select,
  Stat,
  useHasRole,
} from "../kit";
import { points } from "./points";

const EVERY_SEASON = 0;

/** A player's nights in one league. Staff see their profit, and so does whoever has the player's own link. */
export default function LeaguePlayer() {
  const { league, player, key: given } = useParams<{ league: string; player: string; key?: string }>();
  const [staff, floor] = [useHasRole(OFFICE), useHasRole(FLOOR)];
  const key = useView("league-player-key", staff ? { league, player } : null).data?.key ?? given ?? "";
  const [season, setSeason] = useState(EVERY_SEASON);
  const [sharing, setSharing] = useState(false);
  const view = useView("league-player", { league, player, key, season: season || null }, { keep: true });
  const profit = (cents: number | null) => (cents === null ? "Not recorded" : money(cents));
  return (
    <Loaded view={view}>
      {(page) => (
        <Page
          title={page.name}
          back={{ href: staff ? `/leagues/${league}` : `/standings/${league}`, label: page.league_name }}
          actions={
            <>
              {page.season_names.length > 1 && (
                <Select
                  label="Season"
                  hideLabel
                  value={season}
                  onChange={setSeason}
                  options={["Every season", ...page.season_names].map((label, value) => ({ value, label }))}
                />
              )}
              {floor && key && (
                <Button icon="qr" onClick={() => setSharing(true)}>
                  Their own link
                </Button>
              )}
            </>
          }
        >
          <Panel>
            <div className="grid narrow">
              <Stat label="Nights" value={chips(page.played)} />
              <Stat label="Wins" value={chips(page.wins)} />
              <Stat label="Cashes" value={chips(page.cashes)} />
              <Stat label="Knockouts" value={points(page.knockouts)} />
              {page.shows_money && (
                <Stat
                  label="Profit"
                  value={profit(page.profit_cents)}
                  hint={
                    page.profit_cents !== null &&
                    page.nights_without_money > 0 &&
                    "Nights whose money was not recorded are left out."
                  }
                />
              )}
            </div>
          </Panel>
          <Panel title="Seasons">
            <DataTable
              label="Seasons"
              rows={page.seasons}
              empty={<p className="muted">They did not play in this season.</p>}
              columns={[
                { header: "Season", cell: (row) => row.name },
                { header: "Rank", numeric: true, cell: (row) => ordinal(row.rank) },
                { header: "Points", numeric: true, cell: (row) => points(row.points) },
                { header: "Nights", numeric: true, cell: (row) => row.played },
              ]}
            />
          </Panel>
          {page.nights.length > 0 && (
            <Panel title="Nights">
              <DataTable<(typeof page.nights)[number]>
                label="Nights"
                rows={page.nights}
                pageSize={25}
                columns={[
                  { header: "Date", cell: (row) => date(row.played_at_ms) },
                  { header: "Tournament", wideOnly: true, cell: (row) => row.name },
                  { header: "Place", cell: (row) => row.place && ordinal(row.place) },
                  { header: "Players", numeric: true, wideOnly: true, cell: (row) => chips(row.entries) },
                  { header: "Points", numeric: true, cell: (row) => points(row.points) },
                  {
                    header: "Knockouts",
                    numeric: true,
                    wideOnly: true,
                    cell: (row) => row.knockouts !== null && points(row.knockouts),
                  },
                  page.shows_money
                    ? { header: "Profit", numeric: true, cell: (row) => profit(row.profit_cents) }
                    : { header: "Cashed", numeric: true, cell: (row) => row.cashed && "Yes" },
                ]}
              />
            </Panel>
          )}
          {sharing && (
            <ShareLinkDialog
              title={`For ${page.name} alone: it shows their profit`}
              path={`/standings/${league}/players/${player}/${key}`}
              onClose={() => setSharing(false)}
            />
          )}
        </Page>
      )}
    </Loaded>
  );
}
