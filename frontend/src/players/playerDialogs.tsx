import { useState } from "react";

import { send } from "../api";
import { Checkbox, FormDialog, TextInput } from "../kit";

export interface PickedPlayer {
  id: string;
  name: string;
  league_id: string | null;
}

export function BirthDateInput(props: { value: string; onChange: (value: string) => void; hint?: string }) {
  return <TextInput label="Birth date" type="date" min="1900-01-01" max="2099-12-31" {...props} />;
}

interface NewPlayerProps {
  name?: string;
  minimumAge?: number;
  onAdded: (player: PickedPlayer) => void;
  onClose: () => void;
}

export function NewPlayerDialog({ name: typed = "", minimumAge = 0, onAdded, onClose }: NewPlayerProps) {
  const [name, setName] = useState(typed);
  const [leagueId, setLeagueId] = useState("");
  const [born, setBorn] = useState("");
  const [idSeen, setIdSeen] = useState(false);

  async function add() {
    const who = { name: name.trim(), league_id: leagueId.trim() || null };
    const age = { id_seen_age: idSeen ? minimumAge : 0, details: { birth_date: born || null } };
    const { answer } = await send({ type: "player.add", ...who, ...age });
    onAdded({ id: answer.player, ...who });
  }

  return (
    <FormDialog title="New player" submit="Add player" onSubmit={add} onClose={onClose}>
      <TextInput label="Name" required maxLength={100} value={name} onChange={setName} />
      {minimumAge > 0 && (
        <Checkbox label={`ID seen: ${minimumAge} or older`} required={!born} checked={idSeen} onChange={setIdSeen} />
      )}
      <div className="grid">
        <TextInput label="League ID" hint="Optional." maxLength={40} value={leagueId} onChange={setLeagueId} />
        <BirthDateInput hint="Optional. It stays out of the log." value={born} onChange={setBorn} />
      </div>
    </FormDialog>
  );
}

interface AgeCheckProps {
  player: PickedPlayer;
  minimumAge: number;
  onChecked: (player: PickedPlayer) => void;
  onClose: () => void;
}

export function AgeCheckDialog({ player, minimumAge, onChecked, onClose }: AgeCheckProps) {
  const [born, setBorn] = useState("");

  async function record() {
    const age = born ? { details: { birth_date: born } } : { id_seen_age: minimumAge };
    await send({ type: "player.change", player: player.id, ...age });
    onChecked(player);
  }

  return (
    <FormDialog
      title={`Check ${player.name}'s ID`}
      submit={born ? "Save the birth date" : `ID seen: ${minimumAge} or older`}
      onSubmit={record}
      onClose={onClose}
    >
      <p>Players here must be {minimumAge} or older. The check is recorded under your name, and is asked for once.</p>
      <BirthDateInput hint="Optional. It stays out of the log." value={born} onChange={setBorn} />
    </FormDialog>
  );
}
