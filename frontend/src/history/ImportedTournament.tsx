import { useState } from "react";
import { Link, useParams } from "wouter";

import { useView } from "../api";
import { Badge, Button, chips, date, Facts, FLOOR, Loaded, Notice, Page, Panel, useHasRole } from "../kit";
import { Withdraw } from "./Imports";
import { PastResults } from "./PastResults";

export default function ImportedTournament() {
  const { tournament } = useParams<{ tournament: string }>();
  const floor = useHasRole(FLOOR);
  const [withdrawing, setWithdrawing] = useState(false);
  return (
    <Loaded view={useView("imported-tournament", { tournament })}>
      {({ night, players, file, batch, league, withdrawn }) => (
        <Page
          title={night.name}
          subtitle={<Badge>Imported</Badge>}
          back={floor ? { href: "/director", label: "Tournaments" } : { href: "/leagues", label: "Leagues" }}
          actions={floor && !withdrawn && <Button onClick={() => setWithdrawing(true)}>Withdraw</Button>}
        >
          {withdrawn && <Notice tone="warn">This import was withdrawn. Import its file again to bring it back.</Notice>}
          <Panel>
            <Facts
              facts={[
                ["Played", date(night.played_at_ms)],
                ["Players", chips(night.results.length)],
                ["League", league ? <Link href={`/leagues/${league}`}>{night.league_name}</Link> : "None"],
                ["Season", (league && night.season_name) || "None"],
                ["File", file],
              ]}
            />
          </Panel>
          <Panel title="Finishing order">
            <PastResults
              night={night}
              name={(result) =>
                league && !withdrawn ? (
                  <Link href={`/leagues/${league}/players/${players[result.source_id]}`}>{result.name}</Link>
                ) : (
                  result.name
                )
              }
            />
          </Panel>
          {withdrawing && <Withdraw batch={batch} only={tournament} onClose={() => setWithdrawing(false)} />}
        </Page>
      )}
    </Loaded>
  );
}
