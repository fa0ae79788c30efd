import { type ReactNode, useState } from "react";

import { Button } from "./Button";
import { chips } from "./format";

export interface Column<Row> {
  header: string;
  cell: (row: Row, index: number) => ReactNode;
  /** Aligned right: figures, and a row's buttons. */
  numeric?: boolean;
  hideHeader?: boolean;
  /** Left out on a phone. */
  wideOnly?: boolean;
  /** Under its last row. */
  total?: ReactNode;
}

interface DataTableProps<Row> {
  label: string;
  columns: readonly Column<Row>[];
  rows: readonly Row[];
  rowKey?: (row: Row, index: number) => string | number;
  /** Shown in the table's place when it has no rows. */
  empty?: ReactNode;
  /** Rows beyond this many go on further pages. On paper, give Infinity. */
  pageSize?: number;
}

export function DataTable<Row>({ label, columns, rows, rowKey, empty, pageSize = 100 }: DataTableProps<Row>) {
  const [wanted, setWanted] = useState(0);
  if (rows.length === 0 && empty) return empty;
  const offset = wanted < rows.length ? wanted : 0;
  const look = (column: Column<Row>) => `${column.numeric ? "numeric" : ""} ${column.wideOnly ? "wide-only" : ""}`;
  return (
    <>
      <div className="table-scroll" role="group" aria-label={label} tabIndex={0}>
        <table className="data-table" aria-label={label}>
          <thead>
            <tr>
              {columns.map((column, place) => (
                <th key={place} scope="col" className={look(column)}>
                  <span className={column.hideHeader ? "sr-only" : undefined}>{column.header}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.slice(offset, offset + pageSize).map((row, index) => (
              <tr key={rowKey?.(row, offset + index) ?? offset + index}>
                {columns.map((column, place) => (
                  <td key={place} className={look(column)}>
                    {column.cell(row, offset + index)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
          {rows.length > 1 && columns.some((column) => column.total) && (
            <tfoot>
              <tr>
                {columns.map((column, place) => (
                  <td key={place} className={look(column)}>
                    <strong>{column.total}</strong>
                  </td>
                ))}
              </tr>
            </tfoot>
          )}
        </table>
      </div>
      <Pager offset={offset} pageSize={pageSize} total={rows.length} onChange={setWanted} />
    </>
  );
}

interface PagerProps {
  offset: number;
  pageSize: number;
  total: number;
  onChange: (offset: number) => void;
}

/** Also goes under a table whose pages come from the server. */
export function Pager({ offset, pageSize, total, onChange }: PagerProps) {
  if (total <= pageSize && offset === 0) return null;
  const end = Math.min(offset + pageSize, total);
  return (
    <div className="row end">
      <span className="muted small">
        {chips(Math.min(offset + 1, total))} to {chips(end)} of {chips(total)}
      </span>
      <Button size="small" disabled={offset === 0} onClick={() => onChange(Math.max(0, offset - pageSize))}>
        Previous
      </Button>
      <Button size="small" disabled={end >= total} onClick={() => onChange(end)}>
        Next
      </Button>
    </div>
  );
}
