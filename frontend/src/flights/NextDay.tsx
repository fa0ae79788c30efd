import { Link } from "wouter";

import { useView } from "../api";
import { prizeInWords, whereabouts } from "../director/words";
import { chips, dateTime, Panel } from "../kit";

/** On a flight's page, the day-two seat of the player whom this phone follows. */
export function NextDay({ tournament, entry }: { tournament: string; entry: number }) {
  const seat = useView("next-day-seat", { tournament, entry }).data?.seat;
  if (!seat) return null;
  const { standing } = seat;
  return (
    <Panel tone="accent">
      <div role="status">
        <Link href={`/play/${seat.tournament}`}>{seat.name}</Link>
        <div className="stat-value">{whereabouts(standing)}</div>
        <div>{prizeInWords(standing) || (standing.stack > 0 && `${chips(standing.stack)} chips`)}</div>
        {seat.starts_at_ms && <div className="muted">{`Starts ${dateTime(seat.starts_at_ms)}`}</div>}
      </div>
    </Panel>
  );
}
