import { useState } from "react";

import { AmountInput, chips, FormDialog } from "../../kit";
import { sendOrAsk } from "../asking";
import { useNight } from "../night";
import { doubtAbout } from "../words";

interface CountStacksProps {
  players: { entry: number; name: string; stack: number }[];
  /** What the stacks must come to, when they are all that are left. */
  inPlay?: number;
  onClose: () => void;
}

export function CountStacks({ players, inPlay, onClose }: CountStacksProps) {
  const { tournament } = useNight();
  const [counts, setCounts] = useState<Record<number, number | null>>({});
  const stacks = players.flatMap(({ entry }) => (counts[entry] == null ? [] : { entry, chips: counts[entry] }));
  const total = players.reduce((sum, { entry, stack }) => sum + (counts[entry] ?? stack), 0);
  return (
    <FormDialog
      title="Count stacks"
      submit="Record the count"
      disabled={stacks.length === 0}
      onSubmit={() => sendOrAsk({ type: "tournament.count_stacks", tournament, stacks })}
      onClose={onClose}
    >
      <p className="muted small">A stack left empty stays as it is recorded.</p>
      <div className="grid narrow long-labels">
        {players.map(({ entry, name, stack }) => (
          <AmountInput
            key={entry}
            unit="chips"
            label={name}
            placeholder={chips(stack)}
            hint={doubtAbout(counts[entry], stack)}
            value={counts[entry] ?? null}
            onChange={(count) => setCounts({ ...counts, [entry]: count })}
          />
        ))}
      </div>
      {players.length > 1 && (
        <p>
          Together: {chips(total)}
          {inPlay !== undefined && `, of ${chips(inPlay)} in play`}
        </p>
      )}
    </FormDialog>
  );
}
