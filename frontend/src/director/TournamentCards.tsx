import { type ReactNode, useState } from "react";
import { Link } from "wouter";

import { type Schema, useView } from "../api";
import { Badge, chips, counted, DataTable, dateTime, Loaded, Pager, Panel } from "../kit";
import "./director.css";
import { PHASES } from "./words";

type Listed = Schema<"TournamentListed">;

const players = (row: Listed) =>
  row.phase === "registering" ? `${chips(row.field)} entered` : `${chips(row.remaining)} of ${chips(row.field)} left`;

const MOST_WATCHED = 12;

function AlertCount({ tournament }: { tournament: string }) {
  const alerts = useView("tournament-alerts", { tournament }).data?.alerts ?? [];
  return alerts.length > 0 && <Badge tone="warn">{counted(alerts.length, "alert")}</Badge>;
}

interface TournamentCardsProps {
  path: string;
  empty: ReactNode;
  /** For the floor, who is also told what each tournament needs. */
  floor?: boolean;
}

/** Every tournament, each a link to `${path}/its-id`. */
export function TournamentCards({ path, empty, floor }: TournamentCardsProps) {
  const [offset, setOffset] = useState(0);
  return (
    <Loaded view={useView("tournaments", { offset }, { keep: true })}>
      {({ current, past, total_past, page_size }) => (
        <>
          {current.length === 0 && <Panel>{empty}</Panel>}
          <div className="choices">
            {current.map((row, index) => (
              <Link key={row.tournament} className="button choice" href={`${path}/${row.tournament}`}>
                <span className="row">
                  <Badge tone={PHASES[row.phase].tone}>{PHASES[row.phase].label}</Badge>
                  {floor && row.phase === "running" && index < MOST_WATCHED && (
                    <AlertCount tournament={row.tournament} />
                  )}
                </span>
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
                  {
                    header: "Tournament",
                    cell: (row) => (
                      <>
                        <Link href={`${path}/${row.tournament}`}>{row.name}</Link>{" "}
                        {floor && row.tables > 0 && <Badge tone="warn">Tables still open</Badge>}
                      </>
                    ),
                  },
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
