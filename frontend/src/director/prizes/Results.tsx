import { useState } from "react";
import { Link } from "wouter";

import { type Schema, useView } from "../../api";
import { Pay } from "../../desk/Pay";
import { Badge, Button, DataTable, Empty, Loaded, money, Notice, Pager, Panel } from "../../kit";
import { points } from "../../league/points";
import { EntryLink } from "../entry/EntryLink";
import { useNight } from "../night";
import { placeInWords, prizeInWords } from "../words";

const PAGE_SIZE = 50;

/** The finishing order so far, with who is still to be paid. */
export function Results() {
  const { tournament, board, prizes_wait, takings } = useNight();
  const [offset, setOffset] = useState(0);
  const [paying, setPaying] = useState<number | null>(null);
  const finished = board.phase === "finished";
  const results = useView(
    "tournament-entries",
    { tournament, show: "placed", offset, limit: PAGE_SIZE },
    { keep: true },
  );
  const file = useView("tournament-entry", paying === null ? null : { tournament, entry: paying }).data;
  // A league lists each player once, so with re-entries its rows run ahead of these.
  const scored = useView(
    "league-night",
    finished && board.league ? { league: board.league, tournament, offset: Math.max(offset - PAGE_SIZE, 0) } : null,
  ).data;
  const pointsColumn = {
    header: "Points",
    numeric: true,
    cell: ({ player, place }: Schema<"EntryRow">) => {
      const score = scored?.rows.find((row) => row.player === player && row.place === place);
      return (
        score &&
        (score.exact_points || score.showed_league_id ? points(score.exact_points) : <Badge>No league ID</Badge>)
      );
    },
  };
  const hasPrizes = board.prizes.length > 0 || board.pool_cents > 0 || takings.bounties_cents > 0;
  const prizeColumns = [
    {
      header: "Prize",
      numeric: true,
      cell: (row: Schema<"EntryRow">) => (
        <span className="wraps">
          {[prizeInWords(row), row.bounty_cents > 0 && `${money(row.bounty_cents)} in bounties`]
            .filter(Boolean)
            .join(" + ")}
        </span>
      ),
    },
    {
      header: "Paid",
      hideHeader: true,
      numeric: true,
      cell: (row: Schema<"EntryRow">) =>
        row.is_owed ? (
          <Button size="small" variant="primary" aria-label={`Pay ${row.name}`} onClick={() => setPaying(row.entry)}>
            Pay
          </Button>
        ) : (
          row.is_paid && <Badge tone="good">{row.won_seat ? "Has the ticket" : "Paid"}</Badge>
        ),
    },
  ];
  return (
    <Panel
      title="Finishing order"
      actions={finished && board.league && <Link href={`/leagues/${board.league}`}>League standings</Link>}
    >
      {scored?.problem && <Notice tone="bad">{scored.problem} Mend it under League standings.</Notice>}
      <Loaded view={results}>
        {({ rows, total }) => (
          <>
            {total > 0 && prizes_wait && <p className="muted small">Places can still change. {prizes_wait}</p>}
            <DataTable
              label="Finishing order"
              rows={rows}
              rowKey={(row) => row.entry}
              empty={
                <Empty icon="trophy" title={board.phase === "cancelled" ? "Nobody was placed" : "Nobody is out yet"} />
              }
              columns={[
                { header: "Place", cell: placeInWords },
                { header: "Player", cell: (row) => <EntryLink {...row} /> },
                ...(scored && !scored.problem ? [pointsColumn] : []),
                ...(hasPrizes ? prizeColumns : []),
              ]}
            />
            <Pager offset={offset} pageSize={PAGE_SIZE} total={total} onChange={setOffset} />
          </>
        )}
      </Loaded>
      {file && <Pay file={file} onClose={() => setPaying(null)} />}
    </Panel>
  );
}
