import { useState } from "react";

import { type Schemas, send, useView } from "../api";
import { Button, Checkbox, FLOOR, FormDialog, Notice, ReasonDialog, TextInput, useHasRole } from "../kit";
import { Standing } from "./Standing";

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
  /** They are on file after all. By default, the same as `onAdded`. */
  onFound?: (player: Schemas["FoundPlayer"]) => void;
  onClose: () => void;
}

export function NewPlayerDialog({ name: typed = "", minimumAge = 0, onAdded, onFound, onClose }: NewPlayerProps) {
  const [name, setName] = useState(typed);
  const [leagueId, setLeagueId] = useState("");
  const [born, setBorn] = useState("");
  const [idSeen, setIdSeen] = useState(false);
  const [someoneElse, setSomeoneElse] = useState("");
  const floor = useHasRole(FLOOR);
  const doubles = useView("player-doubles", { name: name.replace(/\s+/g, " ").trim() }, { keep: true }).data ?? [];
  const banned = doubles.find((double) => double.ban);

  async function add() {
    const who = { name: name.trim(), league_id: leagueId.trim() || null };
    const age = { id_seen_age: idSeen ? minimumAge : 0, details: { birth_date: born || null } };
    const { answer } = await send({
      type: "player.add",
      ...who,
      ...age,
      someone_else: (banned && someoneElse.trim()) || null,
    });
    onAdded({ id: answer.player, ...who });
  }

  return (
    <FormDialog title="New player" submit="Add player" onSubmit={add} onClose={onClose}>
      <TextInput label="Name" required maxLength={100} value={name} onChange={setName} />
      {doubles.length > 0 && (
        <Notice tone="warn">
          <div className="stack tight">
            <strong>Is this someone who is already on file?</strong>
            {doubles.map((double) => (
              <div key={double.id} className="row spread">
                <span>
                  {double.name} <span className="muted small">{double.league_id}</span> <Standing player={double} />
                </span>
                <Button
                  size="small"
                  aria-label={`Use this record: ${double.name}`}
                  onClick={() => {
                    onClose();
                    (onFound ?? onAdded)(double);
                  }}
                >
                  Use this record
                </Button>
              </div>
            ))}
            {banned && !floor && "A new record enters no game until the floor says that this is someone else."}
          </div>
        </Notice>
      )}
      {banned && floor && (
        <TextInput
          label={`How do you know that this is not the ${banned.name} who is kept out?`}
          hint="It stays on the record."
          required
          maxLength={1000}
          value={someoneElse}
          onChange={setSomeoneElse}
        />
      )}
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

interface TellApartProps {
  player: { id: string; name: string };
  other: { id: string; name: string };
  onTold?: () => void;
  onClose: () => void;
}

export function TellApartDialog({ player, other, onTold, onClose }: TellApartProps) {
  return (
    <ReasonDialog
      title={`This ${player.name} is someone else`}
      submit="Record it"
      reasons={["Their ID shows another birth date", "I know them both"]}
      onSubmit={(reason) =>
        send({ type: "player.tell_apart", player: player.id, other: other.id, reason }).then(onTold)
      }
      onClose={onClose}
    >
      <p>
        You say, under your own name, that this is not the {other.name} of the other record. A ban on either does not
        hold up the other.
      </p>
    </ReasonDialog>
  );
}
