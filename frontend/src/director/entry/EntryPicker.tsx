import { useState } from "react";

import { type Schema, useView } from "../../api";
import { Button, TextInput } from "../../kit";
import { useNight } from "../night";

type Row = Schema<"EntryRow">;

interface EntryPickerProps {
  label: string;
  show: "in" | "out" | "all";
  except?: number;
  value: Row | null;
  onChange: (row: Row) => void;
}

/** Chooses one of this tournament's entries by name. */
export function EntryPicker({ label, show, except, value, onChange }: EntryPickerProps) {
  const { tournament } = useNight();
  const [search, setSearch] = useState("");
  const { data } = useView("tournament-entries", { tournament, show, search, order: "name", limit: 9 }, { keep: true });
  const found = data?.rows.filter((row) => row.entry !== except && row.entry !== value?.entry) ?? [];
  return (
    <div className="stack tight">
      <TextInput
        label={label}
        type="search"
        placeholder="Type a name"
        maxLength={100}
        value={search}
        onChange={setSearch}
      />
      <div className="row">
        {[...(value ? [value] : []), ...found].map((row) => (
          <Button
            key={row.entry}
            size="small"
            className="name-choice"
            aria-pressed={row === value}
            onClick={() => onChange(row)}
          >
            {row.name}
            {data?.rows.some((other) => other.name === row.name && other.entry !== row.entry) && `, entry ${row.entry}`}
          </Button>
        ))}
        {data && !value && found.length === 0 && <span className="muted">Nobody matches.</span>}
      </div>
    </div>
  );
}
