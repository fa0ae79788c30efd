import { useState } from "react";
import { Link, useLocation } from "wouter";

import { Button, counted, DataTable, Empty, LinkButton, Loaded, Page, Pager, Panel, TextInput } from "../kit";
import { NewPlayerDialog } from "./playerDialogs";
import { knownAge, Standing } from "./Standing";
import { useSearch } from "./useSearch";

const PAGE = 50;

export default function Players() {
  const [, navigate] = useLocation();
  const [search, setSearch] = useState({ typed: "", offset: 0 });
  const [adding, setAdding] = useState(false);
  const view = useSearch(search.typed, PAGE, search.offset);
  const nobody = search.typed ? (
    <Empty icon="search" title="Nobody matches">
      Try part of the name, or add them as a new player.
    </Empty>
  ) : (
    <Empty icon="people" title="No players yet">
      Import the list that you already have, or add players as they come to the desk.
    </Empty>
  );
  return (
    <Page
      title="Players"
      subtitle={
        view.data && (search.typed ? counted(view.data.total, "match", "matches") : counted(view.data.total, "player"))
      }
      actions={
        <>
          <LinkButton href="/players/import" icon="upload">
            Import a list
          </LinkButton>
          <Button variant="primary" icon="plus" onClick={() => setAdding(true)}>
            New player
          </Button>
        </>
      }
    >
      <Panel>
        <TextInput
          label="Search"
          hideLabel
          type="search"
          placeholder="Search by name or league ID"
          autoFocus
          maxLength={100}
          value={search.typed}
          onChange={(typed) => setSearch({ typed, offset: 0 })}
        />
        <Loaded view={view}>
          {({ players, total }) => (
            <>
              <DataTable
                label="Players"
                rows={players}
                rowKey={(player) => player.id}
                empty={nobody}
                columns={[
                  {
                    header: "Name",
                    cell: (player) => (
                      <>
                        <Link href={`/players/${player.id}`}>{player.name}</Link> <Standing player={player} />
                      </>
                    ),
                  },
                  { header: "League ID", cell: (player) => player.league_id },
                  {
                    header: "Age",
                    cell: (player) => <span className="muted">{knownAge(player)}</span>,
                    wideOnly: true,
                  },
                ]}
              />
              <Pager
                offset={search.offset}
                pageSize={PAGE}
                total={total}
                onChange={(offset) => setSearch({ ...search, offset })}
              />
            </>
          )}
        </Loaded>
      </Panel>
      {adding && (
        <NewPlayerDialog
          name={search.typed}
          onAdded={({ id }) => navigate(`/players/${id}`)}
          onClose={() => setAdding(false)}
        />
      )}
    </Page>
  );
}
