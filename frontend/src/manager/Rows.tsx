import { useState } from "react";

import { useAnswer } from "../access/useAnswer";
import { queryString, request, type Schema } from "../api";
import { chips, DataTable, dateTime, type Days, Dialog, Loaded, money, Pager, SpreadsheetButton } from "../kit";

export interface Opened {
  title: string;
  figure:
    "rake" | "tournaments" | "tables" | "waits" | "gave_up" | "new" | "returning" | "lapsed" | "dealers" | "jackpots";
  weekday?: number;
  hour?: number;
  dealer?: string;
}

const SHOWN = { text: String, number: chips, money, time: dateTime };
const ask = (query: string) => request<Schema<"FigureRows">>("GET", `/api/manager/rows/?${query}`);

export function Rows({ title, onClose, ...asked }: Opened & Days & { onClose: () => void }) {
  const [offset, setOffset] = useState(0);
  const answer = useAnswer(ask, queryString({ ...asked, offset }));
  return (
    <Dialog wide {...{ title, onClose }}>
      <div className="row end">
        <SpreadsheetButton path={`/api/manager/xlsx/?${queryString(asked)}`} />
      </div>
      <Loaded view={answer}>
        {({ titles, kinds, rows, total, page_size }) => (
          <>
            <DataTable
              label={title}
              rows={rows}
              empty={<p className="muted">There is nothing on these days.</p>}
              columns={kinds.map((kind, at) => ({
                header: titles[at]!,
                numeric: kind === "number" || kind === "money",
                cell: (row: (typeof rows)[number]) => {
                  const value = row[at];
                  return typeof value === "number" ? SHOWN[kind](value) : value;
                },
              }))}
            />
            <Pager offset={offset} pageSize={page_size} total={total} onChange={setOffset} />
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
