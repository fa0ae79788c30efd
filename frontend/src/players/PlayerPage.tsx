import { useState } from "react";
import { useParams } from "wouter";

import { type Schemas, send, useView } from "../api";
import { PlayerPenalties } from "../floor/PenaltyHistory";
import {
  AmountInput,
  AUDIT,
  Button,
  Facts,
  FLOOR,
  FormDialog,
  Loaded,
  Page,
  Panel,
  TextInput,
  useHasRole,
} from "../kit";
import { Bans } from "./Bans";
import { BirthDateInput } from "./playerDialogs";
import { knownAge, Standing } from "./Standing";

type File = Schemas["PlayerFile"];

export default function PlayerPage() {
  const { player } = useParams<{ player: string }>();
  return <Loaded view={useView("player", { player })}>{(file) => <Record file={file} />}</Loaded>;
}

function Record({ file }: { file: File }) {
  const { player } = file;
  const floor = useHasRole(FLOOR);
  const seesPenalties = useHasRole(AUDIT);
  const [asking, ask] = useState<"edit" | "erase" | "tax" | null>(null);
  const close = () => ask(null);
  const taxNumber =
    asking === "tax" ? (
      <TaxNumber player={player.id} />
    ) : floor ? (
      <Button size="small" onClick={() => ask("tax")}>
        Show
      </Button>
    ) : (
      "On file"
    );
  return (
    <Page
      title={player.name}
      subtitle={<Standing player={player} />}
      back={{ href: "/players", label: "Players" }}
      width="narrow"
    >
      <Panel
        title="Details"
        actions={
          <>
            {floor && file.has_details && (
              <Button variant="quiet" icon="trash" onClick={() => ask("erase")}>
                Erase personal details
              </Button>
            )}
            <Button icon="edit" onClick={() => ask("edit")}>
              Edit
            </Button>
          </>
        }
      >
        <Facts
          facts={[
            ["League ID", player.league_id ?? "None"],
            ["Age", knownAge(player)],
            ["Birth date", file.birth_date],
            ["Email", file.email],
            ["Phone", file.phone],
            ["Address", file.address],
            ["Tax number", file.has_tax_number && taxNumber],
          ]}
        />
      </Panel>
      <Bans file={file} />
      {seesPenalties && <PlayerPenalties player={player.id} />}
      {asking === "edit" && <EditDialog file={file} onClose={close} />}
      {asking === "erase" && (
        <FormDialog
          title={`Erase ${player.name}'s personal details?`}
          submit="Erase"
          danger
          onSubmit={() => send({ type: "player.erase_details", player: player.id })}
          onClose={close}
        >
          <p>
            The birth date, contact details and tax number go for good. The name and league ID stay in the log, and
            backups made before now keep what they hold.
          </p>
        </FormDialog>
      )}
    </Page>
  );
}

function TaxNumber({ player }: { player: string }) {
  const { data, error } = useView("player-tax-number", { player });
  return error?.message ?? data?.tax_number ?? "…";
}

function EditDialog({ file, onClose }: { file: File; onClose: () => void }) {
  const { player } = file;
  const [name, setName] = useState(player.name);
  const [leagueId, setLeagueId] = useState(player.league_id ?? "");
  const [idSeenAge, setIdSeenAge] = useState(player.id_seen_age || null);
  // Only what is typed here is sent, so that someone else's change to another detail stands.
  const [details, setDetails] = useState<Schemas["PersonalDetails"]>({});
  const detail = (key: keyof Schemas["PersonalDetails"], saved: string | null) => ({
    value: details[key] ?? saved ?? "",
    onChange: (value: string) => setDetails({ ...details, [key]: value }),
  });
  const save = () =>
    send({
      type: "player.change",
      player: player.id,
      name: name.trim(),
      league_id: leagueId,
      id_seen_age: idSeenAge ?? 0,
      details,
    });
  return (
    <FormDialog wide title={`Edit ${player.name}`} submit="Save" onSubmit={save} onClose={onClose}>
      <div className="grid">
        <TextInput label="Name" required maxLength={100} value={name} onChange={setName} />
        <TextInput label="League ID" maxLength={40} value={leagueId} onChange={setLeagueId} />
        <AmountInput
          unit="chips"
          label="ID seen: at least this old"
          maxLength={2}
          value={idSeenAge}
          onChange={setIdSeenAge}
        />
      </div>
      <p className="muted">What follows is kept outside the log, and can be erased.</p>
      <div className="grid">
        <BirthDateInput {...detail("birth_date", file.birth_date)} />
        <TextInput label="Email" inputMode="email" maxLength={200} {...detail("email", file.email)} />
        <TextInput label="Phone" type="tel" maxLength={200} {...detail("phone", file.phone)} />
        <TextInput label="Address" maxLength={200} {...detail("address", file.address)} />
        <TextInput
          label="Tax number"
          hint={file.has_tax_number && "One is on file. Type to replace it."}
          maxLength={200}
          {...detail("tax_number", "")}
        />
      </div>
    </FormDialog>
  );
}
