import { useState } from "react";

import { PairTabletDialog } from "../../access/PairTabletDialog";
import { type Schema, useView } from "../../api";
import { LiveTable } from "../../felt/LiveTable";
import { Badge, Button, dateTime, Empty, Loaded, Pager, Panel } from "../../kit";
import { Do } from "../asking";
import { useNight } from "../night";
import { isOver } from "../words";
import { SeatList } from "./SeatList";
import { Redraw, TableDialog } from "./TableDialog";

type Table = Schema<"NightTable">;

export function RoomMap() {
  const { tournament, board, table_count } = useNight();
  const [offset, setOffset] = useState(0);
  const [felts, setFelts] = useState(() => matchMedia("(min-width: 641px)").matches);
  const [redrawing, setRedrawing] = useState(false);
  const seating = board.phase === "registering" || board.phase === "running";
  return (
    <Loaded
      view={useView("tournament-tables", { tournament, offset: offset < table_count ? offset : 0 }, { keep: true })}
    >
      {({ tables, page_size }) => (
        <>
          {tables.length === 0 && (
            <Empty icon="table" title="No tables">
              {board.seats_drawn_at_ms && !isOver(board)
                ? `Seats are drawn on ${dateTime(board.seats_drawn_at_ms)}. Add a table to draw them now.`
                : isOver(board) || board.stage === "flight"
                  ? "They are free for another game."
                  : "Tables open again when play resumes."}
            </Empty>
          )}
          <div className="room-map">
            {tables.map((table) => (
              <TableCard key={table.table} table={table} felt={felts && table.tapped && board.phase === "running"} />
            ))}
          </div>
          <Pager
            offset={offset < table_count ? offset : 0}
            pageSize={page_size}
            total={table_count}
            onChange={setOffset}
          />
          {seating && (
            <div className="row">
              <Do icon="plus" command={{ type: "tournament.add_table", tournament }}>
                Add a table
              </Do>
              <Button onClick={() => setRedrawing(true)}>Redraw seats</Button>
              {board.phase === "running" && tables.some((table) => table.tapped) && (
                <Button onClick={() => setFelts(!felts)}>{felts ? "Show seat lists" : "Show the felts"}</Button>
              )}
            </div>
          )}
          {redrawing && <Redraw onClose={() => setRedrawing(false)} />}
        </>
      )}
    </Loaded>
  );
}

function TableCard({ table, felt }: { table: Table; felt: boolean }) {
  const { board, table_count, openEntry } = useNight();
  const [open, setOpen] = useState<"menu" | "pair" | null>(null);
  const devices = useView("staff", {}).data?.devices;
  const wantsTablet = table.tapped && !isOver(board) && devices?.every((device) => device.table !== table.table);
  const offer = {
    seats: table.seats.filter(({ player }) => player).map(({ seat }) => seat),
    does: "open their entry",
    onTap: (seat: number) => openEntry(table.seats[seat - 1]?.player?.entry ?? null),
  };
  return (
    <Panel
      className="table-card"
      tone={table.waits_for ? "warn" : undefined}
      title={table.name}
      actions={
        <>
          {!table.tapped && <Badge>No tablet</Badge>}
          {wantsTablet && (
            <Button size="small" onClick={() => setOpen("pair")}>
              Pair a tablet
            </Button>
          )}
          {table.waits_for && <Badge tone="warn">{table.waits_for}</Badge>}
          <span className="muted small">
            {table.seats.filter((seat) => seat.player).length} of {table.seats.filter((seat) => !seat.unusable).length}
          </span>
          <Button size="small" icon="menu" aria-label={`${table.name} menu`} onClick={() => setOpen("menu")} />
        </>
      }
    >
      <div className="table-body">
        {felt && <LiveTable table={table.table} offer={offer} />}
        {(!felt || table_count === 1) && <SeatList table={table} />}
      </div>
      {open === "menu" && <TableDialog table={table} onClose={() => setOpen(null)} />}
      {open === "pair" && <PairTabletDialog table={table.table} tableName={table.name} onClose={() => setOpen(null)} />}
    </Panel>
  );
}
