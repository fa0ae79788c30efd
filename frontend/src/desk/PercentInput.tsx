import { TextInput } from "../kit";

interface PercentProps {
  label: string;
  hint?: string;
  value: number;
  onChange: (percent: number) => void;
}

export function PercentInput({ value, onChange, ...labels }: PercentProps) {
  return (
    <TextInput
      {...labels}
      type="number"
      min={0}
      max={100}
      step={0.01}
      placeholder="None"
      value={value ? String(value) : ""}
      onChange={(text) => onChange(Number(text))}
    />
  );
}
