import { useState } from "react";

import { type Schema, send } from "../../api";
import { type Closes, useNight } from "../../director/night";
import { AmountInput, FormDialog, Select, TextInput } from "../../kit";
import { usePayment } from "../usePayment";

type Kind = Schema<"Gift">["kind"];

export const GIFTS: Record<Kind, { label: string; name: string }> = {
  donation: { label: "Donation", name: "Donor" },
  sponsorship: { label: "Sponsorship", name: "Sponsor" },
  auction: { label: "Auction", name: "Lot" },
  raffle: { label: "Raffle", name: "Name of the raffle" },
};

const KINDS = (Object.keys(GIFTS) as Kind[]).map((value) => ({ value, label: GIFTS[value].label }));

export function GiftDialog({ onClose }: Closes) {
  const { tournament } = useNight();
  const [kind, setKind] = useState<Kind>("donation");
  const [name, setName] = useState("");
  const [cents, setCents] = useState<number | null>(null);
  const [seats, setSeats] = useState<number | null>(null);
  const payment = usePayment(cents ?? 0);
  const gift = { kind, name: name.trim(), amount_cents: cents ?? 0, seats: seats ?? 0, ...payment.terms };
  return (
    <FormDialog
      title="Record a gift"
      submit="Record"
      disabled={!gift.name || cents === null || !payment.ready}
      onSubmit={() => send({ type: "charity.record_gift", tournament, ...gift })}
      onClose={onClose}
    >
      <Select label="What" options={KINDS} value={kind} onChange={setKind} />
      <TextInput label={GIFTS[kind].name} maxLength={100} value={name} onChange={setName} />
      <div className="payment-part">
        <AmountInput unit="cents" label="Amount" value={cents} onChange={setCents} />
        {kind === "sponsorship" && (
          <AmountInput
            unit="chips"
            label="Seats that it pays for"
            placeholder="None"
            value={seats}
            onChange={setSeats}
          />
        )}
      </div>
      {payment.field}
    </FormDialog>
  );
}
