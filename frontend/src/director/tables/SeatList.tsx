import { useState } from "react";

import type { Schema } from "../../api";
import { Badge, Button, chips } from "../../kit";
import { useNight } from "../night";
import { RecordBusts } from "./RecordBusts";

export function SeatList({ table }: { table: Schema<"NightTable"> }) {
  const { board, openEntry } = useNight();
  const [busting, setBusting] = useState<number | null>(null);
  const recordsBusts = !table.tapped && board.phase === "running";
  return (
    <>
      <ol className="seat-list" aria-label={`Seats at ${table.name}`}>
        {table.seats.map(({ seat, player, unusable, accessible }) => (
          <li key={seat}>
            <span className="seat-number">{seat}</span>
            {player ? (
              <>
                <button type="button" className="seat-player" onClick={() => openEntry(player.entry)}>
                  <span className="truncate">{player.name}</span>
                  {player.note && <Badge tone="warn">{player.note}</Badge>}
                  <span className="seat-stack">{chips(player.stack)}</span>
                </button>
                {recordsBusts && player.stack > 0 && (
                  <Button size="small" aria-label={`Bust: ${player.name}`} onClick={() => setBusting(player.entry)}>
                    Bust
                  </Button>
                )}
              </>
            ) : (
              <span className="muted small">
                {unusable ? "Chair out of use" : accessible ? "Empty, accessible" : "Empty"}
              </span>
            )}
          </li>
        ))}
      </ol>
      {busting && <RecordBusts table={table} entry={busting} onClose={() => setBusting(null)} />}
    </>
  );
}
