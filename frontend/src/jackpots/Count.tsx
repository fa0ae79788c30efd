import { useState } from "react";

import { useCountersignature } from "../access/useCountersignature";
import { type Schemas, send } from "../api";
import {
  AmountInput,
  Badge,
  Button,
  DataTable,
  dateTime,
  Empty,
  Facts,
  FormDialog,
  money,
  Notice,
  Panel,
  printSheet,
  Select,
  Sheet,
  TextInput,
  toast,
} from "../kit";
import { type PickedPlayer, PlayerPicker } from "../players/PlayerPicker";

type Count = Schemas["JackpotCount"];

export function variance({ counted_cents, expected_cents }: Count) {
  const off = counted_cents - expected_cents;
  return off ? `${money(Math.abs(off))} ${off > 0 ? "over" : "short"}` : "As recorded";
}

const printCount = (count: Count) =>
  printSheet(
    <Sheet
      slip
      title="Jackpot count"
      subtitle={dateTime(count.at_ms)}
      signatures={[`Counted by ${count.counter}`, `Witness: ${count.witness}`]}
    >
      <Facts
        facts={[
          ["On the books", money(count.expected_cents)],
          ["Counted", money(count.counted_cents)],
          ["Variance", variance(count)],
          ["Note", count.note],
        ]}
      />
    </Sheet>,
  );

export function Counts({ counts }: { counts: Count[] }) {
  return (
    <Panel>
      <DataTable
        label="Counts"
        rows={counts}
        empty={
          <Empty icon="cash" title="Never counted">
            Count the money each night, before a witness.
          </Empty>
        }
        columns={[
          {
            header: "When",
            cell: (count) => (
              <>
                {dateTime(count.at_ms)}
                <div className="muted small">
                  {count.counter}, before {count.witness}. {count.note}
                </div>
              </>
            ),
          },
          { header: "Counted", cell: (count) => money(count.counted_cents), numeric: true },
          {
            header: "Variance",
            cell: (count) => (
              <Badge tone={count.counted_cents === count.expected_cents ? "good" : "bad"}>{variance(count)}</Badge>
            ),
            numeric: true,
          },
          {
            header: "Print",
            cell: (count) => (
              <Button size="small" icon="print" aria-label="Print this count" onClick={() => printCount(count)} />
            ),
            numeric: true,
            hideHeader: true,
            wideOnly: true,
          },
        ]}
      />
    </Panel>
  );
}

export function CountDialog({ file, onClose }: { file: Schemas["JackpotFile"]; onClose: () => void }) {
  const { jackpot, name } = file.summary.meter;
  const [cents, setCents] = useState<number | null>(null);
  const [note, setNote] = useState("");
  const [before, setBefore] = useState<"staff" | "player">("staff");
  const [player, setPlayer] = useState<PickedPlayer | null>(null);
  const staff = useCountersignature("Witness");

  async function record() {
    const witness = before === "staff" ? { countersignature: await staff.sign() } : { witness_player: player?.id };
    const { answer: count } = await send({
      type: "jackpot.count",
      jackpot,
      counted_cents: cents ?? 0,
      note,
      ...witness,
    });
    const tone = count.counted_cents === count.expected_cents ? "good" : "warn";
    toast(`Counted: ${variance(count).toLowerCase()}.`, {
      tone,
      action: { label: "Print", onClick: () => printCount(count) },
    });
  }

  return (
    <FormDialog title={`Count ${name}`} submit="Record the count" onSubmit={record} onClose={onClose}>
      {file.repaid_since_count_cents > 0 && (
        <Notice>
          Since the last count, {money(file.repaid_since_count_cents)} has gone to repay the seed. Give it to the host
          before you count.
        </Notice>
      )}
      <AmountInput
        unit="cents"
        label="Counted"
        hint="All of its money: pool, reserve and awards not yet paid."
        required
        value={cents}
        onChange={setCents}
      />
      <Select
        label="Counted before"
        value={before}
        onChange={setBefore}
        options={[
          { value: "staff", label: "A member of staff" },
          { value: "player", label: "A player" },
        ]}
      />
      {before === "staff" ? (
        staff.fields
      ) : (
        <PlayerPicker label="Witness" hint={player ? `${player.name} is the witness.` : undefined} onPick={setPlayer} />
      )}
      <TextInput label="Note" hint="Optional." maxLength={1000} value={note} onChange={setNote} />
    </FormDialog>
  );
}
