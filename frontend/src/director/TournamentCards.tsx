import { type ReactNode, useState } from "react";
import { Link } from "wouter";

import { type Schema, useView } from "../api";
import { Badge, chips, counted, DataTable, dateTime, Loaded, Pager, Panel } from "../kit";
import "./director.css";
import { PHASES } from "./words";

type Listed = Schema<"TournamentListed">;

const players = (row: Listed) =>
  row.phase === "registering" ? `${chips(row.field)} entered` : `${chips(row.remaining)} of ${chips(row.field)} left`;

/** Every tournament, each a link to `${path}/its-id`. */
export function TournamentCards({ path, empty }: { path: string; empty: ReactNode }) {
  const [offset, setOffset] = useState(0);
  return (
    <Loaded view={useView("tournaments", { offset }, { keep: true })}>
      {({ current, past, total_past, page_size }) => (
        <>
          {current.length === 0 && <Panel>{empty}</Panel>}
          <div className="choices">
            {current.map((row) => (
              <Link key={row.tournament} className="button choice" href={`${path}/${row.tournament}`}>
                <Badge tone={PHASES[row.phase].tone}>{PHASES[row.phase].label}</Badge>
                <h2>{row.name}</h2>
                <span className="muted small">
                  {row.house_name} · {players(row)} · {counted(row.tables, "table")}
                </span>
              </Link>
            ))}
          </div>
          {total_past > 0 && (
            <Panel title="Earlier">
              <DataTable
                label="Earlier tournaments"
                rows={past}
                columns={[
                  { header: "Tournament", cell: (row) => <Link href={`${path}/${row.tournament}`}>{row.name}</Link> },
                  { header: "When", cell: (row) => dateTime(row.starts_at_ms) },
                  { header: "Entries", numeric: true, wideOnly: true, cell: (row) => chips(row.field) },
                  { header: "Winner", wideOnly: true, cell: (row) => row.winner ?? PHASES[row.phase].label },
                ]}
              />
              <Pager offset={offset} pageSize={page_size} total={total_past} onChange={setOffset} />
            </Panel>
          )}
        </>
      )}
    </Loaded>
  );
}
