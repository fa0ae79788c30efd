import { useState } from "react";

import { type Schema, send } from "../api";
import { Do } from "../director/asking";
import {
  AmountInput,
  Badge,
  Button,
  Checkbox,
  counted,
  FLOOR,
  FormDialog,
  Panel,
  ReasonDialog,
  time,
  toast,
  toastRefusal,
  useHasRole,
} from "../kit";
import { PlayerPicker } from "../players/PlayerPicker";
import { type Arrival, SeatDialog } from "./SeatDialog";
import type { CashGame } from "./words";

export function WaitingList({ game }: { game: CashGame }) {
  const [phoned, setPhoned] = useState(false);
  const [seating, setSeating] = useState<Arrival | null>(null);
  const { line, waiting } = game;
  const inLine = waiting.filter((entry) => entry.arrive_by_ms == null && !entry.declined).length;
  const seatIsFree = line.open_seats > inLine;

  function arrived(player: Arrival) {
    if (seatIsFree) setSeating(player);
    else send({ type: "waiting_list.join", game: line.game, player: player.id, phoned }).catch(toastRefusal);
    setPhoned(false);
  }

  return (
    <Panel
      title="Waiting list"
      actions={line.open_seats > 0 && <Badge tone="good">{counted(line.open_seats, "open seat")}</Badge>}
    >
      <PlayerPicker
        label={seatIsFree ? "Seat a player" : "Add to the list"}
        minimumAge={phoned ? 0 : game.rules.minimum_age}
        onPick={arrived}
      />
      {!seatIsFree && !!game.rules.phone_in_minutes && (
        <Checkbox
          label={`Phoned in: has ${game.rules.phone_in_minutes} minutes to arrive`}
          checked={phoned}
          onChange={setPhoned}
        />
      )}
      {waiting.length ? (
        <ol className="cash-list" aria-label="Waiting list">
          {waiting.map((entry) => (
            <Entry key={entry.player} line={line} entry={entry} onSeat={setSeating} />
          ))}
        </ol>
      ) : (
        <p className="muted">Nobody is waiting.</p>
      )}
      {game.taken_off.length > 0 && (
        <details>
          <summary className="muted">Taken off the list</summary>
          <ul className="cash-list" aria-label="Taken off the list">
            {game.taken_off.map(({ player, name, since_ms }) => (
              <li key={player}>
                <span className="grow">
                  {name}, on since {time(since_ms)}
                </span>
                <Do size="small" command={{ type: "waiting_list.put_back", game: line.game, player }}>
                  Back in place
                </Do>
              </li>
            ))}
          </ul>
        </details>
      )}
      {seating && <SeatDialog game={game} player={seating} onClose={() => setSeating(null)} />}
    </Panel>
  );
}

interface EntryProps {
  line: Schema<"CashGameLine">;
  entry: Schema<"Waiting">;
  onSeat: (player: Arrival) => void;
}

function Entry({ line, entry, onSeat }: EntryProps) {
  const floor = useHasRole(FLOOR);
  const [dialog, setDialog] = useState<"roll" | "extend" | null>(null);
  const [minutes, setMinutes] = useState<number | null>(30);
  const who = { game: line.game, player: entry.player };
  const [called, phoned, open] = [entry.called_ms != null, entry.arrive_by_ms != null, line.open_seats > 0];
  const putBack = {
    label: "Put back",
    onClick: () => void send({ type: "waiting_list.put_back", ...who }).catch(toastRefusal),
  };
  const quiet = { size: "small", variant: "quiet" } as const;
  return (
    <li>
      <div className="grow">
        <strong>{entry.name}</strong>
        <div className="row small muted">
          Since {time(entry.since_ms)}
          {entry.arrive_by_ms != null && <Badge tone="info">Phoned, due by {time(entry.arrive_by_ms)}</Badge>}
          {entry.called_ms != null && <Badge tone="accent">Called at {time(entry.called_ms)}</Badge>}
          {called && entry.coming && <Badge tone="good">Coming</Badge>}
          {entry.declined && <Badge>Declined</Badge>}
        </div>
      </div>
      <div className="row end">
        {phoned && (
          <Do size="small" command={{ type: "waiting_list.check_in", ...who }}>
            Arrived
          </Do>
        )}
        {phoned && floor && (
          <Button {...quiet} onClick={() => setDialog("extend")}>
            More time
          </Button>
        )}
        {open && !called && (
          <Do size="small" command={{ type: "waiting_list.call", ...who }}>
            Call
          </Do>
        )}
        {open && (!phoned || called) && (
          <Button
            size="small"
            variant={called ? "primary" : "plain"}
            onClick={() => onSeat({ id: entry.player, name: entry.name })}
          >
            Seat
          </Button>
        )}
        {open && called && (
          <Do {...quiet} command={{ type: "waiting_list.decline", ...who }}>
            Declines
          </Do>
        )}
        {called && floor && (
          <Button {...quiet} onClick={() => setDialog("roll")}>
            Roll
          </Button>
        )}
        <Do
          {...quiet}
          command={{ type: "waiting_list.leave", ...who, why: called ? "no_answer" : "asked" }}
          onDone={() => toast(`${entry.name} is off the list.`, { action: putBack })}
        >
          {called ? "No answer" : "Remove"}
        </Do>
      </div>
      {dialog === "roll" && (
        <ReasonDialog
          title={`Roll ${entry.name} to the bottom`}
          submit="Roll"
          reasons={["At dinner", "In another game", "In a tournament"]}
          onSubmit={(reason) => send({ type: "waiting_list.roll", ...who, reason })}
          onClose={() => setDialog(null)}
        />
      )}
      {dialog === "extend" && (
        <FormDialog
          title={`More time for ${entry.name}`}
          submit="Save"
          disabled={!minutes}
          onSubmit={() => send({ type: "waiting_list.extend", ...who, minutes: minutes ?? 0 })}
          onClose={() => setDialog(null)}
        >
          <AmountInput unit="chips" label="Minutes from now" value={minutes} onChange={setMinutes} />
        </FormDialog>
      )}
    </li>
  );
}
