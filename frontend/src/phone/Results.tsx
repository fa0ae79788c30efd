import { useAnswer } from "../access/useAnswer";
import type { Schema } from "../api";
import { chips, DataTable, date, dateTime, Empty, Loaded, money, Notice, ordinal, Panel, Stat } from "../kit";
import { points } from "../league/points";
import { readMine } from "./asking";

const readRecord = readMine<Schema<"MyRecord">>;

const hours = (ms: number) => `${chips(Math.floor(ms / 3_600_000))} h ${chips(Math.floor(ms / 60_000) % 60)} min`;

export function Results() {
  return <Loaded view={useAnswer(readRecord, "record/")}>{(record) => <Record record={record} />}</Loaded>;
}

function Record({ record }: { record: Schema<"MyRecord"> }) {
  const { results, sessions, standings, held_cents, tickets, comps } = record;
  if (!results.length && !sessions.length && !standings.length && !tickets.length && !comps.earned_cents) {
    return (
      <Empty icon="trophy" title="No results yet">
        Your tournaments, hours and league standing show here once you have played.
      </Empty>
    );
  }
  return (
    <>
      {held_cents > 0 && <Notice>{`The desk is holding ${money(held_cents)} for you.`}</Notice>}
      {tickets.length > 0 && (
        <Panel title="Tickets">
          <DataTable
            label="Tickets"
            rows={tickets}
            columns={[
              {
                header: "For",
                cell: (row) => (
                  <Two
                    top={row.target ?? "Any event"}
                    under={
                      row.expires_at_ms
                        ? `Ticket ${row.ticket}, good until ${date(row.expires_at_ms)}`
                        : `Ticket ${row.ticket}`
                    }
                  />
                ),
              },
              { header: "Worth", numeric: true, cell: (row) => money(row.open_cents) },
            ]}
          />
        </Panel>
      )}
      {comps.earned_cents > 0 && (
        <Panel title="Comps">
          <Stat
            label="To spend"
            value={money(comps.balance_cents)}
            hint={comps.expires_ms && `${money(comps.expiring_cents)} expires on ${dateTime(comps.expires_ms)}.`}
          />
        </Panel>
      )}
      {standings.length > 0 && (
        <Panel title="Leagues">
          <DataTable
            label="League standing"
            rows={standings}
            columns={[
              { header: "Season", cell: (row) => <Two top={row.league_name} under={row.season_name} /> },
              { header: "Rank", numeric: true, cell: (row) => ordinal(row.rank) },
              { header: "Points", numeric: true, cell: (row) => points(row.points) },
            ]}
          />
        </Panel>
      )}
      {results.length > 0 && (
        <Panel title="Tournaments">
          <DataTable
            label="Tournament results"
            rows={results}
            columns={[
              { header: "Tournament", cell: (row) => <Two top={row.name} under={date(row.at_ms)} /> },
              {
                header: "Place",
                numeric: true,
                cell: (row) => (
                  <Two top={`${ordinal(row.place)} of ${chips(row.field)}`} under={row.final ? "" : "May change"} />
                ),
              },
              {
                header: "Won",
                numeric: true,
                cell: (row) => (
                  <Two
                    top={[money(row.prize_cents + row.bounty_cents), ...row.non_cash].join(", ")}
                    under={row.cost_cents ? `Paid ${money(row.cost_cents)}` : ""}
                  />
                ),
              },
            ]}
          />
        </Panel>
      )}
      {sessions.length > 0 && (
        <Panel title="Cash games">
          <Stat label="Time played" value={hours(record.played_ms)} />
          <DataTable
            label="Sessions"
            rows={sessions}
            columns={[
              { header: "Day", cell: (row) => date(row.started_ms) },
              { header: "Played", numeric: true, cell: (row) => hours(row.played_ms) },
            ]}
          />
        </Panel>
      )}
    </>
  );
}

function Two({ top, under }: { top: string; under: string }) {
  return (
    <>
      <span className="phone-wraps">{top}</span>
      <div className="muted small">{under}</div>
    </>
  );
}
