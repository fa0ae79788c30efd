import { useState } from "react";

import { send } from "../api";
import { usePayment } from "../desk/usePayment";
import { sendOrAsk } from "../director/asking";
import { AmountInput, Checkbox, FormDialog, money, Notice, ReasonDialog, toast } from "../kit";
import { asksAmounts, holdsKill, range, type SitterProps, usesDrawer } from "./words";

export function TopUpDialog({ table, sitter, onClose }: SitterProps) {
  const [amount, setAmount] = useState<number | null>(null);
  // As it stood when the dialog opened, so that chips just sold by the dealer are not sold again.
  const [after_buy_ins] = useState(sitter.buy_ins);
  const { least_cents, most_cents } = sitter.top_up;
  const payment = usePayment(amount ?? 0);
  const who = { table: table.table, player: sitter.player };
  return (
    <FormDialog
      title={`Top up ${sitter.name}`}
      submit={!amount ? "Top up" : usesDrawer(table) ? `Take ${money(amount)}` : `Add ${money(amount)}`}
      disabled={!amount || !payment.ready}
      onSubmit={() =>
        sendOrAsk({ type: "cash.top_up", ...who, amount_cents: amount ?? 0, after_buy_ins, ...payment.terms })
      }
      onClose={onClose}
    >
      <AmountInput
        unit="cents"
        label="Amount"
        hint={most_cents === 0 ? "Already at the maximum." : range(least_cents, most_cents)}
        value={amount}
        onChange={setAmount}
      />
      {usesDrawer(table) && payment.field}
    </FormDialog>
  );
}

function useCount({ table, sitter }: SitterProps) {
  const [amount, setAmount] = useState(table.tapped || !asksAmounts(table) ? sitter.stack_cents : null);
  return {
    amount,
    leaving: { table: table.table, player: sitter.player, amount_cents: amount ?? 0 },
    countField: asksAmounts(table) && (
      <>
        <AmountInput
          unit="cents"
          label="Chips counted"
          hint={table.tapped ? `${money(sitter.stack_cents)} on record` : "Hands are not tapped here, so count them."}
          value={amount}
          onChange={setAmount}
        />
        {holdsKill(sitter) && (
          <Notice tone="warn">They owe a kill, and can play no other game until they post it.</Notice>
        )}
      </>
    ),
  };
}

export function CashOutDialog(props: SitterProps) {
  const { amount, leaving, countField } = useCount(props);
  const payment = usePayment(amount ?? 0);
  async function submit() {
    await sendOrAsk({ type: "cash.cash_out", ...leaving, ...payment.terms });
    if (asksAmounts(props.table)) toast(`${props.sitter.name} cashed out ${money(leaving.amount_cents)}.`);
  }
  if (!asksAmounts(props.table)) {
    return (
      <FormDialog
        title={`${props.sitter.name} leaves`}
        submit="Free the seat"
        onSubmit={submit}
        onClose={props.onClose}
      >
        <p>Their clock stops, and the seat is open.</p>
      </FormDialog>
    );
  }
  return (
    <FormDialog
      title={`Cash out ${props.sitter.name}`}
      submit={
        amount === null ? "Cash out" : usesDrawer(props.table) ? `Pay ${money(amount)}` : `Leaves with ${money(amount)}`
      }
      disabled={amount === null || !payment.ready}
      onSubmit={submit}
      onClose={props.onClose}
    >
      {countField}
      {usesDrawer(props.table) && payment.field}
    </FormDialog>
  );
}

export function PickUpDialog(props: SitterProps) {
  const { amount, leaving, countField } = useCount(props);
  return (
    <ReasonDialog
      title={`Pick up ${props.sitter.name}`}
      submit="Pick up"
      danger
      disabled={amount === null}
      reasons={["Missed too many blinds", "Away too long"]}
      onSubmit={(reason) => sendOrAsk({ type: "cash.pick_up", ...leaving, reason })}
      onClose={props.onClose}
    >
      <p>
        {usesDrawer(props.table)
          ? "The seat is freed. Take the money from the drawer and keep it at the desk in their name."
          : "The seat is freed. Keep their chips at the desk in their name."}
      </p>
      {countField}
    </ReasonDialog>
  );
}

export function DuesDialog({ table, sitter, onClose }: SitterProps) {
  const { player, name, dues, kill } = sitter;
  const [owed, setOwed] = useState({
    big_blind: !!dues.big,
    small_blind: !!dues.small,
    leg_up: !!kill.leg_up,
    kill: holdsKill(sitter),
  });
  const box = (key: keyof typeof owed, label: string) => (
    <Checkbox label={label} checked={owed[key]} onChange={(checked) => setOwed({ ...owed, [key]: checked })} />
  );
  return (
    <ReasonDialog
      title={`What ${name} owes`}
      submit="Correct it"
      onSubmit={(reason) => send({ type: "cash.correct_dues", table: table.table, player, ...owed, reason })}
      onClose={onClose}
    >
      {box("big_blind", "Owes the big blind")}
      {box("small_blind", "Owes the small blind")}
      {table.spread.kill !== "none" && box("leg_up", "Has a leg up")}
      {table.spread.kill !== "none" && box("kill", "Has the kill")}
    </ReasonDialog>
  );
}
