import { useState } from "react";
import { useLocation } from "wouter";

import { send, useView } from "../api";
import { FormDialog, Select, TextInput } from "../kit";

const NO_LEAGUE = "-";

interface SeriesProps {
  series?: string;
  was?: { name: string; league: string | null };
  onClose: () => void;
}

export function SeriesDialog({ series, was, onClose }: SeriesProps) {
  const [, navigate] = useLocation();
  const leagues = useView("leagues", {}).data ?? [];
  const [name, setName] = useState(was?.name ?? "");
  const [league, setLeague] = useState(was?.league ?? NO_LEAGUE);
  async function save() {
    const chosen = league === NO_LEAGUE ? null : league;
    const { answer } = await send({ type: "series.save", series, name: name.trim(), league: chosen });
    if (!series) navigate(`/schedule/${answer.series}`);
  }
  return (
    <FormDialog title={was?.name ?? "New series"} submit="Save the series" onSubmit={save} onClose={onClose}>
      <TextInput label="Name" required maxLength={100} value={name} onChange={setName} />
      <Select
        label="Score the leaderboard like"
        hint="The series uses that league's scoring, and keeps its own points."
        value={league}
        options={[
          { value: NO_LEAGUE, label: "No leaderboard" },
          ...leagues.map((row) => ({ value: row.league, label: row.name })),
        ]}
        onChange={setLeague}
      />
    </FormDialog>
  );
}
