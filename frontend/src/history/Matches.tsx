import { useState } from "react";

import type { Schema } from "../api";
import { Button, DataTable, date, Dialog, Panel, Select } from "../kit";
import { PlayerPicker } from "../players/PlayerPicker";

type Match = Schema<"PlayerMatch">;

const NEW = "new";
const PICK = "pick";
const HOW: Record<Match["by"], string> = {
  id: "By the file's id",
  name: "By name",
  answer: "By your answer",
  new: "",
  doubt: "In doubt",
};

function described(person: Schema<"PlayerCandidate">): string {
  const facts = [
    person.league_id,
    person.last_played_ms && `last played ${date(person.last_played_ms)}`,
    !person.in_room && "also in this import",
  ].filter(Boolean);
  return facts.length ? `${person.name} (${facts.join(", ")})` : person.name;
}

interface MatchesProps {
  matches: Match[];
  answers: Record<string, string>;
  onAnswer: (answers: Record<string, string>) => void;
}

/** Who each player of the files is. Those in doubt are asked about, and any other can be changed. */
export function Matches({ matches, answers, onAnswer }: MatchesProps) {
  const [picking, setPicking] = useState<Match | null>(null);
  const doubts = matches.filter((row) => row.by === "doubt");
  const asked = (row: Match) => row.by === "doubt" || row.by === "answer";
  const byName = matches.toSorted((one, other) => one.name.localeCompare(other.name));

  function choice(row: Match) {
    const people = new Map([...(row.candidates ?? []), ...(row.match ? [row.match] : [])].map((it) => [it.answer, it]));
    return (
      <Select
        label={`Who is ${row.name}?`}
        hideLabel
        value={answers[row.source_id] ?? (row.by === "doubt" ? null : (row.match?.answer ?? NEW))}
        onChange={(answer) => (answer === PICK ? setPicking(row) : onAnswer({ [row.source_id]: answer }))}
        options={[
          ...[...people].map(([value, person]) => ({ value, label: described(person) })),
          { value: NEW, label: "A new player" },
          { value: PICK, label: "Someone else…" },
        ]}
      />
    );
  }

  const table = (label: string, rows: Match[]) => (
    <DataTable
      label={label}
      rows={rows}
      rowKey={(row) => row.source_id}
      pageSize={25}
      columns={[
        { header: "In the files", cell: (row) => row.name },
        { header: "Nights", numeric: true, wideOnly: true, cell: (row) => row.nights },
        { header: "Last played", wideOnly: true, cell: (row) => date(row.last_played_ms) },
        { header: "In the room", cell: choice },
        { header: "Matched", wideOnly: true, cell: (row) => HOW[row.by] },
      ]}
    />
  );

  return (
    <Panel
      title="Players"
      actions={
        doubts.length > 1 && (
          <Button size="small" onClick={() => onAnswer(Object.fromEntries(doubts.map((row) => [row.source_id, NEW])))}>
            The rest are new players
          </Button>
        )
      }
    >
      {doubts.length > 0 && <p>These names are like those of other players. Say who each one is.</p>}
      {matches.some(asked) && table("Players in doubt", byName.filter(asked))}
      <details>
        <summary>
          {`Already in the room: ${matches.filter((row) => row.match?.in_room).length}. `}
          {`To be added: ${matches.filter((row) => !row.match && row.by !== "doubt").length}.`}
        </summary>
        {table(
          "Other players",
          byName.filter((row) => !asked(row)),
        )}
      </details>
      {picking && (
        <Dialog title={`Who is ${picking.name}?`} onClose={() => setPicking(null)}>
          <PlayerPicker
            label="Player"
            onPick={({ id }) => {
              onAnswer({ [picking.source_id]: id });
              setPicking(null);
            }}
          />
        </Dialog>
      )}
    </Panel>
  );
}
