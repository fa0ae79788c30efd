import { useState } from "react";

import { type CommandOf, send } from "../api";
import { sendOrAsk } from "../director/asking";
import { AmountInput, FLOOR, FormDialog, Select, toast, useHasRole } from "../kit";
import { SeatSelect } from "./SeatDialog";
import { asksAmounts, type CashGame, seatsToChangeTo, type SitterProps } from "./words";

type Why = CommandOf<"cash.move">["why"];

interface MoveProps {
  game: CashGame;
  table: string;
  player: string;
  name: string;
  to?: string | null;
  why?: Why;
  onClose: () => void;
}

export function MoveDialog({ game, table, player, name, onClose, ...asked }: MoveProps) {
  const others = game.tables.filter((each) => each.table !== table);
  const [to, setTo] = useState(asked.to ?? others.find((each) => each.open_seats.length)?.table ?? null);
  const [seat, setSeat] = useState(0);
  const [why, setWhy] = useState<Why>(asked.why ?? "table_change");
  const [counted, setCounted] = useState<number | null>(null);
  const [topUp, setTopUp] = useState<number | null>(null);
  const from = game.tables.find((each) => each.table === table);

  async function submit() {
    const chips = { counted_cents: counted, top_up_cents: topUp ?? 0 };
    const where = { to_table: to ?? "", seat: seat || null };
    const { answer } = await sendOrAsk({ type: "cash.move", table, player, why, ...where, ...chips });
    toast(`${name} moves to ${answer.table_name}, seat ${answer.seat}.`);
  }

  return (
    <FormDialog title={`Move ${name}`} submit="Move" onSubmit={submit} onClose={onClose}>
      <div className="grid narrow">
        <Select
          required
          label="To"
          value={to}
          onChange={setTo}
          options={others.map((each) => ({
            value: each.table,
            label: `${each.name} (${each.open_seats.length} open)`,
          }))}
        />
        <SeatSelect
          seats={others.find((each) => each.table === to)?.open_seats ?? []}
          value={seat}
          onChange={setSeat}
        />
      </div>
      <Select<Why>
        label="Why"
        value={why}
        onChange={setWhy}
        options={[
          { value: "table_change", label: "The player asked" },
          { value: "must_move", label: "Must-move", disabled: !from?.must_move },
          { value: "floor", label: "The floor's decision", disabled: !useHasRole(FLOOR) },
        ]}
      />
      {asksAmounts(game) && !from?.tapped && (
        <AmountInput required unit="cents" label="Chips counted" value={counted} onChange={setCounted} />
      )}
      {asksAmounts(game) && (
        <AmountInput
          unit="cents"
          label="Chips bought on the way"
          placeholder="None"
          value={topUp}
          onChange={setTopUp}
        />
      )}
    </FormDialog>
  );
}

export function ChangeSeatDialog({ table, sitter: { player, name }, onClose }: SitterProps) {
  const [seat, setSeat] = useState<number | null>(null);
  const options = seatsToChangeTo(table, player).map(({ seat, sitter }) => ({
    value: seat,
    label: sitter ? `Seat ${seat}, in place of newcomer ${sitter.name}` : `Seat ${seat}`,
  }));
  return (
    <FormDialog
      title={`${name} changes seats`}
      submit="Change seats"
      onSubmit={() => sendOrAsk({ type: "cash.change_seat", table: table.table, player, seat: seat ?? 0 })}
      onClose={onClose}
    >
      <Select
        required
        label="New seat"
        hint={`Moving more than ${table.rules.free_seat_change_places} places away from the big blind costs a big blind.`}
        {...{ options }}
        value={seat}
        onChange={setSeat}
      />
    </FormDialog>
  );
}

export function RequestChangeDialog({ table, game, sitter, onClose }: SitterProps & { game: CashGame }) {
  const [to, setTo] = useState("");
  const others = game.tables.filter((each) => each.table !== table.table);
  return (
    <FormDialog
      title={`${sitter.name} asks for a table change`}
      submit="Put on the list"
      onSubmit={() =>
        send({ type: "waiting_list.request_change", table: table.table, player: sitter.player, to_table: to || null })
      }
      onClose={onClose}
    >
      <Select
        label="To"
        value={to}
        onChange={setTo}
        options={[{ value: "", label: "Any other table" }, ...others.map((t) => ({ value: t.table, label: t.name }))]}
      />
    </FormDialog>
  );
}
