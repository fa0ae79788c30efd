import { useState } from "react";

import { send } from "../api";
import { Button, Dialog, ErrorNotice } from "../kit";
import { PlayerPicker } from "../players/PlayerPicker";
import { type Arrival, SeatDialog } from "./SeatDialog";
import type { CashGame } from "./words";

const TITLES = { seat: "Who takes", reserve: "For whom to reserve", play_over: "Who plays over" };

interface Props {
  game: CashGame;
  table: string;
  seat: number;
  purpose: keyof typeof TITLES;
  /** Already known, when the seat was reserved for them. */
  player?: Arrival;
  onClose: () => void;
}

/** Asks who one seat is for, and then for their buy-in. */
export function NewcomerDialog({ game, table, seat, purpose, onClose, ...known }: Props) {
  const [player, setPlayer] = useState(known.player);
  const [error, setError] = useState<Error | null>(null);
  if (player)
    return <SeatDialog at={{ table, seat }} playsOver={purpose === "play_over"} {...{ game, player, onClose }} />;
  const pick = (picked: Arrival) =>
    purpose === "reserve"
      ? void send({ type: "cash.reserve_seat", table, seat, player: picked.id }).then(onClose, setError)
      : setPlayer(picked);
  return (
    <Dialog title={`${TITLES[purpose]} seat ${seat}?`} onClose={onClose}>
      <div className="cash-picking stack">
        <PlayerPicker label="Player" minimumAge={purpose === "reserve" ? 0 : game.rules.minimum_age} onPick={pick} />
        <div className="row">
          {game.waiting.slice(0, 4).map((entry) => (
            <Button key={entry.player} onClick={() => pick({ id: entry.player, name: entry.name })}>
              {entry.name}
            </Button>
          ))}
        </div>
        <ErrorNotice error={error} />
      </div>
    </Dialog>
  );
}
