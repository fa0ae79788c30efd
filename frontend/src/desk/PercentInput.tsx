import { useState } from "react";

import { TextInput } from "../kit";

interface PercentProps {
  label: string;
  hint?: string;
  value: number;
  onChange: (percent: number) => void;
}

export function PercentInput({ value, onChange, ...labels }: PercentProps) {
  // "0." on the way to "0.5" must stay as it was typed.
  const [typed, setTyped] = useState("");
  return (
    <TextInput
      {...labels}
      type="number"
      min={0}
      max={100}
      step={0.01}
      placeholder="None"
      value={Number(typed) === value ? typed : value ? String(value) : ""}
      onChange={(text) => {
        setTyped(text);
        onChange(Number(text));
      }}
    />
  );
}
