import { useState } from "react";

import type { Schema } from "../../api";
import { Badge, Button, chips } from "../../kit";
import { useNight } from "../night";
import { RecordBusts } from "./RecordBusts";

export function SeatList({ table }: { table: Schema<"NightTable"> }) {
  const { board, openEntry } = useNight();
  const [busting, setBusting] = useState<number | null>(null);
  const recordsBusts = !table.tapped && board.phase === "running";
  const free = table.seats
    .filter(({ player, unusable }) => !player && !unusable)
    .map(({ seat, accessible }) => (accessible ? `${seat} (accessible)` : seat));
  return (
    <>
      <div>
        <ol className="seat-list" aria-label={`Seats at ${table.name}`}>
          {table.seats.map(
            ({ seat, player }) =>
              player && (
                <li key={seat}>
                  <span className="seat-number">{seat}</span>
                  <button type="button" className="seat-player" onClick={() => openEntry(player.entry)}>
                    <span className="seat-name">
                      <span className="truncate">{player.name}</span>
                      {player.note && <Badge tone="warn">{player.note}</Badge>}
                    </span>
                    <span className="seat-stack">{chips(player.stack)}</span>
                  </button>
                  {recordsBusts && player.stack > 0 && (
                    <Button size="small" aria-label={`Bust: ${player.name}`} onClick={() => setBusting(player.entry)}>
                      Bust
                    </Button>
                  )}
                </li>
              ),
          )}
        </ol>
        {free.length > 0 && <p className="muted small free-seats">Free: {free.join(", ")}</p>}
      </div>
      {busting && <RecordBusts table={table} entry={busting} onClose={() => setBusting(null)} />}
    </>
  );
}
