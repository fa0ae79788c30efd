import { useState } from "react";

import { send, useView } from "../../api";
import { AmountInput, Checkbox, chips, DataTable, FormDialog, Select } from "../../kit";
import { useNight } from "../night";
import { seatedAt, toggled } from "../tables/seated";

const EVERY_TABLE = "-";

const METHODS: Record<string, string> = {
  round_up: "Each player's odd chips are rounded up.",
  race: "Odd chips are raced off: one new chip a player at most, and nobody goes out.",
  face_value: "Chips change at face value only, with nothing for odd chips.",
};

export function ColourUp({ table: opened, onClose }: { table?: string; onClose: () => void }) {
  const { tournament, setup } = useNight();
  const tables = useView("tournament-table-names", { tournament }).data ?? [];
  const { colour_up_due = 0, colour_up_method: method } = useView("tournament-chips", { tournament }).data ?? {};
  const [picked, setTable] = useState(opened);
  const table = picked ?? (tables.length === 1 ? tables[0]!.table : EVERY_TABLE);
  const [chosen, setUnit] = useState<number | null>(null);
  const [odd, setOdd] = useState<Record<number, number | null>>({});
  const [winners, setWinners] = useState<number[] | null>(null);
  const shown = useView("tournament-tables", table === EVERY_TABLE ? null : { tournament, table }).data?.tables[0];
  const smallest = Math.min(
    ...tables.filter((each) => [each.table, EVERY_TABLE].includes(table)).map((each) => each.chip_unit),
  );
  const values = (setup.chips ?? []).map((chip) => chip.value).filter((value) => value > smallest);
  const chip_unit = chosen ?? (colour_up_due > smallest ? colour_up_due : values.length ? Math.min(...values) : null);
  const players = shown && chip_unit ? seatedAt(shown).filter((player) => player.stack > 0) : [];
  const counted = players.flatMap(({ entry }) => (odd[entry] ? { entry, chips: odd[entry] } : []));
  const where = { table: shown?.table, odd: counted, winners: shown ? winners : null };
  return (
    <FormDialog
      title="Colour up"
      submit="Colour up"
      disabled={!method || !chip_unit || (table !== EVERY_TABLE && !shown)}
      onSubmit={() => send({ type: "tournament.colour_up", tournament, chip_unit: chip_unit!, ...where })}
      onClose={onClose}
    >
      <p>{method && METHODS[method]}</p>
      <div className="grid narrow long-labels">
        {values.length ? (
          <Select
            label="Smallest chip that stays"
            value={chip_unit}
            onChange={setUnit}
            options={values.map((value) => ({ value, label: chips(value) }))}
          />
        ) : (
          <AmountInput
            unit="chips"
            label="Smallest chip that stays"
            value={chip_unit}
            onChange={(value) => setUnit(value ?? 0)}
          />
        )}
        <Select
          label="Where"
          value={table}
          onChange={(id) => {
            setTable(id);
            setWinners(null);
          }}
          options={[
            { value: EVERY_TABLE, label: "Every table" },
            ...tables.map((each) => ({
              value: each.table,
              label: each.name + (each.chip_unit >= (chip_unit ?? Infinity) ? " (done)" : ""),
            })),
          ]}
        />
      </div>
      {table === EVERY_TABLE && (
        <p className="muted small">
          {tables.some((each) => each.tapped) &&
            (method === "race"
              ? "At tables with tablets Cardspeak draws the race, and the log names the winners. Choose one table to record a race dealt with cards. "
              : "Choose one table to see its odd chips. ")}
          {tables.some((each) => !each.tapped) &&
            "Without a tablet, change the chips at the table. To keep the chips in play exact, choose each such table and enter its odd chips."}
        </p>
      )}
      {shown && method === "race" && (
        <Checkbox
          label="The race is dealt at the table"
          hint="Otherwise Cardspeak draws it."
          checked={!!winners}
          onChange={(dealt) => setWinners(dealt ? [] : null)}
        />
      )}
      {players.length > 0 && (
        <DataTable
          label="Odd chips"
          rows={players}
          columns={[
            {
              header: winners ? "Wins a chip" : "Player",
              cell: ({ entry, name }) =>
                winners ? (
                  <Checkbox
                    label={name}
                    checked={winners.includes(entry)}
                    onChange={() => setWinners(toggled(winners, entry))}
                  />
                ) : (
                  name
                ),
            },
            {
              header: "Value of odd chips",
              numeric: true,
              cell: ({ entry, name, stack }) =>
                shown!.tapped ? (
                  chips(stack % chip_unit!)
                ) : (
                  <AmountInput
                    unit="chips"
                    label={`${name}'s odd chips`}
                    hideLabel
                    value={odd[entry] ?? null}
                    onChange={(value) => setOdd({ ...odd, [entry]: value })}
                  />
                ),
            },
          ]}
        />
      )}
    </FormDialog>
  );
}
