import { useState } from "react";

import { type Schema, useView } from "../../api";
import { BountyFields } from "../../bounties/BountyFields";
import { SettingsForm } from "../../houses/SettingsForm";
import { Button, Checkbox, Loaded, Panel, Tabs } from "../../kit";
import { SatelliteFields } from "../../tickets/SatelliteFields";
import { LevelsEditor } from "./LevelsEditor";
import { PrizesEditor } from "./PrizesEditor";
import { StructureGenerator } from "./StructureGenerator";

type Setup = Schema<"TournamentSetup">;
type Part = "levels" | "chips" | "entry" | "rebuys" | "prizes" | "games";

const PARTS: { value: Part; label: string }[] = [
  { value: "levels", label: "Levels" },
  { value: "chips", label: "Chips" },
  { value: "entry", label: "Entry and fees" },
  { value: "rebuys", label: "Rebuys" },
  { value: "prizes", label: "Prizes" },
  { value: "games", label: "Games and format" },
];

const SETTINGS: Record<Part, (keyof Setup)[]> = {
  levels: ["ante_by"],
  chips: ["starting_stack", "on_time_bonus_percent", "chips"],
  entry: [
    "buy_in_cents",
    "fee_cents",
    "bounty_cents",
    "hospitality_cents",
    "min_entries",
    "max_entries",
    "late_entry_level",
    "re_entries",
    "alternates",
    "cause",
  ],
  rebuys: ["rebuy", "rebuy_level", "rebuy_stack", "add_on", "add_on_level", "bonus"],
  prizes: ["non_cash_prizes"],
  games: ["seats", "games", "rotation", "hands_a_game"],
};

interface SetupEditorProps {
  setup: Setup;
  housePrizes: Schema<"PrizeRules">;
  /** The first round is over, so the levels to edit are the championship's. */
  inChampionship?: boolean;
  onChange: (setup: Setup) => void;
}

export function SetupEditor({ setup, housePrizes, inChampionship, onChange }: SetupEditorProps) {
  const form = useView("setup-outline", {});
  const [part, setPart] = useState<Part>("levels");
  const [generating, setGenerating] = useState(false);
  const change = (changed: Partial<Setup>) => onChange({ ...setup, ...changed });
  const round = inChampionship && setup.championship;
  return (
    <Panel>
      <Loaded view={form}>
        {(outline) => (
          <Tabs label="Set-up" tabs={PARTS} value={part} onChange={setPart}>
            {part === "levels" && round && (
              <>
                <h3>Championship levels</h3>
                <LevelsEditor
                  levels={round.levels}
                  onChange={(levels) => change({ championship: { ...round, levels } })}
                />
              </>
            )}
            {part === "levels" && !round && (
              <>
                <div className="row">
                  <Button icon="chart" onClick={() => setGenerating(true)}>
                    Generate from players, chips and hours
                  </Button>
                </div>
                <LevelsEditor levels={setup.levels} onChange={(levels) => change({ levels })} />
              </>
            )}
            {part === "prizes" && setup.satellite && (
              <p className="muted">
                A satellite pays seats, so only the size of the pool and the guarantee apply here.
              </p>
            )}
            {part === "prizes" && (
              <PrizesEditor
                rules={setup.prizes ?? housePrizes}
                buyInCents={setup.buy_in_cents ?? 0}
                onChange={(prizes) => change({ prizes })}
              />
            )}
            <SettingsForm
              setting={{
                ...outline,
                fields: SETTINGS[part].map((key) => outline.fields.find((field) => field.key === key)!),
              }}
              value={setup}
              onChange={onChange}
            />
            {part === "entry" && <BountyFields setup={setup} onChange={change} outline={outline} />}
            {part === "games" && !round && <SatelliteFields setup={setup} onChange={change} outline={outline} />}
            {part === "games" && !round && <Shootout setup={setup} onChange={change} outline={outline} />}
          </Tabs>
        )}
      </Loaded>
      {generating && <StructureGenerator setup={setup} onChange={change} onClose={() => setGenerating(false)} />}
    </Panel>
  );
}

interface ShootoutProps {
  setup: Setup;
  outline: Schema<"Setting">;
  onChange: (part: Partial<Setup>) => void;
}

function Shootout({ setup, outline, onChange }: ShootoutProps) {
  const { championship, starting_stack, levels } = setup;
  const setting = outline.fields.find((field) => field.key === "championship")!;
  return (
    <>
      <Checkbox
        label="Shootout, with a championship round"
        hint="Each table plays to one winner, and the winners meet with new stacks and these levels."
        checked={!!championship}
        onChange={(on) => onChange({ championship: on ? { starting_stack, levels } : null })}
      />
      {championship && (
        <>
          <SettingsForm
            setting={{ ...outline, fields: setting.fields.filter((field) => field.key !== "levels") }}
            value={championship}
            onChange={(championship) => onChange({ championship })}
          />
          <LevelsEditor
            levels={championship.levels}
            onChange={(levels) => onChange({ championship: { ...championship, levels } })}
          />
        </>
      )}
    </>
  );
}
