import { useState } from "react";

import { send, useView } from "../api";
import { AmountInput, Button, FLOOR, FormDialog, Select, TextArea, toast, useHasRole } from "../kit";
import { PlayerPicker } from "../players/PlayerPicker";
import { type Kind, KIND_OPTIONS, type Named, RESULT_STANDS, takesRuling } from "./words";

const MOST_PLAYERS = 10;

/** What is known already, from the screen that it is opened on. */
interface Known {
  kind?: Kind;
  table?: string;
  hand?: number | null;
  player?: Named;
}

export function WriteButton({ label = "Record an incident", ...known }: Known & { label?: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{label}</Button>
      {open && <WriteDialog known={known} onClose={() => setOpen(false)} />}
    </>
  );
}

function WriteDialog({ known, onClose }: { known: Known; onClose: () => void }) {
  const floor = useHasRole(FLOOR);
  const [kind, setKind] = useState(known.kind ?? "incident");
  const [text, setText] = useState("");
  const [table, setTable] = useState(known.table ?? "");
  const [hand, setHand] = useState(known.hand ?? null);
  const [players, setPlayers] = useState(known.player ? [known.player] : []);
  const [ruling, setRuling] = useState("");
  const tables = useView("tables", known.table ? null : { limit: 200 }).data?.tables;
  const ruled = takesRuling(kind);
  const tapped = !!known.table || !!tables?.find((each) => each.table === table)?.hands;
  const others = (id: string) => players.filter((each) => each.id !== id);

  async function submit() {
    await send({
      type: "logbook.write",
      kind,
      text: text.trim(),
      table: (ruled && table) || null,
      hand: (ruled && tapped && hand) || null,
      players: players.map(({ id }) => id),
      ruling: (ruled && ruling.trim()) || null,
    });
    toast("It is in the logbook.");
  }

  return (
    <FormDialog
      title="Write in the logbook"
      submit="Record it"
      disabled={!text.trim()}
      onSubmit={submit}
      onClose={onClose}
    >
      <Select label="Kind" options={KIND_OPTIONS} value={kind} onChange={setKind} />
      <TextArea
        label={ruled ? "What happened" : "Note"}
        hint="It stays in the room's record for good. Leave out contact details."
        maxLength={1000}
        value={text}
        onChange={setText}
      />
      <div className="grid narrow">
        {ruled && tables && (
          <Select
            label="Table"
            value={table}
            onChange={setTable}
            options={[
              { value: "", label: "At no table" },
              ...tables.map((each) => ({ value: each.table, label: each.name })),
            ]}
          />
        )}
        {ruled && tapped && (
          <AmountInput unit="chips" label="Hand" placeholder="None" value={hand} onChange={setHand} />
        )}
        {players.length < MOST_PLAYERS && (
          <PlayerPicker
            onFileOnly
            label="Add a player"
            onPick={({ id, name }) => setPlayers([...others(id), { id, name }])}
          />
        )}
      </div>
      {players.length > 0 && (
        <div className="row">
          {players.map(({ id, name }) => (
            <Button
              key={id}
              size="small"
              icon="trash"
              aria-label={`Remove ${name}`}
              onClick={() => setPlayers(others(id))}
            >
              {name}
            </Button>
          ))}
        </div>
      )}
      {ruled && floor && (
        <>
          <TextArea
            label="Ruling"
            hint="Leave it empty to rule later. It moves no chips."
            rows={2}
            maxLength={1000}
            value={ruling}
            onChange={setRuling}
          />
          <div className="row">
            <Button size="small" onClick={() => setRuling(RESULT_STANDS)}>
              The result stands
            </Button>
          </div>
        </>
      )}
    </FormDialog>
  );
}
