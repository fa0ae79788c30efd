import { useState } from "react";

import type { Schema } from "../api";
import { sendOrAsk } from "../director/asking";
import { useNight } from "../director/night";
import { ITEMS } from "../director/words";
import { Checkbox, chips, Facts, FormDialog, money, ordinal } from "../kit";
import { PlayerPicker } from "../players/PlayerPicker";

import { printReceipt } from "./papers";
import { printsReceipts } from "./printing";
import { paidInWords, usePayment } from "./usePayment";

type Row = Schema<"EntryRow">;
type File = Schema<"EntryFile">;
type Closes = { onClose: () => void };

export function Buy({ row, onClose, ...props }: Closes & { row: Row; offer: Schema<"ChipsOnOffer"> }) {
  const night = useNight();
  // As it stood when this opened: if the dealer sells it meanwhile, this one is refused and not charged again.
  const [{ item, number, amount_cents: cents, chips: stack }] = useState(props.offer);
  const payment = usePayment(cents);

  async function buy() {
    await sendOrAsk({
      type: "tournament.buy",
      tournament: night.tournament,
      entry: row.entry,
      item,
      number,
      ...payment.terms,
    });
    if (printsReceipts()) printReceipt(night, row.entry);
  }

  return (
    <FormDialog
      title={`${ITEMS[item]} for ${row.name}`}
      submit={cents ? `Take ${money(cents)}` : "Give the chips"}
      disabled={!payment.ready}
      onSubmit={buy}
      onClose={onClose}
    >
      <p>
        Their {ordinal(number)}: {chips(stack)} chips.
      </p>
      {cents > 0 && payment.field}
    </FormDialog>
  );
}

export function Refund({ file, onClose }: Closes & { file: File }) {
  const { tournament } = useNight();
  const [{ row, sales }] = useState(file);
  const paid = sales.filter((sale) => sale.amount_cents);
  return (
    <FormDialog
      title={`${paid.length ? "Refund" : "Withdraw"} ${row.name}`}
      submit={paid.length ? `Refund ${money(paid.reduce((sum, sale) => sum + sale.amount_cents, 0))}` : "Withdraw"}
      danger
      onSubmit={() => sendOrAsk({ type: "tournament.refund", tournament, entry: row.entry })}
      onClose={onClose}
    >
      <p>They leave the tournament with no place{paid.length > 0 && ", and the money goes back the way it came"}.</p>
      <Facts
        facts={paid.map((sale) => [
          ITEMS[sale.item],
          `${money(sale.amount_cents)}, ${paidInWords(sale)}${sale.paid_by ? `, paid by ${sale.paid_by}` : ""}`,
        ])}
      />
    </FormDialog>
  );
}

export function Transfer({ row, onClose }: Closes & { row: Row }) {
  const { tournament, rules } = useNight();
  const [to, setTo] = useState<{ id: string; name: string } | null>(null);
  const [signed, setSigned] = useState(false);
  return (
    <FormDialog
      title={`Transfer entry ${row.entry}`}
      submit="Transfer"
      disabled={!to || !signed}
      onSubmit={() => sendOrAsk({ type: "tournament.transfer", tournament, entry: row.entry, player: to!.id, signed })}
      onClose={onClose}
    >
      <PlayerPicker label="To" minimumAge={rules.minimum_age} onPick={setTo} />
      {to && (
        <Checkbox
          label={`${row.name} and ${to.name} have both signed the ticket`}
          checked={signed}
          onChange={setSigned}
        />
      )}
    </FormDialog>
  );
}
