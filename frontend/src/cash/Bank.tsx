/** A table's bank: fills from the cage, credits to it, and its count. */

import { useState } from "react";

import { type Schema, send } from "../api";
import {
  AmountInput,
  Button,
  CorrectionDialog,
  DataTable,
  DESK,
  Facts,
  FLOOR,
  FormDialog,
  money,
  Notice,
  Panel,
  TextInput,
  time,
  toast,
  useHasRole,
} from "../kit";
import { type CashTable, variance } from "./words";

type Slip = Schema<"BankSlip">;
type BankProps = { table: CashTable; bank: Schema<"TableBank">; onClose: () => void };

export function BankPanel({ table }: { table: CashTable }) {
  const [task, setTask] = useState<"fill" | "credit" | "count" | Slip | null>(null);
  const [desk, floor] = [useHasRole(DESK), useHasRole(FLOOR)];
  const { bank, hidden, books } = table;
  if (!bank) return null;
  const props = { table, bank, onClose: () => setTask(null) };
  const opens = (next: typeof task, label: string) => (
    <Button size="small" onClick={() => setTask(next)}>
      {label}
    </Button>
  );
  const what = ({ number, amount_cents }: Slip) =>
    hidden ? `Slip ${number}` : amount_cents > 0 ? `Fill, slip ${number}` : `Credit, slip ${number}`;
  return (
    <Panel
      title="The bank"
      actions={
        desk && (
          <div className="row">
            {!table.closed && opens("fill", "Fill")}
            {!table.closed && opens("credit", "Credit")}
            {opens("count", "Count the bank")}
          </div>
        )
      }
    >
      <Facts
        facts={[
          ["It should hold", hidden ? "Not shown, since counts are blind" : money(bank.cents ?? 0)],
          ["Counted in this shift", bank.counted_ms ? time(bank.counted_ms) : "Not yet"],
          ["Variance", !!(bank.counted_ms || books.bank_variance_cents) && variance(books.bank_variance_cents ?? 0)],
        ]}
      />
      <DataTable
        label="Fills and credits"
        rows={(bank.slips ?? []).toReversed()}
        pageSize={5}
        empty={<p className="muted">The bank opens with its first fill from the cage.</p>}
        columns={[
          { header: "Time", cell: (slip) => time(slip.at_ms) },
          { header: "What", cell: what },
          { header: "Amount", numeric: true, cell: (slip) => (hidden ? "Hidden" : money(Math.abs(slip.amount_cents))) },
          {
            header: "Put right",
            hideHeader: true,
            numeric: true,
            cell: (slip) =>
              floor && (
                <Button size="small" variant="quiet" onClick={() => setTask(slip)}>
                  Void
                </Button>
              ),
          },
        ]}
      />
      {(task === "fill" || task === "credit") && <MoveDialog {...props} kind={task} />}
      {task === "count" && <CountDialog {...props} />}
      {task && typeof task === "object" && (
        <CorrectionDialog
          title={`Void slip ${task.number}`}
          submit="Void it"
          danger
          reasons={["Wrong amount", "Wrong table", "Entered twice"]}
          command={(reason) => ({ type: "cash.void_bank_slip", table: table.table, slip: task.number, reason })}
          onClose={props.onClose}
        >
          <p>Count the bank again afterwards.</p>
        </CorrectionDialog>
      )}
    </Panel>
  );
}

function MoveDialog({ table, bank, kind, onClose }: BankProps & { kind: "fill" | "credit" }) {
  const [amount, setAmount] = useState<number | null>(null);
  // As it stood when the dialog opened, so that a slip that someone else has just keyed is not keyed again.
  const [after_slips, setAfterSlips] = useState(bank.slips_given ?? 0);
  const submit = () =>
    send({ type: "cash.move_bank", table: table.table, kind, amount_cents: amount ?? 0, after_slips }).finally(() =>
      setAfterSlips(bank.slips_given ?? 0),
    );
  return (
    <FormDialog
      title={kind === "fill" ? `Fill the bank at ${table.name}` : `Credit from the bank at ${table.name}`}
      submit="Record it"
      disabled={!amount}
      onSubmit={submit}
      onClose={onClose}
    >
      <AmountInput
        unit="cents"
        label={kind === "fill" ? "From the cage" : "Back to the cage"}
        value={amount}
        onChange={setAmount}
      />
    </FormDialog>
  );
}

function CountDialog({ table, bank, onClose }: BankProps) {
  const [counted, setCounted] = useState<number | null>(null);
  const [note, setNote] = useState("");
  const expected_cents = bank.cents ?? 0;
  const off = (counted ?? 0) - expected_cents;
  async function submit() {
    await send({ type: "cash.count_bank", table: table.table, counted_cents: counted ?? 0, expected_cents, note });
    toast(`The bank at ${table.name} is counted.`);
  }
  return (
    <FormDialog
      title={`Count the bank at ${table.name}`}
      submit="Record the count"
      disabled={counted === null}
      onSubmit={submit}
      onClose={onClose}
    >
      <AmountInput
        unit="cents"
        label="Counted in the bank"
        hint="Chips and cash together, without the rake and the tips."
        value={counted}
        onChange={setCounted}
      />
      {counted !== null && !table.hidden && <Notice tone={off ? "warn" : "good"}>{variance(off)}</Notice>}
      <TextInput label="Note" maxLength={1000} value={note} onChange={setNote} />
    </FormDialog>
  );
}
