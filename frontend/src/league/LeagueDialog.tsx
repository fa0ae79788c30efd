import { type ReactNode, useState } from "react";

import { type Schema, send, useView } from "../api";
import { ColumnsEditor } from "../director/setup/ColumnsEditor";
import { AmountInput, Checkbox, FormDialog, Select, TextInput } from "../kit";

type Scoring = Schema<"LeagueScoring">;

interface LeagueTerms {
  name: string;
  season_name: string;
  scoring: Scoring;
}

interface LeagueDialogProps {
  title: string;
  submit: string;
  terms: LeagueTerms;
  children?: ReactNode;
  onSubmit: (terms: LeagueTerms) => unknown;
  onClose: () => void;
}

const OWN_TABLE = "own";
const TO_START_FROM = [{ up_to_entries: 10, points: [100, 70, 50, 40, 30, 20, 10] }];

interface NewLeagueProps {
  /** Whose chart to start from. */
  house?: string;
  onFounded: (league: string) => void;
  onClose: () => void;
}

export function NewLeague({ house, onFounded, onClose }: NewLeagueProps) {
  const charts = useView("points-charts", house ? {} : null).data;
  if (house && !charts) return null;
  const chart = charts?.find((each) => each.house === house)?.chart;
  return (
    <LeagueDialog
      title="New league"
      submit="Found league"
      terms={{
        name: "",
        season_name: "Season 1",
        scoring: { chart: chart ?? TO_START_FROM, needs_league_id: !!chart },
      }}
      onSubmit={async (terms) => onFounded((await send({ type: "league.found", ...terms })).answer.league)}
      onClose={onClose}
    />
  );
}

export function LeagueDialog({ terms, onSubmit, children, ...dialog }: LeagueDialogProps) {
  const charts = useView("points-charts", {}).data ?? [];
  const [name, setName] = useState(terms.name);
  const [season, setSeason] = useState(terms.season_name);
  const [scoring, setScoring] = useState(terms.scoring);
  const change = (part: Partial<Scoring>) => setScoring({ ...scoring, ...part });
  const source = charts.find((house) => JSON.stringify(house.chart) === JSON.stringify(scoring.chart));

  function choose(key: string) {
    const house = charts.find((house) => house.house === key);
    change(house ? { chart: house.chart, needs_league_id: true } : { chart: TO_START_FROM });
  }

  return (
    <FormDialog
      {...dialog}
      wide
      disabled={!name.trim() || !season.trim()}
      onSubmit={() => onSubmit({ name: name.trim(), season_name: season.trim(), scoring })}
    >
      {children}
      <div className="grid">
        <TextInput label="League name" maxLength={100} value={name} onChange={setName} />
        <TextInput label="Season" maxLength={100} value={season} onChange={setSeason} />
        <Select
          label="Points chart"
          value={source?.house ?? OWN_TABLE}
          onChange={choose}
          options={[
            { value: OWN_TABLE, label: "Our own table" },
            ...charts.map((house) => ({ value: house.house, label: house.name })),
          ]}
        />
        <AmountInput
          unit="chips"
          label="Best results that count"
          placeholder="All"
          value={scoring.best_results || null}
          onChange={(count) => change({ best_results: count ?? 0 })}
        />
        <AmountInput
          unit="chips"
          label="Points for playing"
          placeholder="None"
          value={scoring.points_for_playing || null}
          onChange={(points) => change({ points_for_playing: points ?? 0 })}
        />
      </div>
      <Checkbox
        label="No points without a league ID"
        hint="It must be shown when the player signs in for the night."
        checked={scoring.needs_league_id ?? true}
        onChange={(needs_league_id) => change({ needs_league_id })}
      />
      <details open={!source}>
        <summary>The points for each place</summary>
        <ColumnsEditor
          placesLabel="Points, from first place down"
          columns={scoring.chart.map((column) => ({ upTo: column.up_to_entries, places: column.points }))}
          onChange={(columns) =>
            change({ chart: columns.map(({ upTo, places }) => ({ up_to_entries: upTo, points: places })) })
          }
          problem={(points) => (points.every(Number.isInteger) ? null : "Points are whole numbers.")}
        />
      </details>
    </FormDialog>
  );
}
