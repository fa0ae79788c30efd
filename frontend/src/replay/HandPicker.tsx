import { useState } from "react";
import { Link } from "wouter";

import { type Schema, useView } from "../api";
import { spellerOf } from "../felt/words";
import { Badge, counted, DataTable, Dialog, Loaded, Pager, time } from "../kit";

const HANDS_A_PAGE = 25;
const STATES = { under_way: "Under way", held: "Pot held", void: "Void", withdrawn: "Start undone", settled: "" };

function Outcome({ hand }: { hand: Schema<"HandLine"> }) {
  return (
    <span className="row">
      {hand.winners.join(", ")}
      {STATES[hand.state] && <Badge tone="info">{STATES[hand.state]}</Badge>}
      {hand.in_part && <Badge tone="warn">Not all recorded</Badge>}
      {hand.side_pots > 0 && <Badge>{counted(hand.side_pots, "side pot")}</Badge>}
      {hand.busts.length > 0 && <Badge>{counted(hand.busts.length, "bust")}</Badge>}
      {hand.rulings > 0 && <Badge tone="warn">{counted(hand.rulings, "ruling")}</Badge>}
    </span>
  );
}

export function HandPicker({ table, onClose }: { table: string; onClose: () => void }) {
  const [offset, setOffset] = useState(0);
  const view = useView("table-hands", { table, offset, limit: HANDS_A_PAGE }, { keep: true });
  return (
    <Dialog wide title="All hands" onClose={onClose}>
      <Loaded view={view}>
        {({ hands, total, unit }) => (
          <>
            <DataTable
              label="Hands"
              rows={hands}
              rowKey={(hand) => hand.number}
              columns={[
                {
                  header: "Hand",
                  cell: ({ number }) => (
                    <Link href={`/replay/${table}/${number}`} onClick={onClose}>
                      Hand&nbsp;{number}
                    </Link>
                  ),
                },
                { header: "Time", wideOnly: true, cell: (hand) => time(hand.started_at_ms) },
                { header: "Pot", numeric: true, cell: (hand) => hand.pot > 0 && spellerOf(unit)(hand.pot) },
                { header: "Won by", cell: (hand) => <Outcome hand={hand} /> },
              ]}
            />
            <Pager {...{ offset, total }} pageSize={HANDS_A_PAGE} onChange={setOffset} />
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
