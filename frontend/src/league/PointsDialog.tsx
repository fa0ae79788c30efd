import { useState } from "react";

import type { Command } from "../api";
import { CorrectionDialog, TextInput } from "../kit";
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
  command: (change: { player: string; points: number; reason: string }) => Command;
  onClose: () => void;
}

export function PointsDialog({ hint, lowest, scorer, command, ...dialog }: PointsDialogProps) {
  const [who, setWho] = useState(scorer);
  const [points, setPoints] = useState(String(scorer?.points ?? ""));
  return (
    <CorrectionDialog
      {...dialog}
      submit="Set points"
      command={(reason) => (who && points ? command({ player: who.player, points: Number(points), reason }) : null)}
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
    </CorrectionDialog>
  );
}
