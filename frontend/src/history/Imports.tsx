import { useState } from "react";
import { Link } from "wouter";

import { useView } from "../api";
import { Button, chips, CorrectionDialog, DataTable, date, dateTime, LinkButton, Pager, Panel } from "../kit";

/** Each import that still stands. */
export function Imports() {
  const imports = useView("imported-tournaments", {}).data?.imports ?? [];
  const [batch, setBatch] = useState<string | null>(null);
  return (
    <>
      {imports.length > 0 && (
        <Panel title="Imports so far">
          <DataTable
            label="Imports so far"
            rows={imports}
            pageSize={10}
            columns={[
              { header: "When", cell: (row) => dateTime(row.imported_at_ms) },
              { header: "By", wideOnly: true, cell: (row) => row.imported_by },
              { header: "Tournaments", numeric: true, cell: (row) => chips(row.nights) },
              { header: "First played", wideOnly: true, cell: (row) => date(row.first_played_ms) },
              { header: "Last played", wideOnly: true, cell: (row) => date(row.last_played_ms) },
              {
                header: "Withdraw",
                hideHeader: true,
                numeric: true,
                cell: (row) => (
                  <Button size="small" onClick={() => setBatch(row.batch)}>
                    Withdraw
                  </Button>
                ),
              },
            ]}
          />
        </Panel>
      )}
      {batch && <Withdraw batch={batch} onClose={() => setBatch(null)} />}
    </>
  );
}

export function Withdraw({ batch, only, onClose }: { batch: string; only?: string; onClose: () => void }) {
  return (
    <CorrectionDialog
      title={only ? "Withdraw this tournament" : "Withdraw this import"}
      submit="Withdraw it"
      danger
      command={(reason) => ({ type: "history.withdraw", batch, only, reason })}
      onClose={onClose}
    >
      <p>The players and leagues that it added stay. You can import the files again, and match players anew.</p>
    </CorrectionDialog>
  );
}

/** For the floor's list of tournaments. */
export function ImportedTournaments() {
  const [offset, setOffset] = useState(0);
  const list = useView("imported-tournaments", { offset }, { keep: true }).data;
  if (!list?.total) return null;
  return (
    <Panel
      title="Imported"
      actions={
        <LinkButton size="small" href="/history">
          Import more
        </LinkButton>
      }
    >
      <DataTable
        label="Imported tournaments"
        rows={list.nights}
        columns={[
          { header: "Tournament", cell: (row) => <Link href={`/history/${row.tournament}`}>{row.name}</Link> },
          { header: "When", cell: (row) => date(row.played_at_ms) },
          { header: "Entries", numeric: true, wideOnly: true, cell: (row) => chips(row.entries) },
          { header: "Winner", wideOnly: true, cell: (row) => row.winner },
        ]}
      />
      <Pager offset={offset} pageSize={list.page_size} total={list.total} onChange={setOffset} />
    </Panel>
  );
}
