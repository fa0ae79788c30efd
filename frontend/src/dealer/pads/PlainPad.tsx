import { useState } from "react";

import { Key } from "../../felt/Key";
import { Keypad } from "../../felt/Keypad";
import { amountOf } from "../../felt/typedAmount";
import { useDealing, useSeatOffer } from "../dealing";
import { toggled } from "../SeatKeys";
import { everySeat } from "../sheets/SeatMenu";
import type { TableTap } from "../useTaps";

const MOVES = [
  ["hand.fold", "Fold", "folds"],
  ["hand.check", "Check", "checks"],
  ["hand.call", "Call", "calls"],
  ["hand.all_in", "All-in", "is all-in"],
] as const;

/** For when the server is out of reach: seat, action, amount. The rules judge each tap once it gets there. */
export function PlainPad() {
  const { felt, spell, cents, who, tap } = useDealing();
  const [seats, setSeats] = useState<number[]>([]);
  const [splitting, setSplitting] = useState(false);
  const [high, setHigh] = useState<number[] | null>(null);
  const [typed, setTyped] = useState("");
  const taken = felt.seats.map((each) => each.seat);
  const seat = seats.length === 1 ? seats[0] : undefined;
  const to = amountOf(typed, cents);
  const choose = (tapped: number) => setSeats(splitting ? toggled(seats, tapped) : [tapped]);
  useSeatOffer({ seats: taken, does: "choose", chosen: seats, onTap: choose });

  function afresh() {
    setSeats([]);
    setSplitting(false);
    setHigh(null);
    setTyped("");
  }
  function keep(command: TableTap, label: string) {
    afresh();
    tap(command, label);
  }
  function award() {
    if (felt.hand?.hi_lo && !high) {
      afresh();
      return setHigh(seats);
    }
    const [winners, low_winners] = high ? [high, seats] : [seats, []];
    keep(
      { type: "hand.award", winners, low_winners },
      `Pot to ${[...winners, ...low_winners].map(who).join(" and ")}.`,
    );
  }

  return (
    <div className="pad plain">
      <div className="keys five" role="group" aria-label="Seats">
        {everySeat(felt).map((each) => (
          <Key
            key={each}
            aria-label={`Seat ${each}`}
            aria-pressed={seats.includes(each)}
            disabled={!taken.includes(each)}
            onClick={() => choose(each)}
          >
            <small>Seat</small> {each}
          </Key>
        ))}
      </div>
      <Keypad {...{ typed, cents }} onTyped={setTyped} hint="Amount" />
      <div className="keys three">
        {MOVES.map(([type, name, does]) => (
          <Key key={type} disabled={!seat} onClick={() => seat && keep({ type, seat }, `${who(seat)} ${does}.`)}>
            {name}
          </Key>
        ))}
        <Key
          variant="primary"
          className="two-wide"
          disabled={!seat || !to}
          onClick={() => seat && to && keep({ type: "hand.raise", seat, to }, `${who(seat)} makes it ${spell(to)}.`)}
        >
          Bet or raise to {!!to && spell(to)}
        </Key>
        <Key aria-pressed={splitting} onClick={() => setSplitting(!splitting)}>
          Split
        </Key>
        <Key disabled={!seats.length && !high} onClick={award}>
          {high ? (seats.length ? "Wins the low" : "No low") : "Wins"}
        </Key>
        <Key onClick={() => keep({ type: "table.start_hand" }, "Start a hand.")}>Start hand</Key>
      </div>
    </div>
  );
}
