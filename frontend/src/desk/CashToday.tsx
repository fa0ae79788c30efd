import { type Schema, useView } from "../api";
import { Do } from "../director/asking";
import { Badge, DataTable, money, Notice, Panel } from "../kit";

type Row = Schema<"PlayersCash">;

const SHOWN_AT_ONCE = 3;

const wantsId = (row: Row) => row.reached && !row.id_seen;

function SeeId({ row }: { row: Row }) {
  return (
    <Do size="small" command={{ type: "safeguards.see_id", player: row.player }}>
      I have seen their ID
    </Do>
  );
}

/** Players who reached a threshold where nobody could be asked, such as at a dealer's tablet. */
export default function IdWanted() {
  const rows = useView("cash-today", {}).data?.filter(wantsId) ?? [];
  return rows.slice(0, SHOWN_AT_ONCE).map((row) => (
    <Notice key={row.player} tone="warn" action={<SeeId row={row} />}>
      Ask {row.name} for ID: their cash today is {money(row.in_cents)} in and {money(row.out_cents)} out.
    </Notice>
  ));
}

export function CashToday() {
  const rows = useView("cash-today", {}).data;
  if (!rows?.length) return null;
  return (
    <Panel title="Today's cash, by player">
      <DataTable
        label="Today's cash, by player"
        rows={rows}
        pageSize={10}
        columns={[
          { header: "Player", cell: (row) => row.name },
          { header: "Cash in", numeric: true, cell: (row) => money(row.in_cents) },
          { header: "Cash out", numeric: true, cell: (row) => money(row.out_cents) },
          {
            header: "ID",
            numeric: true,
            cell: (row) => (wantsId(row) ? <SeeId row={row} /> : row.id_seen && <Badge tone="good">Seen</Badge>),
          },
        ]}
      />
    </Panel>
  );
}
