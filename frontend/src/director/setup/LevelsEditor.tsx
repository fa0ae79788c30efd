import { useState } from "react";

import type { Schema } from "../../api";
import { PasteLevels } from "../../history/PasteLevels";
import { AmountInput, Button, duration } from "../../kit";
import { levelNames } from "../levels";
import "../director.css";

type Level = Schema<"Level">;
type Figure = "minutes" | "small_blind" | "big_blind" | "ante" | "colour_up_to";

const HEADERS: Record<Figure, string> = {
  minutes: "Minutes",
  small_blind: "Small blind",
  big_blind: "Big blind",
  ante: "Ante",
  colour_up_to: "Colour up to",
};
const FIGURES = Object.keys(HEADERS) as Figure[];

function levelAfter(levels: Level[]): Level {
  const last = levels.findLast((level) => !level.is_break) ?? { minutes: 15, small_blind: 50, big_blind: 100 };
  const twice = (amount = 0) => amount * 2;
  return {
    minutes: last.minutes,
    small_blind: twice(last.small_blind),
    big_blind: twice(last.big_blind),
    ante: twice(last.ante),
  };
}

export function LevelsEditor({ levels, onChange }: { levels: Level[]; onChange: (levels: Level[]) => void }) {
  const [minutes, setMinutes] = useState<number | null>(null);
  const names = levelNames(levels);
  const startsAt = (row: number) => levels.slice(0, row).reduce((sum, level) => sum + level.minutes, 0);
  return (
    <div className="stack">
      <div className="table-scroll" role="group" aria-label="Levels" tabIndex={0}>
        <table className="data-table levels-editor">
          <thead>
            <tr>
              <th scope="col">Level</th>
              <th scope="col">Starts</th>
              {FIGURES.map((figure) => (
                <th key={figure} scope="col">
                  {HEADERS[figure]}
                </th>
              ))}
              <th scope="col">Insert below</th>
            </tr>
          </thead>
          <tbody>
            {levels.map((level, row) => (
              <tr key={row} className={level.is_break ? "is-break" : undefined}>
                <th scope="row">{level.is_break ? "Break" : names[row]}</th>
                <td className="muted">{duration(startsAt(row) * 1000)}</td>
                {FIGURES.map((figure) => (
                  <td key={figure}>
                    {(!level.is_break || figure === "minutes" || figure === "colour_up_to") && (
                      <AmountInput
                        unit="chips"
                        label={`${names[row]}: ${HEADERS[figure]}`}
                        hideLabel
                        required={figure === "minutes" || figure === "big_blind"}
                        value={level[figure] || null}
                        onChange={(amount) => onChange(levels.with(row, { ...level, [figure]: amount ?? 0 }))}
                      />
                    )}
                  </td>
                ))}
                <td className="numeric">
                  <Button
                    size="small"
                    variant="quiet"
                    aria-label={`Insert a level after ${names[row]}`}
                    onClick={() => onChange(levels.toSpliced(row + 1, 0, levelAfter(levels.slice(0, row + 1))))}
                  >
                    Level
                  </Button>
                  <Button
                    size="small"
                    variant="quiet"
                    aria-label={`Insert a break after ${names[row]}`}
                    onClick={() => onChange(levels.toSpliced(row + 1, 0, { minutes: 10, is_break: true }))}
                  >
                    Break
                  </Button>
                  <Button
                    size="small"
                    variant="quiet"
                    icon="trash"
                    aria-label={`Remove ${names[row]}`}
                    disabled={levels.length === 1}
                    onClick={() => onChange(levels.toSpliced(row, 1))}
                  />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div className="row bottom">
        <AmountInput unit="chips" label="Minutes for every level" value={minutes} onChange={setMinutes} />
        <Button
          disabled={!minutes}
          onClick={() => onChange(levels.map((level) => (level.is_break ? level : { ...level, minutes: minutes! })))}
        >
          Apply to all
        </Button>
        <Button onClick={() => onChange(levels.map((level) => ({ ...level, ante: level.big_blind })))}>
          Ante = big blind
        </Button>
        <Button onClick={() => onChange(levels.map((level) => ({ ...level, ante: 0 })))}>No antes</Button>
        <PasteLevels minutes={minutes ?? levels[0]?.minutes} onPasted={onChange} />
      </div>
    </div>
  );
}
