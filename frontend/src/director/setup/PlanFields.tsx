import type { ReactNode } from "react";

import { type Schema, useView } from "../../api";
import { AmountInput, Select, TextInput } from "../../kit";
import { WhenInput } from "./WhenInput";

/** What both creating and editing a tournament send. */
export interface Plan {
  setup: Schema<"TournamentSetup">;
  starts_at_ms: number | null;
  league: string | null;
  max_tables: number | null;
}

const NO_LEAGUE = "-";

export function PlanFields({
  plan,
  onChange,
  children,
}: {
  plan: Plan;
  onChange: (plan: Plan) => void;
  children?: ReactNode;
}) {
  const leagues = useView("leagues", {}).data ?? [];
  const change = (part: Partial<Plan>) => onChange({ ...plan, ...part });
  return (
    <div className="grid">
      <TextInput
        label="Name"
        required
        maxLength={100}
        value={plan.setup.name}
        onChange={(name) => change({ setup: { ...plan.setup, name: name.trimStart() } })}
      />
      <WhenInput
        label="Advertised start"
        hint="By the room's clock. Optional."
        value={plan.starts_at_ms}
        onChange={(starts_at_ms) => change({ starts_at_ms })}
      />
      {children}
      <AmountInput
        unit="chips"
        label="Most tables"
        placeholder="No limit"
        value={plan.max_tables}
        onChange={(tables) => change({ max_tables: tables || null })}
      />
      {leagues.length > 0 && (
        <Select
          label="League"
          value={plan.league ?? NO_LEAGUE}
          onChange={(league) => change({ league: league === NO_LEAGUE ? null : league })}
          options={[
            { value: NO_LEAGUE, label: "None" },
            ...leagues.map((row) => ({ value: row.league, label: row.name })),
          ]}
        />
      )}
    </div>
  );
}
