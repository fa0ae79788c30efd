import { useState } from "react";

import { isoDate, TextInput, time } from "../../kit";

const onTheWall = (atMs: number) => `${isoDate(atMs)}T${time(atMs)}`;

/** The moment at which the room's clocks show this, wherever the browser is. */
function inTheRoom(wall: string): number | null {
  const asUtc = Date.parse(`${wall}Z`);
  if (!(asUtc > 0 && asUtc < Date.UTC(2100, 0))) return null;
  const offsetAt = (atMs: number) => Date.parse(`${onTheWall(atMs)}Z`) - atMs;
  // Twice, since the offset can change between the first guess and the answer.
  return asUtc - offsetAt(asUtc - offsetAt(asUtc));
}

interface WhenInputProps {
  label: string;
  hint?: string;
  value: number | null;
  onChange: (atMs: number | null) => void;
}

export function WhenInput({ value, onChange, ...labelled }: WhenInputProps) {
  const [typed, setTyped] = useState(value === null ? "" : onTheWall(value));
  return (
    <TextInput
      {...labelled}
      type="datetime-local"
      min="2000-01-01T00:00"
      max="2099-12-31T00:00"
      value={typed}
      onChange={(wall) => {
        setTyped(wall);
        onChange(inTheRoom(wall));
      }}
    />
  );
}
