import { useEffect, useRef, useState } from "react";

import { type Schema, send, useServerNow, useView } from "../api";
import { Button, counted, duration, LinkButton, Panel, toastRefusal } from "../kit";
import { HouseRule } from "./HouseRule";
import { PenaltyDialog } from "./PenaltyDialog";

const BUZZ_MS = [200, 100, 200];

/** Every table that is waiting for the floor, the longest wait first. Nothing at all while none is. */
export function FloorCalls() {
  const { calls = [], total = 0 } = useView("floor-calls", {}).data ?? {};
  const latestMs = Math.max(0, ...calls.map(({ call }) => call.at_ms));
  const heardMs = useRef(0);
  useEffect(() => {
    if (latestMs > heardMs.current && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
    heardMs.current = Math.max(heardMs.current, latestMs);
  }, [latestMs]);
  if (calls.length === 0) return null;
  return (
    <div className="stack tight" role="alert" aria-label="Floor calls">
      {calls.map(({ table, table_name, player_name, call }) => (
        <FloorCall key={table} {...{ table, call }} tableName={table_name} playerName={player_name} linked />
      ))}
      {total > calls.length && <p className="muted">And {counted(total - calls.length, "more call")}.</p>}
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
  return (
    <Panel tone="warn" className="tight">
      <div>
        <h2>
          {tableName} calls the floor: {call.rule.title.toLowerCase()}
        </h2>
        <p className="muted small">
          {[call.hand && `Hand ${call.hand}`, call.seat && `seat ${call.seat}`, playerName, call.note]
            .filter(Boolean)
            .join(" · ")}{" "}
          <span aria-live="off">(waiting {duration(now - call.at_ms)})</span>
        </p>
      </div>
      <HouseRule rule={call.rule} />
      <div className="row">
        {linked && call.hand && (
          <LinkButton variant="primary" icon="play" href={`/replay/${table}/${call.hand}`}>
            Replay the hand
          </LinkButton>
        )}
        {call.seat && playerName && <Button onClick={() => setPenalising(true)}>Penalty</Button>}
        <Button icon="check" onClick={() => send({ type: "floor.close_call", table }).catch(toastRefusal)}>
          Dealt with
        </Button>
      </div>
      {penalising && call.seat && <PenaltyDialog table={table} seat={call.seat} onClose={() => setPenalising(false)} />}
    </Panel>
  );
}
