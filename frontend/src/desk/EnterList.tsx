import { useState } from "react";

import { send } from "../api";
import { useNight } from "../director/night";
import { entryCents } from "../director/setup/summary";
import { Checkbox, counted, DataTable, Dialog, Form, money, Notice } from "../kit";
import { ImportList } from "../players/ImportList";
import type { Entrant } from "./EnterDialog";
import { type Method, MethodSelect } from "./methods";

/** Adds a file's players to the room, then enters each of them as the desk would. */
export function EnterList({ onClose }: { onClose: () => void }) {
  const [players, setPlayers] = useState<Entrant[] | null>(null);
  return (
    <Dialog title="Enter a list of players" wide onClose={onClose}>
      {players ? <EnterAll players={players} /> : <ImportList withKnown onImported={setPlayers} />}
    </Dialog>
  );
}

function EnterAll({ players }: { players: Entrant[] }) {
  const { tournament, setup } = useNight();
  const [method, setMethod] = useState<Method>("cash");
  const [prepaid, setPrepaid] = useState(false);
  const [entered, setEntered] = useState(0);
  const [refused, setRefused] = useState<{ name: string; why: string }[]>([]);
  const tried = entered + refused.length;

  async function enterAll() {
    for (const { id, name } of players) {
      await send({ type: "tournament.enter", tournament, player: id, method, prepaid }).then(
        () => setEntered((count) => count + 1),
        (refusal: Error) => setRefused((list) => [...list, { name, why: refusal.message }]),
      );
    }
  }

  if (tried === 0) {
    return (
      <Form submit={`Enter ${counted(players.length, "player")}`} onSubmit={enterAll}>
        <p>
          Each gets a seat and a receipt
          {entryCents(setup) > 0 && `, and is recorded as having paid ${money(entryCents(setup))}`}.
          {!!setup.hospitality_cents &&
            ` Whoever has not yet paid this month's hospitality pays ${money(setup.hospitality_cents)} more.`}
        </p>
        {!!(entryCents(setup) || setup.hospitality_cents) && <MethodSelect value={method} onChange={setMethod} />}
        <Checkbox label="They are not here yet: mark each as they arrive" checked={prepaid} onChange={setPrepaid} />
      </Form>
    );
  }
  return (
    <>
      <Notice tone={tried < players.length ? "info" : refused.length ? "warn" : "good"}>
        {entered} of {counted(players.length, "player")} entered{tried < players.length ? " so far…" : "."}
      </Notice>
      {refused.length > 0 && (
        <DataTable
          label="Not entered"
          rows={refused}
          columns={[
            { header: "Not entered", cell: (row) => row.name },
            { header: "Why", cell: (row) => row.why },
          ]}
        />
      )}
    </>
  );
}
