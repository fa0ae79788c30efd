import { useState } from "react";

import { send, useView } from "../../api";
import { AmountInput, chips, FormDialog, Select } from "../../kit";
import { useNight } from "../night";
import { NumbersInput } from "../setup/ColumnsEditor";
import { isOver } from "../words";

const WHEN = [
  { value: "opening", label: "Opening count" },
  { value: "closing", label: "Closing count" },
] as const;

export function Inventory({ onClose }: { onClose: () => void }) {
  const { tournament, board, setup } = useNight();
  const opening = useView("tournament-chips", { tournament }).data?.inventory.opening ?? {};
  const [when, setWhen] = useState<"opening" | "closing">(isOver(board) ? "closing" : "opening");
  const [typedValues, setValues] = useState<number[] | null>(null);
  const [typed, setTyped] = useState<Record<number, number | null>>({});
  const colours = new Map(setup.chips?.map((chip) => [chip.value, chip.colour]));
  const values = colours.size ? [...colours.keys()] : (typedValues ?? Object.keys(opening).map(Number));
  const counts = values.map((value) => ({ value, count: typed[value] ?? 0 }));
  return (
    <FormDialog
      title="Chip inventory"
      submit="Record the count"
      disabled={!counts.some(({ count }) => count)}
      onSubmit={() => send({ type: "tournament.count_inventory", tournament, when, counts })}
      onClose={onClose}
    >
      <Select label="Which count" options={WHEN} value={when} onChange={setWhen} />
      {!colours.size && <NumbersInput label="Chip values" value={values} onChange={setValues} />}
      <p className="muted small">How many of each chip the whole set has, in the case and on the tables.</p>
      <div className="grid narrow">
        {values.map((value) => (
          <AmountInput
            key={value}
            unit="chips"
            label={`${colours.get(value) ?? ""} ${chips(value)}s`.trim()}
            value={typed[value] ?? null}
            onChange={(count) => setTyped({ ...typed, [value]: count })}
          />
        ))}
      </div>
      <p>Worth {chips(counts.reduce((sum, { value, count }) => sum + value * count, 0))} in all.</p>
    </FormDialog>
  );
}
