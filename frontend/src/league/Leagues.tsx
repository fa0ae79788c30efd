import { useState } from "react";
import { Link, useLocation } from "wouter";

import { useSession, useView } from "../api";
import { Button, DataTable, Empty, FLOOR, LinkButton, Loaded, Page, Panel } from "../kit";
import { NewLeague } from "./LeagueDialog";

export default function Leagues() {
  const leagues = useView("leagues", {});
  const [, navigate] = useLocation();
  const [founding, setFounding] = useState(false);
  const found = FLOOR.includes(useSession().actor!.role) && (
    <>
      <LinkButton href="/history">Import past tournaments</LinkButton>
      <Button variant="primary" icon="plus" onClick={() => setFounding(true)}>
        New league
      </Button>
    </>
  );
  return (
    <Page title="Leagues" actions={found}>
      <Panel>
        <Loaded view={leagues}>
          {(rows) => (
            <DataTable
              label="Leagues"
              rows={rows}
              empty={
                <Empty icon="trophy" title="No leagues yet">
                  Found a league, then choose it when you set up a tournament. Points follow when the night ends.
                </Empty>
              }
              columns={[
                { header: "League", cell: (row) => <Link href={`/leagues/${row.league}`}>{row.name}</Link> },
                { header: "Season", cell: (row) => row.season_name },
                { header: "Nights", numeric: true, cell: (row) => row.nights },
              ]}
            />
          )}
        </Loaded>
      </Panel>
      {founding && (
        <NewLeague onFounded={(league) => navigate(`/leagues/${league}`)} onClose={() => setFounding(false)} />
      )}
    </Page>
  );
}
