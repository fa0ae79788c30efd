import { useState } from "react";

import { request, type Schemas, useView } from "../api";
import { Badge, Button, chips, counted, DataTable, dateTime, Panel, ReasonDialog, toast } from "../kit";

type Import = Schemas["ImportListed"];

export function PastImports() {
  const imports = useView("player-imports", {}).data;
  const [chosen, choose] = useState<Import | null>(null);
  if (!imports?.length) return null;

  async function withdraw(reason: string) {
    const asked = { player_import: chosen?.id, reason };
    const { removed, kept } = await request<Schemas["ImportWithdrawal"]>(
      "POST",
      "/api/players/import-withdrawals/",
      asked,
    );
    toast(`${counted(removed, "player")} removed.${kept ? ` ${chips(kept)} kept, whose records are in use.` : ""}`);
  }

  const standing = (one: Import) => (
    <div className="row end">
      {one.withdrawn && <Badge>Withdrawn: {chips(one.removed)} removed</Badge>}
      {one.removed < one.added && (
        <Button size="small" aria-label={`Withdraw ${one.file_name}`} onClick={() => choose(one)}>
          {one.withdrawn ? "Withdraw the rest" : "Withdraw"}
        </Button>
      )}
    </div>
  );
  return (
    <Panel title="Latest imports">
      <DataTable
        label="Latest imports"
        rows={imports}
        rowKey={(one) => one.id}
        columns={[
          { header: "File", cell: (one) => one.file_name },
          { header: "When", cell: (one) => dateTime(one.at_ms), wideOnly: true },
          { header: "By", cell: (one) => one.by, wideOnly: true },
          { header: "Added", cell: (one) => chips(one.added), numeric: true },
          { header: "Updated", cell: (one) => chips(one.updated), numeric: true, wideOnly: true },
          { header: "Actions", cell: standing, numeric: true, hideHeader: true },
        ]}
      />
      {chosen && (
        <ReasonDialog
          title={`Withdraw ${chosen.file_name}?`}
          submit="Withdraw"
          danger
          reasons={["The wrong file", "Imported twice"]}
          onSubmit={withdraw}
          onClose={() => choose(null)}
        >
          <p>
            This removes the {counted(chosen.added - chosen.removed, "player")} that it added, with their details.
            Anyone who has since been in a game, been banned or been merged stays, and so do changes to players who were
            already here.
          </p>
        </ReasonDialog>
      )}
    </Panel>
  );
}
