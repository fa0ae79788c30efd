import { useState } from "react";

import { type Schema, useServerNow } from "../api";
import { Do } from "../director/asking";
import { Badge, Button, Countdown, FLOOR, money, time, useHasRole } from "../kit";
import { NewcomerDialog } from "./NewcomerDialog";
import type { Arrival } from "./SeatDialog";
import { SitterDialog, type SitterTask } from "./SitterDialog";
import {
  asksAmounts,
  type CashGame,
  type CashTable,
  hoursAndMinutes,
  markers,
  nextHand,
  playedMs,
  type Sitter,
  sittersAt,
} from "./words";

type Newcomer = { seat: number; purpose: "seat" | "reserve"; player?: Arrival };

export function Seats({ table, game }: { table: CashTable; game: CashGame }) {
  const [newcomer, setNewcomer] = useState<Newcomer | null>(null);
  const [asked, setAsked] = useState<{ player: string; task: SitterTask } | null>(null);
  const sitter = sittersAt(table).find((each) => each.player === asked?.player);
  // Once its player has gone the dialog has too, and must not return with them.
  if (asked && !sitter) setAsked(null);
  return (
    <>
      <ol className="cash-seats" aria-label="Seats">
        {table.seats.map(({ seat, sitter, reserved }) => (
          <li key={seat}>
            <span className="cash-seat-number">{seat}</span>
            {sitter ? (
              <Taken {...{ sitter, table }} onTask={(task) => setAsked({ player: sitter.player, task })} />
            ) : (
              <Vacant {...{ table, seat, reserved }} onNewcomer={setNewcomer} />
            )}
          </li>
        ))}
      </ol>
      {newcomer && <NewcomerDialog game={game} table={table.table} {...newcomer} onClose={() => setNewcomer(null)} />}
      {asked && sitter && (
        <SitterDialog
          {...{ table, game, sitter }}
          seat={sitter.seat}
          task={asked.task}
          onClose={() => setAsked(null)}
        />
      )}
    </>
  );
}

function Taken({ table, sitter, onTask }: { table: CashTable; sitter: Sitter; onTask: (task: SitterTask) => void }) {
  const now = useServerNow(10_000);
  const next = nextHand(sitter);
  const button = (task: SitterTask, label: string) => (
    <Button size="small" aria-label={`${label}: ${sitter.name}`} onClick={() => onTask(task)}>
      {label}
    </Button>
  );
  return (
    <>
      <div className="grow">
        <strong>{sitter.name}</strong>
        <div className="row small muted">
          {hoursAndMinutes(playedMs(sitter.session, now))}
          {sitter.session.clock_ms == null && <Badge>Clocked out</Badge>}
          {sitter.away_since_ms != null && <Badge tone="warn">Away {time(sitter.away_since_ms)}</Badge>}
          {markers(sitter).map((marker) => (
            <Badge key={marker} tone="accent">
              {marker}
            </Badge>
          ))}
          {sitter.may_be_picked_up && <Badge tone="bad">May be picked up</Badge>}
          {sitter.wants_change && <Badge tone="info">Wants a table change</Badge>}
          {sitter.playing_over && <span>{sitter.playing_over}&apos;s seat</span>}
          {next && <span>Next hand: {next}</span>}
        </div>
      </div>
      {asksAmounts(table) ? (
        <>
          <span className="cash-stack">
            {money(sitter.stack_cents)}
            {!table.tapped && <span className="small muted"> brought</span>}
          </span>
          <span className="wide-only">{button("top_up", "Top up")}</span>
          <span className="wide-only">{button("cash_out", "Cash out")}</span>
        </>
      ) : (
        button("cash_out", "Leaves")
      )}
      {button("menu", "More")}
    </>
  );
}

interface VacantProps {
  table: CashTable;
  seat: number;
  reserved: Schema<"Reservation"> | null;
  onNewcomer: (newcomer: Newcomer) => void;
}

function Vacant({ table, seat, reserved, onNewcomer }: VacantProps) {
  const floor = useHasRole(FLOOR);
  const player = reserved ? { id: reserved.player, name: reserved.name } : undefined;
  const here = table.players.some((each) => each.player === player?.id);
  return (
    <>
      <div className="grow muted">
        {reserved ? `Reserved for ${reserved.name} ` : "Open"}
        {reserved?.until_ms != null && <Countdown endsAtMs={reserved.until_ms} />}
      </div>
      {reserved && (
        <Do size="small" variant="quiet" command={{ type: "cash.release_seat", table: table.table, seat }}>
          Release
        </Do>
      )}
      {!reserved && floor && (
        <Button size="small" variant="quiet" onClick={() => onNewcomer({ seat, purpose: "reserve" })}>
          Reserve
        </Button>
      )}
      {!here && (
        <Button size="small" onClick={() => onNewcomer({ seat, purpose: "seat", player })}>
          Seat a player
        </Button>
      )}
    </>
  );
}
