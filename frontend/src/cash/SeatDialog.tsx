import { useState } from "react";

import { send, useView } from "../api";
import { AmountInput, Button, FormDialog, money, Notice, Select, time, toast } from "../kit";
import { useOverride } from "./useOverride";
import { type CashGame, range } from "./words";

export interface Arrival {
  id: string;
  name: string;
}

interface SeatProps {
  game: CashGame;
  player: Arrival;
  /** Where, if not by the house's choice. */
  at?: { table: string; seat: number };
  playsOver?: boolean;
  onClose: () => void;
}

export function SeatDialog({ game, player, at, playsOver, onClose }: SeatProps) {
  const { minimum_buy_in_cents: least, maximum_buy_in_cents: most, game: id } = game.line;
  const [amount, setAmount] = useState<number | null>(null);
  const [table, setTable] = useState(at?.table ?? "");
  const [seat, setSeat] = useState(at?.seat ?? 0);
  const { override, overrideField } = useOverride();
  const left = useView("cash-player", { player: player.id }).data?.must_return_with.find((quit) => quit.game === id);
  const choice = game.tables.find((each) => each.table === game.house_choice);
  const seats = (game.tables.find((each) => each.table === table) ?? choice)?.open_seats ?? [];
  const usual = [...new Set([Math.max(least, left?.amount_cents ?? 0), Math.max(most ?? 0, left?.amount_cents ?? 0)])];

  async function submit() {
    const buyIn = { player: player.id, amount_cents: amount ?? 0, override };
    if (playsOver) return send({ type: "cash.play_over", table, seat, ...buyIn });
    const { answer } = await send({ type: "cash.seat", game: id, table: table || null, seat: seat || null, ...buyIn });
    toast(`${player.name} sits at ${answer.table_name}, seat ${answer.seat}.`);
  }

  return (
    <FormDialog
      title={playsOver ? `${player.name} plays over seat ${seat}` : `Seat ${player.name}`}
      submit={amount ? `Take ${money(amount)} and seat` : "Seat"}
      disabled={!amount}
      onSubmit={submit}
      onClose={onClose}
    >
      {left && (
        <Notice tone="warn">
          Left with {money(left.amount_cents)}, and must bring it all back until {time(left.until_ms)}.
        </Notice>
      )}
      <AmountInput unit="cents" label="Buy-in" hint={range(least, most)} value={amount} onChange={setAmount} />
      <div className="row">
        {usual.filter(Boolean).map((cents) => (
          <Button key={cents} size="small" onClick={() => setAmount(cents)}>
            {money(cents)}
          </Button>
        ))}
      </div>
      {!at && (
        <div className="grid narrow">
          <Select
            label="Table"
            value={table}
            onChange={(id) => {
              setTable(id);
              setSeat(0);
            }}
            options={[
              { value: "", label: choice ? `${choice.name} (house's choice)` : "House's choice" },
              ...game.tables
                .filter((each) => each.open_seats.length && each !== choice)
                .map((each) => ({ value: each.table, label: each.name })),
            ]}
          />
          <SeatSelect seats={seats} value={seat} onChange={setSeat} />
        </div>
      )}
      {overrideField}
    </FormDialog>
  );
}

/** 0 stands for the first seat that is open, or the one that is held for the player. */
export function SeatSelect({ seats, ...select }: { seats: number[]; value: number; onChange: (seat: number) => void }) {
  const options = [{ value: 0, label: "Any seat" }, ...seats.map((seat) => ({ value: seat, label: `Seat ${seat}` }))];
  return <Select label="Seat" options={options} {...select} />;
}
