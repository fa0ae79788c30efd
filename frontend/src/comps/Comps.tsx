import { useState } from "react";
import { Link, useLocation } from "wouter";

import { send, useView } from "../api";
import {
  AmountInput,
  Button,
  chips,
  DataTable,
  FormDialog,
  Loaded,
  money,
  OWNER,
  Page,
  Pager,
  Panel,
  Stat,
  useHasRole,
} from "../kit";
import { PlayerPicker } from "../players/PlayerPicker";
import { Freerolls } from "./Freerolls";

export default function Comps() {
  const [offset, setOffset] = useState(0);
  const [expiry, setExpiry] = useState<{ days: number | null } | null>(null);
  const [, navigate] = useLocation();
  const owner = useHasRole(OWNER);
  const view = useView("comps", { offset }, { keep: true });
  return (
    <Page title="Comps" back={{ href: "/cash/time", label: "Time and comps" }}>
      <Loaded view={view}>
        {(comps) => (
          <Panel
            title="Balances"
            actions={owner && <Button onClick={() => setExpiry({ days: comps.expiry_days })}>Set the expiry</Button>}
          >
            <div className="row spread">
              <Stat label="Earned and given" value={money(comps.earned_cents)} />
              <Stat label="Spent" value={money(comps.spent_cents)} />
              <Stat label="Expired" value={money(comps.expired_cents)} />
              <Stat label="Still owed" value={money(comps.balance_cents)} />
              <Stat label="Days until they expire" value={comps.expiry_days ? chips(comps.expiry_days) : "No limit"} />
            </div>
            <PlayerPicker onFileOnly label="Find a player" onPick={({ id }) => navigate(`/cash/players/${id}`)} />
            <DataTable
              label="Balances"
              rows={comps.holders}
              empty={<p className="muted">Nobody has earned comps yet. A house's rules say what an hour earns.</p>}
              columns={[
                { header: "Player", cell: ({ player, name }) => <Link href={`/cash/players/${player}`}>{name}</Link> },
                { header: "Spent", numeric: true, cell: ({ balance }) => money(balance.spent_cents) },
                { header: "Expired", numeric: true, cell: ({ balance }) => money(balance.expired_cents) },
                { header: "Balance", numeric: true, cell: ({ balance }) => money(balance.balance_cents) },
              ]}
            />
            <Pager offset={offset} pageSize={comps.page_size} total={comps.total} onChange={setOffset} />
          </Panel>
        )}
      </Loaded>
      <Freerolls />
      {expiry && (
        <FormDialog
          title="When comps expire"
          submit="Save"
          onSubmit={() => send({ type: "comps.set_expiry", days: expiry.days || null })}
          onClose={() => setExpiry(null)}
        >
          <AmountInput
            unit="chips"
            label="Days"
            hint="Leave it empty for never."
            value={expiry.days}
            onChange={(days) => setExpiry({ days })}
          />
          <p>This holds for sessions that begin from now on. Comps already earned keep their own expiry.</p>
        </FormDialog>
      )}
    </Page>
  );
}
