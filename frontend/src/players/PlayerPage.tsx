import { useState } from "react";
import { Redirect, useParams } from "wouter";

import { type Schemas, send, useView } from "../api";
import { PlayerPenalties } from "../floor/PenaltyHistory";
import { AUDIT, Button, Facts, FLOOR, FormDialog, Loaded, Notice, Page, Panel, useHasRole } from "../kit";
import { Entries } from "../logbook/Entries";
import { Story } from "../logbook/Story";
import { WriteButton } from "../logbook/WriteDialog";
import { PlayerPhones } from "../phone/desk/PlayerPhones";
import { Bans } from "./Bans";
import { EditPlayer } from "./EditPlayer";
import { Records } from "./Records";
import { knownAge, Standing } from "./Standing";

type File = Schemas["PlayerFile"];

export default function PlayerPage() {
  const { player } = useParams<{ player: string }>();
  return (
    <Loaded view={useView("player", { player })}>
      {(file) =>
        file.merged_into ? (
          <Redirect to={`/players/${file.merged_into.id}`} replace />
        ) : (
          <Record key={player} file={file} />
        )
      }
    </Loaded>
  );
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
      {file.withdrawn && <Notice tone="warn">This player came with an import that was withdrawn.</Notice>}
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
            ["Country", file.country],
            ["Tax number", file.has_tax_number && taxNumber],
          ]}
        />
      </Panel>
      {!file.withdrawn && <PlayerPhones player={player} />}
      <Records file={file} />
      <Bans file={file} />
      {seesPenalties && <PlayerPenalties player={player.id} />}
      {seesPenalties && <Story key={JSON.stringify([file.bans, file.absorbed])} player={player.id} />}
      <Panel
        title="Incidents and notes"
        actions={<WriteButton kind="player_note" player={player} label="Add a note" />}
      >
        <Entries query={{ player: player.id }} />
      </Panel>
      {asking === "edit" && <EditPlayer file={file} onClose={close} />}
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
            backups made before now keep what they hold. A check of ID that the birth date proves wrong is withdrawn.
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
