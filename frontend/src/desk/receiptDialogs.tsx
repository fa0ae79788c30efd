import { useState } from "react";

import type { Schema } from "../api";
import { EntryPicker } from "../director/entry/EntryPicker";
import { type Closes, useNight } from "../director/night";
import { offerCents } from "../director/setup/summary";
import { ITEMS } from "../director/words";
import { AmountInput, Checkbox, CorrectionDialog, Select, time } from "../kit";
import { handedCents, paidInWords, usePayment } from "./usePayment";

type Row = Schema<"EntryRow">;
type SaleProps = Closes & { row: Row; sale: Schema<"SaleShown"> };
type SlipProps = Closes & { row: Row; payout: Schema<"PrizePayout"> };

const EXTRAS = ["rebuy", "add_on", "bonus"] as const;

export function VoidSale({ row: { entry, name }, sale: { receipt, item, bust_at_ms }, onClose }: SaleProps) {
  const { tournament } = useNight();
  const [played_on, setPlayedOn] = useState(false);
  return (
    <CorrectionDialog
      title={`Void receipt ${receipt}`}
      submit="Void"
      danger
      reasons={["Entered by mistake", "Wrong player", "Payment failed"]}
      command={(reason) => ({ type: "tournament.void_sale", tournament, entry, receipt, reason, played_on })}
      onClose={onClose}
    >
      {item !== "entry" && (
        <Checkbox
          label={`${name} played on, and keeps what it bought`}
          hint={!played_on && bust_at_ms !== null && `Otherwise they are out as at their bust at ${time(bust_at_ms)}.`}
          checked={played_on}
          onChange={setPlayedOn}
        />
      )}
    </CorrectionDialog>
  );
}

export function CorrectSale({ row: { entry }, sale, onClose }: SaleProps) {
  const { tournament } = useNight();
  const [amount_cents, setCents] = useState<number | null>(sale.amount_cents);
  const payment = usePayment(amount_cents ?? 0, { was: sale });
  const [moved, setMoved] = useState(false);
  const [buyer, setBuyer] = useState<Row | null>(null);
  const to_entry = moved ? buyer?.entry : null;
  const changed = amount_cents !== sale.amount_cents || paidInWords(payment.terms) !== paidInWords(sale) || moved;
  const ready = changed && payment.ready && amount_cents !== null && to_entry !== undefined;
  const terms = { receipt: sale.receipt, amount_cents, ...payment.terms, to_entry };
  return (
    <CorrectionDialog
      title={`Correct receipt ${sale.receipt}`}
      submit="Correct"
      reasons={["Keyed wrongly"]}
      command={(reason) => (ready ? { type: "tournament.correct_sale", tournament, entry, ...terms, reason } : null)}
      onClose={onClose}
    >
      <AmountInput unit="cents" label="Really paid" value={amount_cents} onChange={setCents} />
      {payment.field}
      {EXTRAS.some((item) => item === sale.item) && (
        <Checkbox label="It was another player's" checked={moved} onChange={setMoved} />
      )}
      {moved && <EntryPicker label="Whose" show="all" except={entry} value={buyer} onChange={setBuyer} />}
    </CorrectionDialog>
  );
}

export function MissedSale({ file, onClose }: Closes & { file: Schema<"EntryFile"> }) {
  const { tournament, setup } = useNight();
  const [{ row, sales }] = useState(file);
  const offered = EXTRAS.filter((item) => setup[item]?.limit);
  const [item, setItem] = useState(offered[0]!);
  const payment = usePayment(offerCents(setup[item]));
  const terms = { item, ...payment.terms, number: sales.filter((sale) => sale.item === item).length + 1 };
  return (
    <CorrectionDialog
      title={`A sale to ${row.name} that was never keyed`}
      submit="Record it"
      reasons={["Found at the count"]}
      command={(reason) =>
        payment.ready ? { type: "tournament.record_missed_sale", tournament, entry: row.entry, ...terms, reason } : null
      }
      onClose={onClose}
    >
      <Select
        label="What"
        options={offered.map((value) => ({ value, label: ITEMS[value] }))}
        value={item}
        onChange={setItem}
      />
      {payment.field}
    </CorrectionDialog>
  );
}

export function CorrectSlip({ row: { entry }, payout, onClose }: SlipProps) {
  const { tournament } = useNight();
  const payment = usePayment(handedCents(payout), { label: "Really paid by", was: payout });
  const terms = { slip: payout.slip, ...payment.terms };
  return (
    <CorrectionDialog
      title={`Correct slip ${payout.slip}`}
      submit="Correct"
      reasons={["Keyed wrongly"]}
      command={(reason) =>
        !payment.ready || paidInWords(payment.terms) === paidInWords(payout)
          ? null
          : { type: "tournament.correct_payout", tournament, entry, ...terms, reason }
      }
      onClose={onClose}
    >
      {payment.field}
    </CorrectionDialog>
  );
}

export function TakeBackSlip({ row: { entry, name }, payout: { slip }, onClose }: SlipProps) {
  const { tournament } = useNight();
  return (
    <CorrectionDialog
      title={`Take back slip ${slip}`}
      submit="Take back"
      danger
      command={(reason) => ({ type: "tournament.take_back_prize", tournament, entry, slip, reason })}
      onClose={onClose}
    >
      <p>Do this once {name} has handed the prize back, or if it was never handed over.</p>
    </CorrectionDialog>
  );
}
