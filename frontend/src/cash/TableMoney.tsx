import { useState } from "react";

import { send } from "../api";
import { AmountInput, Button, Facts, FormDialog, money, Panel } from "../kit";
import { Receipts } from "./Receipts";
import { asksAmounts, type CashTable, signed, variance } from "./words";

export function TableMoney({ table }: { table: CashTable }) {
  const [counting, setCounting] = useState(false);
  const { books } = table;
  const hidden = table.hidden || !asksAmounts(table);
  const count = (
    <Button size="small" onClick={() => setCounting(true)}>
      Count the rake
    </Button>
  );
  return (
    <Panel title="This shift" actions={!table.tapped && count}>
      <Facts
        facts={[
          ["Opened with", !!books.opening_cents && money(books.opening_cents)],
          ["Buy-ins", !hidden && money(books.buy_ins_cents ?? 0)],
          ["Moved or corrected", !!books.moved_in_cents && signed(books.moved_in_cents)],
          ["Cash-outs", !hidden && money(books.cash_outs_cents ?? 0)],
          ["On the table", !hidden && money(books.on_tables_cents ?? 0)],
          ["Rake", money(books.rake_cents ?? 0)],
          ["Jackpot drops", !!books.drops_cents && money(books.drops_cents)],
          ["Tips", !!books.tips_cents && money(books.tips_cents)],
          ["Food and drink", !!books.food_cents && money(books.food_cents)],
          ["Chips off the table", !!books.off_table_cents && money(books.off_table_cents)],
          ["Difference", !!table.unexplained_cents && variance(table.unexplained_cents)],
        ]}
      />
      {asksAmounts(table) && <Receipts table={table.table} />}
      {counting && <RakeDialog table={table} onClose={() => setCounting(false)} />}
    </Panel>
  );
}

function RakeDialog({ table, onClose }: { table: CashTable; onClose: () => void }) {
  const [amount, setAmount] = useState<number | null>(table.books.rake_cents ?? 0);
  return (
    <FormDialog
      title={`Rake at ${table.name}`}
      submit="Save"
      disabled={amount === null}
      onSubmit={() => send({ type: "cash.count_rake", table: table.table, rake_cents: amount ?? 0 })}
      onClose={onClose}
    >
      <AmountInput unit="cents" label="All of this shift's rake so far" value={amount} onChange={setAmount} />
    </FormDialog>
  );
}
