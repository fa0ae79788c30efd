import { useState } from "react";
import { Link, useLocation } from "wouter";

import { useServerNow, useView } from "../api";
import { DataTable, Empty, LinkButton, Loaded, Page, Pager, Panel } from "../kit";
import { PlayerPicker } from "../players/PlayerPicker";
import { sessionColumns } from "./sessionColumns";

export default function Sessions() {
  const [offset, setOffset] = useState(0);
  const view = useView("cash-sessions", { offset }, { keep: true });
  const now = useServerNow(10_000);
  const [, go] = useLocation();
  return (
    <Page
      title="Time and comps"
      back={{ href: "/cash", label: "Cash games" }}
      actions={<LinkButton href="/cash/comps">Balances and freerolls</LinkButton>}
    >
      <PlayerPicker label="Find a player" onPick={(player) => go(`/cash/players/${player.id}`)} />
      <Loaded view={view}>
        {({ sessions, total, page_size }) => (
          <Panel title="Latest sessions">
            <DataTable
              label="Sessions"
              rows={sessions}
              empty={<Empty title="Nobody has played yet">A session begins when a player takes a cash seat.</Empty>}
              columns={[
                { header: "Player", cell: (row) => <Link href={`/cash/players/${row.player}`}>{row.name}</Link> },
                ...sessionColumns(now),
              ]}
            />
            <Pager offset={offset} pageSize={page_size} total={total} onChange={setOffset} />
          </Panel>
        )}
      </Loaded>
    </Page>
  );
}
