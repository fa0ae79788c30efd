import { useState } from "react";

import { type CommandOf, type Schema, send, useView } from "../../api";
import {
  AmountInput,
  Button,
  Checkbox,
  chips as inChips,
  CorrectionDialog,
  FormDialog,
  Select,
  TextInput,
} from "../../kit";
import { Do, sendOrAsk } from "../asking";
import { type Closes, useNight } from "../night";
import { doubtAbout } from "../words";
import { EntryPicker } from "./EntryPicker";

type Row = Schema<"EntryRow">;
type Removal = CommandOf<"tournament.remove">["cause"];
type Forfeiture = CommandOf<"tournament.forfeit_chips">["cause"];

const REMOVALS: { value: Removal; label: string }[] = [
  { value: "no_show", label: "Never arrived" },
  { value: "absent", label: "Away too long" },
  { value: "forfeit", label: "Gives up their chips" },
  { value: "disqualified", label: "Disqualified" },
];

const FORFEITURES: { value: Forfeiture; label: string }[] = [
  { value: "small_chips", label: "Small chips found after a colour-up" },
  { value: "out_of_view", label: "Chips taken out of view" },
];

/** One tap where hands are tapped. Elsewhere nobody has recorded the blinds, so the stack must be counted. */
export function PullChips({ label, command }: { label: string; command: CommandOf<"tournament.remove"> }) {
  const { tournament, entry, cause } = command;
  const file = useView("tournament-entry", { tournament, entry }).data;
  const [counting, setCounting] = useState(false);
  if (file?.table?.tapped) return <Do command={command}>{label}</Do>;
  return (
    <>
      <Button disabled={!file} onClick={() => setCounting(true)}>
        {label}
      </Button>
      {counting && file && <Remove file={file} cause={cause} onClose={() => setCounting(false)} />}
    </>
  );
}

interface RemoveProps extends Closes {
  file: Schema<"EntryFile">;
  cause?: Removal;
}

export function Remove({ file: { row, expected, table }, onClose, ...given }: RemoveProps) {
  const { tournament } = useNight();
  const [cause, setCause] = useState(given.cause ?? (expected ? "no_show" : null));
  const [note, setNote] = useState("");
  const [chips, setChips] = useState<number | null>(null);
  return (
    <FormDialog
      title={`Put ${row.name} out`}
      submit="Take their chips out of play"
      danger
      disabled={!cause}
      onSubmit={() =>
        sendOrAsk({ type: "tournament.remove", tournament, entry: row.entry, cause: cause!, chips, note })
      }
      onClose={onClose}
    >
      <Select label="Why" options={REMOVALS} value={cause} onChange={setCause} />
      {!table?.tapped && (
        <AmountInput
          unit="chips"
          label="Chips picked up"
          hint={
            doubtAbout(chips, row.stack) || "Count them. Whatever went in blinds since the last count is still in play."
          }
          placeholder={inChips(row.stack)}
          value={chips}
          onChange={setChips}
        />
      )}
      <TextInput label="Note" hint="It stays on the record." maxLength={1000} value={note} onChange={setNote} />
    </FormDialog>
  );
}

export function Forfeit({ row, onClose }: Closes & { row: Row }) {
  const { tournament } = useNight();
  const [stack_before] = useState(row.stack);
  const [cause, setCause] = useState<Forfeiture>("small_chips");
  const [chips, setChips] = useState<number | null>(null);
  return (
    <FormDialog
      title={`${row.name} forfeits chips`}
      submit="Take them out of play"
      danger
      disabled={!chips}
      onSubmit={() =>
        send({ type: "tournament.forfeit_chips", tournament, entry: row.entry, chips: chips!, cause, stack_before })
      }
      onClose={onClose}
    >
      <AmountInput
        unit="chips"
        label="Value of the chips"
        hint={cause === "small_chips" && "Whatever makes a whole chip that is still in play is kept."}
        value={chips}
        onChange={setChips}
      />
      <Select label="Why" options={FORFEITURES} value={cause} onChange={setCause} />
    </FormDialog>
  );
}

export function Reinstate({ row, onClose }: Closes & { row: Row }) {
  const { tournament } = useNight();
  const [chips, setChips] = useState<number | null>(null);
  const [taken, setTaken] = useState(false);
  const [from, setFrom] = useState<Row | null>(null);
  const taken_from = taken && from ? [{ entry: from.entry, chips: chips ?? 0 }] : [];
  return (
    <CorrectionDialog
      title={`Reinstate ${row.name}`}
      submit="Reinstate"
      command={(reason) =>
        chips && (from || !taken)
          ? { type: "tournament.reinstate", tournament, entry: row.entry, chips, taken_from, reason }
          : null
      }
      onClose={onClose}
    >
      <p>For a bust that was only just recorded by mistake, Undo is simpler.</p>
      <AmountInput unit="chips" label="With a stack of" value={chips} onChange={setChips} />
      <Checkbox
        label="The chips come from another player's stack"
        hint={!taken && chips ? `Otherwise ${inChips(chips)} new chips enter play.` : undefined}
        checked={taken}
        onChange={setTaken}
      />
      {taken && <EntryPicker label="Taken from" show="in" except={row.entry} value={from} onChange={setFrom} />}
    </CorrectionDialog>
  );
}
