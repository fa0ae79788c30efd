import { useState } from "react";

import { type Schema, useView } from "../../api";
import { AmountInput, Checkbox, FormDialog, Loaded, TextInput } from "../../kit";
import { LevelsTable } from "../LevelsTable";
import { NumbersInput } from "./ColumnsEditor";

type Setup = Schema<"TournamentSetup">;

const USUAL_CHIPS = [25, 100, 500, 1000, 5000, 25000];

interface GeneratorProps {
  setup: Setup;
  onChange: (part: Partial<Setup>) => void;
  onClose: () => void;
}

export function StructureGenerator({ setup, onChange, onClose }: GeneratorProps) {
  const [players, setPlayers] = useState<number | null>(20);
  const [stack, setStack] = useState<number | null>(setup.starting_stack);
  const [hours, setHours] = useState("4");
  const [extra, setExtra] = useState<number | null>(null);
  const [minutes, setMinutes] = useState<number | null>(null);
  const [values, setValues] = useState(setup.chips?.length ? setup.chips.map((chip) => chip.value) : USUAL_CHIPS);
  const [ante, setAnte] = useState(false);
  const wish = {
    players: Math.max(players ?? 0, 2),
    starting_stack: Math.max(stack ?? 0, 20),
    minutes: Math.max(Math.round(Number(hours) * 60), 30),
    denominations: values,
    extra_stacks: extra ?? 0,
    level_minutes: minutes ?? 0,
    big_blind_ante: ante,
  };
  const generated = useView("generated-structure", wish, { keep: true });

  function use() {
    const { starting_stack } = wish;
    // A stack of another size is no longer made up of the same chips.
    const same = starting_stack === setup.starting_stack;
    const chips = setup.chips?.map((chip) => (same ? chip : { ...chip, per_stack: 0 }));
    onChange({ levels: generated.data!, starting_stack, chips, ...(ante && { ante_by: "big_blind" }) });
  }

  return (
    <FormDialog
      title="Generate a structure"
      submit="Use this structure"
      wide
      disabled={!generated.data || !!generated.error}
      onSubmit={use}
      onClose={onClose}
    >
      <div className="grid narrow">
        <AmountInput unit="chips" label="Players" required value={players} onChange={setPlayers} />
        <AmountInput unit="chips" label="Starting stack" required value={stack} onChange={setStack} />
        <TextInput
          label="Hours"
          type="number"
          required
          min={0.5}
          max={100}
          step={0.25}
          value={hours}
          onChange={setHours}
        />
        <AmountInput unit="chips" label="Rebuys expected" placeholder="None" value={extra} onChange={setExtra} />
        <AmountInput unit="chips" label="Minutes a level" placeholder="To suit" value={minutes} onChange={setMinutes} />
      </div>
      <NumbersInput label="Chip values" value={values} onChange={setValues} />
      <Checkbox label="Big blind ante" checked={ante} onChange={setAnte} />
      <div>
        <Loaded view={generated}>{(levels) => <LevelsTable levels={levels} />}</Loaded>
      </div>
    </FormDialog>
  );
}
