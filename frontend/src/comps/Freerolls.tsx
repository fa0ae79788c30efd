import { useState } from "react";

import { type Schema, send, useView } from "../api";
import {
  AmountInput,
  Badge,
  Button,
  chips,
  DataTable,
  day,
  FLOOR,
  FormDialog,
  isoDate,
  Panel,
  ReasonDialog,
  Select,
  TextInput,
  useHasRole,
} from "../kit";
import { type PickedPlayer, PlayerPicker } from "../players/PlayerPicker";

type Listed = Schema<"FreerollListed">;

export function Freerolls() {
  const freerolls = useView("freerolls", {}).data ?? [];
  const floor = useHasRole(FLOOR);
  const [chosen, choose] = useState<string>();
  const [editing, edit] = useState<Listed | "new" | null>(null);
  const shown = freerolls.find((one) => one.tournament === chosen) ?? freerolls[0];
  return (
    <Panel
      title="Freerolls"
      actions={
        floor && (
          <>
            {shown && <Button onClick={() => edit(shown)}>Change the hours</Button>}
            <Button icon="plus" onClick={() => edit("new")}>
              Add a freeroll
            </Button>
          </>
        )
      }
    >
      {shown ? (
        <>
          <Select
            label="Freeroll"
            value={shown.tournament}
            onChange={choose}
            options={freerolls.map(({ tournament, name }) => ({ value: tournament, label: name }))}
          />
          <Hours {...shown} />
        </>
      ) : (
        <p className="muted">A tournament can be kept for players with enough hours in the cash games.</p>
      )}
      {editing && <TermsDialog was={editing === "new" ? undefined : editing} onClose={() => edit(null)} />}
    </Panel>
  );
}

function Hours({ tournament, terms }: Listed) {
  const lines = useView("freeroll-hours", { tournament }).data ?? [];
  const floor = useHasRole(FLOOR);
  const [waiving, waive] = useState<PickedPlayer | null>(null);
  return (
    <>
      <p>
        It takes {chips(terms.hours)} h of play from {day(terms.first_day)} to {day(terms.last_day)}.
      </p>
      <DataTable
        label="Qualifying hours"
        rows={lines}
        pageSize={25}
        empty={<p className="muted">Nobody has played on those days yet.</p>}
        columns={[
          { header: "Player", cell: (line) => line.name },
          {
            header: "Played",
            numeric: true,
            cell: ({ minutes }) => `${Math.floor(minutes / 60)} h ${minutes % 60} min`,
          },
          {
            header: "May enter",
            cell: (line) =>
              line.qualified ? <Badge tone="good">{line.waived ? "Let in" : "Qualified"}</Badge> : "Not yet",
          },
        ]}
      />
      {floor && <PlayerPicker onFileOnly label="Let a player in without the hours" onPick={waive} />}
      {waiving && (
        <ReasonDialog
          title={`Let ${waiving.name} enter`}
          submit="Let them in"
          onSubmit={(reason) => send({ type: "comps.waive_qualifying_hours", tournament, player: waiving.id, reason })}
          onClose={() => waive(null)}
        />
      )}
    </>
  );
}

function TermsDialog({ was, onClose }: { was?: Listed; onClose: () => void }) {
  const current = useView("tournaments", {}).data?.current ?? [];
  const [tournament, setTournament] = useState(was?.tournament ?? null);
  const [hours, setHours] = useState(was?.terms.hours ?? null);
  const [first_day, setFirst] = useState(() => was?.terms.first_day ?? `${isoDate(Date.now()).slice(0, 8)}01`);
  const [last_day, setLast] = useState(was?.terms.last_day ?? "");
  return (
    <FormDialog
      title="Qualifying hours"
      submit="Save"
      disabled={!tournament || (!was && !hours) || !first_day || !last_day}
      onSubmit={() =>
        hours
          ? send({ type: "comps.set_qualifying_hours", tournament: tournament!, hours, first_day, last_day })
          : send({ type: "comps.drop_qualifying_hours", tournament: tournament! })
      }
      onClose={onClose}
    >
      {!was && (
        <Select
          label="Tournament"
          hint="Create it first, with no buy-in."
          value={tournament}
          onChange={setTournament}
          options={current.map((one) => ({ value: one.tournament, label: one.name }))}
        />
      )}
      <AmountInput
        unit="chips"
        label="Hours"
        hint={was && "Leave it empty to open the tournament to everyone."}
        value={hours}
        onChange={setHours}
      />
      <TextInput type="date" label="First day" value={first_day} onChange={setFirst} />
      <TextInput type="date" label="Last day" value={last_day} onChange={setLast} />
    </FormDialog>
  );
}
