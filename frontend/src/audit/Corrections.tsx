import { useSearchParams } from "wouter";

import type { Schema } from "../api";
import { chips, type Column, DataTable, decimalMark, Empty, LinkButton, Loaded, Panel } from "../kit";
import { useAnswer } from "./asking";
import { typeInWords } from "./EventTable";
import { usePeriod } from "./filters";

type Row = Schema<"StaffCorrections">;

export function Corrections() {
  const { period, fields } = usePeriod();
  const rows = useAnswer<Row[]>("corrections", period);
  const [filters] = useSearchParams();
  const days = { from: filters.get("from") ?? "", to: filters.get("to") ?? "" };
  const listOf = ({ staff }: Row) => new URLSearchParams({ ...days, staff: staff ?? "", type: "corrections" });
  const columns: Column<Row>[] = [
    { header: "Staff member", cell: (row) => row.name },
    { header: "Corrections", numeric: true, cell: (row) => chips(row.corrections) },
    { header: "Events recorded", numeric: true, cell: (row) => chips(row.events) },
    {
      header: "In 1,000 events",
      numeric: true,
      cell: (row) => ((1000 * row.corrections) / row.events).toFixed(1).replace(".", decimalMark),
    },
    {
      header: "What they changed",
      cell: (row) =>
        Object.entries(row.by_type)
          .map(([type, count]) => `${typeInWords(type)} (${chips(count)})`)
          .join(", "),
    },
    {
      header: "List",
      hideHeader: true,
      numeric: true,
      cell: (row) => (
        <LinkButton size="small" href={`/audit/search?${listOf(row)}`} aria-label={`See each of ${row.name}'s`}>
          See each
        </LinkButton>
      ),
    },
  ];
  return (
    <>
      <div className="audit-fields few">{fields}</div>
      <Panel title="Corrections by staff member">
        <p className="muted">
          Undos, recounts, voids and rulings. Making them is part of the job, above all the floor's.
        </p>
        <Loaded view={rows}>
          {(rows) => (
            <DataTable
              label="Corrections by staff member"
              columns={columns}
              rows={rows}
              empty={<Empty icon="check" title="No correction was made on these days" />}
            />
          )}
        </Loaded>
      </Panel>
    </>
  );
}
