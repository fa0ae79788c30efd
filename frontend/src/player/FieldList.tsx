import { useState } from "react";

import { useView } from "../api";
import { prizeInWords, whereabouts } from "../director/words";
import { chips, DataTable, Empty, Loaded, money, Pager, TextInput } from "../kit";

export function FieldList({ tournament, onPick }: { tournament: string; onPick: (entry: number) => void }) {
  const [asked, setAsked] = useState({ search: "", offset: 0 });
  const standings = useView("tournament-standings", { tournament, ...asked }, { keep: true });
  return (
    <>
      <TextInput
        label="Find my seat"
        hint="Tap your name to keep your seat at the top."
        type="search"
        placeholder="Your name"
        maxLength={100}
        value={asked.search}
        onChange={(search) => setAsked({ search, offset: 0 })}
      />
      <Loaded view={standings}>
        {({ rows, total, page_size }) => (
          <>
            <DataTable
              label="Standings"
              rows={rows}
              rowKey={(row) => row.entry}
              empty={<Empty icon="people" title={asked.search ? "Nobody by that name" : "Nobody has entered yet"} />}
              columns={[
                {
                  header: "Player",
                  cell: (row) => (
                    <>
                      <button
                        type="button"
                        className="name-link"
                        onClick={() => {
                          onPick(row.entry);
                          setAsked({ search: "", offset: 0 });
                        }}
                      >
                        {row.name}
                      </button>
                      <div className="muted small">{whereabouts(row)}</div>
                      {row.head_cents > 0 && <div className="small">Bounty {money(row.head_cents)}</div>}
                    </>
                  ),
                },
                {
                  header: rows.some((row) => row.stack_is_stale) ? "Last count or prize" : "Stack or prize",
                  numeric: true,
                  cell: (row) => (
                    <span className="wraps">{row.place === null ? chips(row.stack) : prizeInWords(row)}</span>
                  ),
                },
              ]}
            />
            <Pager
              offset={asked.offset}
              pageSize={page_size}
              total={total}
              onChange={(offset) => setAsked({ ...asked, offset })}
            />
          </>
        )}
      </Loaded>
    </>
  );
}
