import { useState } from "react";

import { type Schema, useView } from "../../api";
import { EnterDialog } from "../../desk/EnterDialog";
import { Do } from "../../director/asking";
import { useNight } from "../../director/night";
import { Button, DataTable, dateTime, Panel } from "../../kit";

/** Those who reserved from a phone and have yet to pay. It shows only while there are any. */
export function Reserved() {
  const { tournament, board } = useNight();
  const rows = useView("reservations", { tournament }).data ?? [];
  const [paying, setPaying] = useState<Schema<"ReservedPlace"> | null>(null);
  const actions = (row: Schema<"ReservedPlace">) => (
    <div className="row end">
      <Do size="small" variant="quiet" command={{ type: "phone.give_up_place", tournament, player: row.player }}>
        Release
      </Do>
      <Button size="small" onClick={() => setPaying(row)}>
        Enter
      </Button>
    </div>
  );
  return (
    <>
      {rows.length > 0 && (
        <Panel title="Reserved places">
          {board.phase !== "registering" && <p className="muted">Play has begun, so these are no longer held.</p>}
          <DataTable
            label="Reserved places"
            rows={rows}
            rowKey={(row) => `${row.player}/${row.at_ms}`}
            pageSize={10}
            columns={[
              { header: "Player", cell: (row) => row.name },
              { header: "Reserved", wideOnly: true, cell: (row) => dateTime(row.at_ms) },
              { header: "Actions", hideHeader: true, numeric: true, cell: actions },
            ]}
          />
        </Panel>
      )}
      {paying && <EnterDialog player={{ ...paying, id: paying.player }} onClose={() => setPaying(null)} />}
    </>
  );
}
