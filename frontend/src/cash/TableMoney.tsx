import { useState } from "react";

import { type Schema, send } from "../api";
import {
  AmountInput,
  Badge,
  Button,
  DataTable,
  Facts,
  FLOOR,
  FormDialog,
  money,
  Panel,
  ReasonDialog,
  time,
  useHasRole,
} from "../kit";
import { type CashTable, RECEIPT_KINDS, signed, variance } from "./words";

type Receipt = Schema<"CashReceiptLine">;
type Task = { kind: "void" | "correct"; receipt: Receipt } | { kind: "rake" };

export function TableMoney({ table }: { table: CashTable }) {
  const floor = useHasRole(FLOOR);
  const [task, setTask] = useState<Task | null>(null);
  const [amount, setAmount] = useState<number | null>(null);
  const { books } = table;
  const close = () => setTask(null);
  const begins = (next: Task, cents: number, label: string) => (
    <Button
      size="small"
      variant={next.kind === "rake" ? "plain" : "quiet"}
      onClick={() => {
        setAmount(cents);
        setTask(next);
      }}
    >
      {label}
    </Button>
  );
  const mend = (receipt: Receipt) =>
    receipt.voided ? (
      <Badge>Voided</Badge>
    ) : receipt.may_void ? (
      begins({ kind: "void", receipt }, 0, "Void")
    ) : (
      floor && begins({ kind: "correct", receipt }, receipt.amount_cents, "Correct")
    );
  const what = (receipt: Receipt) => `${receipt.name}'s ${receipt.kind === "buy_in" ? "buy-in" : "cash-out"}`;
  return (
    <Panel
      title="This shift"
      actions={!table.tapped && begins({ kind: "rake" }, books.rake_cents ?? 0, "Count the rake")}
    >
      <Facts
        facts={[
          ["Opened with", !!books.opening_cents && money(books.opening_cents)],
          ["Buy-ins", money(books.buy_ins_cents ?? 0)],
          ["Moved between tables", !!books.moved_in_cents && signed(books.moved_in_cents)],
          ["Cash-outs", money(books.cash_outs_cents ?? 0)],
          ["On the table", money(books.on_tables_cents ?? 0)],
          ["Rake", money(books.rake_cents ?? 0)],
          ["Jackpot drops", !!books.drops_cents && money(books.drops_cents)],
          ["Difference", !!table.unexplained_cents && variance(table.unexplained_cents)],
        ]}
      />
      <DataTable
        label="Buy-ins and cash-outs"
        rows={table.receipts}
        rowKey={(receipt) => receipt.receipt}
        pageSize={8}
        empty={<p className="muted">No money has changed hands here in this shift.</p>}
        columns={[
          { header: "Time", wideOnly: true, cell: (receipt) => time(receipt.at_ms) },
          { header: "What", cell: (receipt) => `${RECEIPT_KINDS[receipt.kind]}, ${receipt.name}` },
          { header: "Amount", numeric: true, cell: (receipt) => money(receipt.amount_cents) },
          { header: "Put right", hideHeader: true, numeric: true, cell: mend },
        ]}
      />
      {task?.kind === "void" && (
        <ReasonDialog
          title={`Void ${what(task.receipt)} of ${money(task.receipt.amount_cents)}`}
          submit="Void it"
          danger
          reasons={["Wrong amount", "Wrong player"]}
          onSubmit={(reason) =>
            send({ type: "cash.void_receipt", table: table.table, receipt: task.receipt.receipt, reason })
          }
          onClose={close}
        >
          <p>
            {task.receipt.kind === "buy_in"
              ? "The chips come off their stack, and the money goes back to them. They keep the seat until you cash them out."
              : "They are back at the table with their chips, and the money goes back in the drawer."}
          </p>
        </ReasonDialog>
      )}
      {task?.kind === "correct" && (
        <ReasonDialog
          title={`Correct ${what(task.receipt)}`}
          submit="Correct it"
          disabled={amount === null}
          onSubmit={(reason) => {
            const [receipt, amount_cents] = [task.receipt.receipt, amount ?? 0];
            return send({ type: "cash.correct_receipt", table: table.table, receipt, amount_cents, reason });
          }}
          onClose={close}
        >
          <AmountInput
            unit="cents"
            label="What was really paid"
            hint="This changes the money on record, and no stack."
            value={amount}
            onChange={setAmount}
          />
        </ReasonDialog>
      )}
      {task?.kind === "rake" && (
        <FormDialog
          title={`Rake at ${table.name}`}
          submit="Save"
          disabled={amount === null}
          onSubmit={() => send({ type: "cash.count_rake", table: table.table, rake_cents: amount ?? 0 })}
          onClose={close}
        >
          <AmountInput unit="cents" label="All of this shift's rake so far" value={amount} onChange={setAmount} />
        </FormDialog>
      )}
    </Panel>
  );
}
