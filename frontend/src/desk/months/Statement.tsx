import type { Schema } from "../../api";
import { DataTable, money, Stat } from "../../kit";

type Line = Schema<"StatementLine">;
type Carried = Schema<"CarriedLine">;

const total = <Row,>(rows: Row[], cents: (row: Row) => number) => rows.reduce((sum, row) => sum + cents(row), 0);

const summed = <Row,>(header: string, rows: Row[], cents: (row: Row) => number) => ({
  header,
  numeric: true,
  cell: (row: Row) => money(cents(row)),
  total: money(total(rows, cents)),
});

function Lines({ label, lines }: { label: string; lines: Line[] }) {
  return (
    lines.length > 0 && (
      <DataTable
        label={label}
        rows={lines}
        columns={[
          { header: label, cell: (line) => line.name, total: "Total" },
          summed("Amount", lines, (line) => line.cents),
        ]}
      />
    )
  );
}

export function Statement({ statement }: { statement: Schema<"MonthStatement"> }) {
  const { revenue, costs, liabilities, note } = statement;
  return (
    <>
      <div className="grid narrow">
        <Stat label="Revenue" value={money(total(revenue, (line) => line.cents))} />
        <Stat label="Costs" value={money(total(costs, (line) => line.cents))} />
        <Stat label="Result" tone="accent" value={money(statement.result_cents)} />
      </div>
      {liabilities.length > 0 && (
        <DataTable<Carried>
          label="Liabilities"
          rows={liabilities}
          columns={[
            { header: "Owed by the room", cell: (line) => line.name, total: "Total" },
            summed("Brought forward", liabilities, (line) => line.brought_cents),
            summed("Change", liabilities, (line) => line.change_cents),
            summed("Carried forward", liabilities, (line) => line.carried_cents),
          ]}
        />
      )}
      <div className="grid month-lines">
        <Lines label="Revenue" lines={revenue} />
        <Lines label="Costs" lines={costs} />
        <Lines label="Money in, less out" lines={statement.money} />
      </div>
      {note && <p>{note}</p>}
    </>
  );
}
