import { type ReactNode, useState } from "react";

import { type Schema, useView } from "../../api";
import { AmountInput, Button, Notice, Select, TextInput } from "../../kit";
import { NewLeague } from "../../league/LeagueDialog";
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
  house,
  plan,
  onChange,
  children,
}: {
  house: string;
  plan: Plan;
  onChange: (plan: Plan) => void;
  children?: ReactNode;
}) {
  const leagues = useView("leagues", {}).data;
  const keepsPoints = useView("points-charts", {}).data?.some((chart) => chart.house === house);
  const [founding, setFounding] = useState(false);
  const change = (part: Partial<Plan>) => onChange({ ...plan, ...part });
  return (
    <>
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
          hint={
            plan.setup.on_time_bonus_percent
              ? "The on-time bonus ends then. Left empty, it ends when you start."
              : "By the room's clock. Optional."
          }
          value={plan.starts_at_ms}
          onChange={(starts_at_ms) => change({ starts_at_ms })}
        />
        {children}
        <AmountInput
          unit="chips"
          label="Most tables"
          placeholder="No limit"
          hint={plan.setup.alternates && "Once these are full, players wait as alternates."}
          value={plan.max_tables}
          onChange={(tables) => change({ max_tables: tables || null })}
        />
        {!!leagues?.length && (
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
      {keepsPoints && leagues && !plan.league && (
        <Notice
          tone="warn"
          action={leagues.length === 0 && <Button onClick={() => setFounding(true)}>New league</Button>}
        >
          No league, so no points.
        </Notice>
      )}
      {founding && (
        <NewLeague house={house} onFounded={(league) => change({ league })} onClose={() => setFounding(false)} />
      )}
    </>
  );
}
