import { useState } from "react";

import { fetchView, type Schema, useView, type ViewParams } from "../../api";
import { Register } from "../../desk/Register";
import {
  Badge,
  chips,
  DataTable,
  Empty,
  Loaded,
  money,
  Pager,
  Panel,
  Select,
  TextInput,
  toastRefusal,
} from "../../kit";
import { useNight } from "../night";
import { whereabouts } from "../words";
import { EntryLink } from "./EntryLink";

type Params = ViewParams<"tournament-entries">;

const PAGE_SIZE = 50;
const SHOWS: { value: NonNullable<Params["show"]>; label: string }[] = [
  { value: "all", label: "Everyone" },
  { value: "in", label: "Still in" },
  { value: "waiting", label: "Alternates" },
  { value: "out", label: "Out" },
  { value: "owed", label: "To be paid" },
];
const ORDERS: { value: NonNullable<Params["order"]>; label: string }[] = [
  { value: "standing", label: "By standing" },
  { value: "name", label: "By name" },
  { value: "seat", label: "By seat" },
  { value: "latest", label: "Latest first" },
];

/** The director's list. Before the start, registration is at the top of the page instead. */
export function Entries() {
  const { board } = useNight();
  return (
    <>
      {board.phase === "running" && <Register folded={!board.entry_open} />}
      <EntryList order="standing" />
    </>
  );
}

export function EntryList({ order }: Pick<Params, "order">) {
  const { tournament, setup, openEntry } = useNight();
  const [asked, setAsked] = useState({ search: "", show: SHOWS[0]!.value, order: order!, offset: 0 });
  const ask = (part: Partial<typeof asked>) => setAsked({ ...asked, offset: 0, ...part });
  const entries = useView("tournament-entries", { tournament, ...asked, limit: PAGE_SIZE }, { keep: true });

  // Asked afresh, so that a quick typist's Enter never opens the match for fewer letters.
  async function openFirst() {
    const [first] = (await fetchView("tournament-entries", { tournament, ...asked, limit: 1 })).rows;
    if (first) openEntry(first.entry);
  }

  return (
    <Panel>
      <div className="filters">
        <TextInput
          label="Find an entry"
          hideLabel
          type="search"
          name="find-entry"
          placeholder="Find an entry by name or number"
          maxLength={100}
          value={asked.search}
          onChange={(search) => ask({ search })}
          onKeyDown={(event) => event.key === "Enter" && asked.search && openFirst().catch(toastRefusal)}
        />
        <Select label="Show" hideLabel options={SHOWS} value={asked.show} onChange={(show) => ask({ show })} />
        <Select label="Order" hideLabel options={ORDERS} value={asked.order} onChange={(order) => ask({ order })} />
      </div>
      <Loaded view={entries}>
        {({ rows, total }) => (
          <>
            <DataTable
              label="Entries"
              rows={rows}
              rowKey={(row) => row.entry}
              empty={
                <Empty
                  icon="people"
                  title={asked.search || asked.show !== "all" ? "Nobody matches" : "Nobody has entered yet"}
                />
              }
              columns={[
                { header: "No.", wideOnly: true, cell: (row) => row.entry },
                { header: "Player", cell: (row) => <EntryName row={row} /> },
                { header: "Where", cell: whereabouts },
                ...(setup.rebuy?.limit
                  ? [{ header: "Rebuys", numeric: true, wideOnly: true, cell: (row: Row) => row.rebuys || "" }]
                  : []),
                ...(setup.add_on?.limit
                  ? [{ header: "Add-ons", numeric: true, wideOnly: true, cell: (row: Row) => row.add_ons || "" }]
                  : []),
                { header: "Stack", numeric: true, cell: (row) => (row.stack ? chips(row.stack) : "") },
              ]}
            />
            <Pager offset={asked.offset} pageSize={PAGE_SIZE} total={total} onChange={(offset) => ask({ offset })} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}

type Row = Schema<"EntryRow">;

function EntryName({ row }: { row: Row }) {
  return (
    <>
      <EntryLink {...row} /> {row.note && <Badge tone="warn">{row.note}</Badge>}
      {row.is_owed && (
        <Badge tone="accent">{row.owed_cents ? `Owed ${money(row.owed_cents)}` : "Prize to collect"}</Badge>
      )}
    </>
  );
}
