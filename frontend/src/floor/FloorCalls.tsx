import { useEffect, useRef, useState } from "react";

import { useRoute } from "wouter";

import { type Schema, send, useServerNow, useView } from "../api";
import { Button, counted, duration, FLOOR, LinkButton, Panel, toastRefusal, useHasRole } from "../kit";
import { WriteButton } from "../logbook/WriteDialog";
import { HouseRule } from "./HouseRule";
import { PenaltyDialog } from "./PenaltyDialog";

const BUZZ_MS = [200, 100, 200];
const SHOWN_AT_FIRST = 2;

/** Over every screen of the floor: each open call, the longest wait first. A replay shows its own table's. */
export default function FloorCalls() {
  const { calls: all = [], total = 0 } = useView("floor-calls", useHasRole(FLOOR) ? {} : null).data ?? {};
  const [, replayed] = useRoute("/replay/:table/:hand?");
  const [expanded, setExpanded] = useState(false);
  const calls = all.filter(({ table }) => table !== replayed?.table);
  const shown = expanded ? calls : calls.slice(0, SHOWN_AT_FIRST);
  const more = total - (all.length - calls.length) - shown.length;
  const latestMs = Math.max(0, ...all.map(({ call }) => call.at_ms));
  const heardMs = useRef(0);
  useEffect(() => {
    if (latestMs > heardMs.current && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
    heardMs.current = Math.max(heardMs.current, latestMs);
  }, [latestMs]);
  if (calls.length === 0) return null;
  return (
    <div className="banner stack tight screen-only" role="alert" aria-label="Floor calls">
      {" "}
      {shown.map(({ table, table_name, player_name, call }) => (
        <FloorCall
          key={`${table}/${call.version}`}
          {...{ table, call }}
          tableName={table_name}
          playerName={player_name}
          linked
        />
      ))}
      {more > 0 && (
        <Button disabled={expanded} onClick={() => setExpanded(true)}>
          And {counted(more, "more call")}
        </Button>
      )}
    </div>
  );
}

interface Props {
  table: string;
  tableName: string;
  playerName?: string | null;
  call: Schema<"OpenFloorCall">;
  /** With the way to the hand's replay. */
  linked?: boolean;
}

export function FloorCall({ table, tableName, playerName, call, linked }: Props) {
  const now = useServerNow();
  const [penalising, setPenalising] = useState(false);
  // About a player and no hand, such as one who has been banned: no rule of play bears on it.
  const notOfPlay = call.about === "other" && !call.hand && !!call.seat && !!call.note;
  return (
    <Panel tone="warn" className="tight">
      <div>
        <h2>
          {tableName} calls the floor: {notOfPlay ? call.note : call.rule.title.toLowerCase()}
        </h2>
        <p className="muted small">
          {[call.hand && `Hand ${call.hand}`, call.seat && `seat ${call.seat}`, playerName, !notOfPlay && call.note]
            .filter(Boolean)
            .join(" · ")}{" "}
          <span aria-live="off">(waiting {duration(now - call.at_ms)})</span>
        </p>
      </div>
      {!notOfPlay && <HouseRule rule={call.rule} />}
      <div className="row">
        {linked && call.hand && (
          <LinkButton variant="primary" icon="play" href={`/replay/${table}/${call.hand}`}>
            Replay the hand
          </LinkButton>
        )}
        {call.seat && playerName && <Button onClick={() => setPenalising(true)}>Penalty</Button>}
        <WriteButton table={table} hand={call.hand} />
        <Button
          icon="check"
          onClick={() => send({ type: "floor.close_call", table, call: call.version }).catch(toastRefusal)}
        >
          Dealt with
        </Button>
      </div>
      {penalising && call.seat && <PenaltyDialog table={table} seat={call.seat} onClose={() => setPenalising(false)} />}
    </Panel>
  );
}
