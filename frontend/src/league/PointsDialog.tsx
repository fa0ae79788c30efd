import { useState } from "react";

import { ReasonDialog, TextInput } from "../kit";
import { PlayerPicker } from "../players/PlayerPicker";

export interface Scorer {
  player: string;
  name: string;
  points?: number;
}

interface PointsDialogProps {
  title: string;
  hint: string;
  lowest: number;
  /** Without one, the dialog asks who. */
  scorer?: Scorer;
  onSubmit: (change: { player: string; points: number; reason: string }) => unknown;
  onClose: () => void;
}

export function PointsDialog({ hint, lowest, scorer, onSubmit, ...dialog }: PointsDialogProps) {
  const [who, setWho] = useState(scorer);
  const [points, setPoints] = useState(String(scorer?.points ?? ""));
  return (
    <ReasonDialog
      {...dialog}
      submit="Set points"
      disabled={!who}
      onSubmit={(reason) => onSubmit({ player: who!.player, points: Number(points), reason })}
    >
      {!who && <PlayerPicker label="Player" onPick={({ id, name }) => setWho({ player: id, name })} />}
      <TextInput
        label={who ? `Points for ${who.name}` : "Points"}
        hint={hint}
        type="number"
        step="any"
        required
        min={lowest}
        max={1_000_000}
        value={points}
        onChange={setPoints}
      />
    </ReasonDialog>
  );
}
