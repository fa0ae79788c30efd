import { type ReactNode, useState } from "react";

import { type Schema, send, useView } from "../api";
import { FormDialog, TextInput } from "../kit";
import { ScoringFields, TO_START_FROM } from "./ScoringFields";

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
  const [name, setName] = useState(terms.name);
  const [season, setSeason] = useState(terms.season_name);
  const [scoring, setScoring] = useState(terms.scoring);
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
      </div>
      <ScoringFields scoring={scoring} onChange={setScoring} />
    </FormDialog>
  );
}
