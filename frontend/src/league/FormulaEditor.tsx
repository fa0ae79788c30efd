import { useState } from "react";

import { type Schema, useView } from "../api";
import { AmountInput, DataTable, ErrorNotice, Facts, ordinal, TextArea } from "../kit";
import "./league.css";
import { points } from "./points";

const MAX_FORMULA = 4000;
const SHOWN_AROUND = 40;
const READS_MONEY = /\b(bc|tc|pp|pw|total\w+|prize\w+|buyinCost)\b/i;

const VALUES: [string, string][] = [
  ["n", "The number of players"],
  ["r", "The player's place"],
  ["nh", "Their knockouts"],
  ["nr, na", "Their rebuys and add-ons"],
  ["bc, tc, pw", "Their buy-in, their total cost and their prize"],
  ["buyins, pp", "The number of entries, and the prize pool"],
  ["totalBuyInsAmount", "What all entries cost. There are also totalRebuysAmount and totalAddOnsAmount."],
  [
    "Functions",
    'assign("name", value), if(test, then, else), switch, round, floor, ceil, sqrt, pow, exp, log, ln, log10, abs, min, max',
  ],
];

interface FormulaEditorProps {
  scoring: Schema<"LeagueScoring">;
  onChange: (formula: string) => void;
}

/** A formula, and what it would give for each place in fields of several sizes. */
export function FormulaEditor({ scoring, onChange }: FormulaEditorProps) {
  const { formula = "", points_for_playing, knockout_points } = scoring;
  const [buyIn, setBuyIn] = useState<number | null>(2000);
  const [knockouts, setKnockouts] = useState<number | null>(null);
  const imagined = { buy_in_cents: buyIn ?? 0, knockouts: knockouts ?? 0 };
  const preview = useView(
    "points-preview",
    formula.trim() ? { formula, points_for_playing, knockout_points, ...imagined } : null,
    { keep: true },
  );
  const { fields = [], fault = null } = (formula.trim() && preview.data) || {};
  const places = [...(fields.at(-1)?.points.keys() ?? []), "last" as const];
  const shown = (amount?: number | null) => (amount === null ? "Fails" : amount === undefined ? "" : points(amount));
  return (
    <>
      <TextArea
        label="Formula"
        hint="Type one, or paste it from The Tournament Director. Its last line gives the points."
        className="input formula"
        rows={Math.min(Math.max(formula.split("\n").length, 2), 10)}
        required
        spellCheck={false}
        autoCapitalize="off"
        maxLength={MAX_FORMULA}
        error={fault?.message}
        value={formula}
        onChange={onChange}
      />
      {fault?.line && fault.column && <Fault text={formula.split("\n")[fault.line - 1] ?? ""} at={fault.column - 1} />}
      <ErrorNotice error={preview.error} />
      {fields.length > 0 && (
        <DataTable
          label="Points by place and size of field"
          rows={places}
          columns={[
            { header: "Place", cell: (place) => (place === "last" ? "Last" : ordinal(place + 1)) },
            ...fields.map((field) => ({
              header: `${field.players} players`,
              numeric: true,
              cell: (place: number | "last") => shown(place === "last" ? field.last : field.points[place]),
            })),
          ]}
        />
      )}
      <details>
        <summary>What a formula can use</summary>
        <Facts facts={VALUES} />
      </details>
      <div className="grid">
        {READS_MONEY.test(formula) && (
          <AmountInput unit="cents" label="Try it with this buy-in" value={buyIn} onChange={setBuyIn} />
        )}
        {(!!knockout_points || /\b(nh|numberOfHits)\b/i.test(formula)) && (
          <AmountInput
            unit="chips"
            label="Try it with this many knockouts"
            placeholder="None"
            maxLength={2}
            value={knockouts}
            onChange={setKnockouts}
          />
        )}
      </div>
    </>
  );
}

function Fault({ text, at }: { text: string; at: number }) {
  const word = /^(\w+|.)/.exec(text.slice(at))?.[0] ?? " ";
  return (
    <p className="formula formula-fault">
      {text.slice(Math.max(at - SHOWN_AROUND, 0), at)}
      <mark>{word}</mark>
      {text.slice(at + word.length, at + word.length + SHOWN_AROUND)}
    </p>
  );
}
