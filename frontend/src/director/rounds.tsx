import { useState } from "react";

import { type Schema, send } from "../api";
import { usePayment } from "../desk/usePayment";
import { AmountInput, counted, Dialog, FormDialog } from "../kit";
import { sendOrAsk } from "./asking";
import { EntryPicker } from "./entry/EntryPicker";
import { Menu } from "./Menu";
import { type Closes, useNight } from "./night";

export function Resume({ onClose }: Closes) {
  const { tournament } = useNight();
  return (
    <FormDialog
      title="Resume play"
      submit="Draw seats"
      onSubmit={() => send({ type: "tournament.resume", tournament })}
      onClose={onClose}
    >
      <p>Everyone draws a new seat for their bagged stack. The clock waits until you resume it.</p>
    </FormDialog>
  );
}

export function Championship({ onClose }: Closes) {
  const { tournament, board, setup, wild_cards } = useNight();
  const number = wild_cards.length + 1;
  const short = board.remaining < (setup.championship?.min_players ?? 0) && board.remaining < board.field;
  return (
    <Dialog title="Championship round" onClose={onClose}>
      <p>
        {counted(board.remaining, "player is", "players are")} in. The round takes at least{" "}
        {setup.championship?.min_players}: wild cards, drawn or sold among those who are out, make up the rest.
      </p>
      {wild_cards.length > 0 && <p role="status">Wild cards so far: {wild_cards.join(", ")}.</p>}
      <Menu
        items={[
          { label: "Draw a wild card", command: { type: "tournament.give_wild_card", tournament, number } },
          { label: "Sell one at auction", dialog: (onClose) => <Auction number={number} onClose={onClose} /> },
          {
            label: "Start the round",
            variant: short ? undefined : "primary",
            command: { type: "tournament.start_championship", tournament },
            onDone: onClose,
          },
        ]}
      />
    </Dialog>
  );
}

function Auction({ number, onClose }: Closes & { number: number }) {
  const { tournament } = useNight();
  const [buyer, setBuyer] = useState<Schema<"EntryRow"> | null>(null);
  const [auction_cents, setCents] = useState<number | null>(null);
  const payment = usePayment(auction_cents ?? 0);
  return (
    <FormDialog
      title="A seat sold at auction"
      submit="Record the sale"
      disabled={!buyer || auction_cents === null || !payment.ready}
      onSubmit={() =>
        sendOrAsk({
          type: "tournament.give_wild_card",
          tournament,
          number,
          entry: buyer!.entry,
          auction_cents,
          ...payment.terms,
        })
      }
      onClose={onClose}
    >
      <EntryPicker label="Buyer" show="out" value={buyer} onChange={setBuyer} />
      <AmountInput unit="cents" label="Winning bid" value={auction_cents} onChange={setCents} />
      {payment.field}
    </FormDialog>
  );
}
