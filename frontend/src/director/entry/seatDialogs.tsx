import { useState } from "react";

import { type Schema, send, useView } from "../../api";
import { FormDialog, Select } from "../../kit";
import { sendOrAsk } from "../asking";
import { Menu } from "../Menu";
import { useNight } from "../night";
import { EntryPicker } from "./EntryPicker";

type Row = Schema<"EntryRow">;

const WORST_SEAT = 0;

export function Move({ row, onClose }: { row: Row; onClose: () => void }) {
  const { tournament } = useNight();
  const tables = useView("tournament-table-names", { tournament }).data ?? [];
  const shortest = tables.filter(({ table }) => table !== row.table).sort((a, b) => a.players - b.players)[0];
  const [chosen, setTable] = useState<string | null>(null);
  if (!chosen && tables.length) setTable(shortest?.table ?? row.table);
  const to_table = chosen ?? row.table!;
  const [seat, setSeat] = useState(WORST_SEAT);
  const seats = useView("tournament-tables", { tournament, table: to_table }).data?.tables[0]?.seats ?? [];
  const swap = seats.some((other) => other.seat === seat && other.player);
  return (
    <FormDialog
      title={`Move ${row.name}`}
      submit={swap ? "Change places" : "Move"}
      onSubmit={() =>
        sendOrAsk({ type: "tournament.move", tournament, entry: row.entry, to_table, seat: seat || null, swap })
      }
      onClose={onClose}
    >
      <Select
        label="To table"
        value={to_table}
        onChange={(table) => {
          setTable(table);
          setSeat(WORST_SEAT);
        }}
        options={tables.map(({ table, name, players }) => ({ value: table, label: `${name} (${players} seated)` }))}
      />
      <Select
        label="Seat"
        hint="Their chips go with them. A player in a hand moves when it ends."
        value={seat}
        onChange={setSeat}
        options={[
          { value: WORST_SEAT, label: "The free seat nearest the big blind" },
          ...seats.map(({ seat, player, unusable }) => ({
            value: seat,
            label: `Seat ${seat}: ${player?.name ?? (unusable ? "out of use" : "free")}`,
            disabled: unusable || player?.entry === row.entry,
          })),
        ]}
      />
    </FormDialog>
  );
}

export function KeepApart({ file, onClose }: { file: Schema<"EntryFile">; onClose: () => void }) {
  const { tournament } = useNight();
  const [other, setOther] = useState<Row | null>(null);
  const { entry, name } = file.row;
  const keep = (other: number, apart: boolean) =>
    ({ type: "tournament.keep_apart", tournament, entry, other, apart }) as const;
  return (
    <FormDialog
      title={`Keep ${name} apart`}
      submit="Keep apart"
      disabled={!other}
      onSubmit={() => send(keep(other!.entry, true))}
      onClose={onClose}
    >
      <p>Draws and balancing put them at different tables for as long as there is more than one.</p>
      <EntryPicker label="From" show="in" except={entry} value={other} onChange={setOther} />
      <Menu
        items={file.apart.map((kept) => ({
          label: `May sit with ${kept.name} again`,
          command: keep(kept.entry, false),
          onDone: onClose,
        }))}
      />
    </FormDialog>
  );
}
