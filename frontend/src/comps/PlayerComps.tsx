import { useState } from "react";

import { type Schema, send, useView } from "../api";
import {
  AmountInput,
  Badge,
  Button,
  CorrectionDialog,
  DataTable,
  dateTime,
  Facts,
  FLOOR,
  FormDialog,
  money,
  Panel,
  printSheet,
  ReasonDialog,
  Sheet,
  Stat,
  TextInput,
  useHasRole,
} from "../kit";

type Slip = Schema<"CompSlip">;

function printSlip(name: string, slip: Slip, balanceCents?: number) {
  printSheet(
    <Sheet slip title={`Comp slip ${slip.number}`} subtitle={dateTime(slip.at_ms)} signatures={[name]}>
      <p className="receipt-seat">{money(-slip.cents)}</p>
      <Facts
        facts={[
          ["Player", name],
          ["For", slip.note],
          ["Issued by", slip.by],
          ["Comps left", balanceCents !== undefined && money(balanceCents)],
        ]}
      />
      {balanceCents === undefined && <p>This is a copy.</p>}
    </Sheet>,
  );
}

export function PlayerComps({ player }: { player: string }) {
  const { data } = useView("player-comps", { player });
  const floor = useHasRole(FLOOR);
  const [asking, ask] = useState<"spend" | "give" | Slip | null>(null);
  const [cents, setCents] = useState<number | null>(null);
  const [purpose, setPurpose] = useState("");
  if (!data) return null;
  const { name, balance, slips } = data;
  const close = () => {
    ask(null);
    setCents(null);
  };
  const amount = <AmountInput unit="cents" label="Amount" value={cents} onChange={setCents} />;
  const buttons = (slip: Slip) =>
    slip.voided_ms ? (
      <Badge tone="warn">Void</Badge>
    ) : (
      <div className="row end">
        {slip.cents < 0 && (
          <Button size="small" onClick={() => printSlip(name, slip)}>
            Print a copy
          </Button>
        )}
        {floor && (
          <Button size="small" onClick={() => ask(slip)}>
            Void
          </Button>
        )}
      </div>
    );
  async function spend() {
    const { answer } = await send({ type: "comps.spend", player, amount_cents: cents!, purpose: purpose.trim() });
    if (answer) printSlip(name, answer.slip, answer.balance_cents);
  }
  return (
    <Panel
      title="Comps"
      actions={
        <>
          {floor && <Button onClick={() => ask("give")}>Give comps</Button>}
          <Button variant="primary" disabled={balance.balance_cents <= 0} onClick={() => ask("spend")}>
            Spend comps
          </Button>
        </>
      }
    >
      <Stat
        label="Balance"
        value={money(balance.balance_cents)}
        hint={
          balance.expires_ms && `${money(balance.expiring_cents)} of it expires on ${dateTime(balance.expires_ms)}.`
        }
      />
      <Facts
        facts={[
          ["Earned and given", money(balance.earned_cents)],
          ["Spent", money(balance.spent_cents)],
          ["Expired", balance.expired_cents > 0 && money(balance.expired_cents)],
        ]}
      />
      {slips.length > 0 && (
        <DataTable
          label="Comp slips"
          rows={slips}
          pageSize={10}
          columns={[
            { header: "Slip", cell: (slip) => slip.number },
            { header: "When", cell: (slip) => dateTime(slip.at_ms) },
            { header: "For", cell: (slip) => slip.note },
            { header: "By", wideOnly: true, cell: (slip) => slip.by },
            { header: "Amount", numeric: true, cell: (slip) => money(slip.cents) },
            { header: "Actions", hideHeader: true, numeric: true, cell: buttons },
          ]}
        />
      )}
      {asking === "spend" && (
        <FormDialog
          title={`Spend ${name}'s comps`}
          submit="Spend and print"
          disabled={!cents || !purpose.trim()}
          onSubmit={spend}
          onClose={close}
        >
          <p>They have {money(balance.balance_cents)}.</p>
          {amount}
          <TextInput
            label="For"
            hint="The slip shows it: Restaurant, Hotel."
            maxLength={100}
            value={purpose}
            onChange={setPurpose}
          />
        </FormDialog>
      )}
      {asking === "give" && (
        <ReasonDialog
          title={`Give ${name} comps`}
          submit="Give"
          disabled={!cents}
          onSubmit={(reason) => send({ type: "comps.give", player, amount_cents: cents!, reason })}
          onClose={close}
        >
          {amount}
        </ReasonDialog>
      )}
      {asking && typeof asking === "object" && (
        <CorrectionDialog
          title={`Void slip ${asking.number}`}
          submit="Void it"
          danger
          reasons={["Wrong amount", "Wrong player", "Not used"]}
          command={(reason) => ({ type: "comps.void", player, slip: asking.number, reason })}
          onClose={close}
        />
      )}
    </Panel>
  );
}
