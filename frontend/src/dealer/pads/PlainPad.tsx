import { useState } from "react";

import { Key } from "../../felt/Key";
import { Keypad } from "../../felt/Keypad";
import { amountOf } from "../../felt/typedAmount";
import { isStud } from "../../felt/play";
import { useDealing, useSeatOffer } from "../dealing";
import { toggled } from "../SeatKeys";
import { everySeat } from "../sheets/SeatMenu";
import type { TableTap } from "../useTaps";

type Move = `hand.${"fold" | "check" | "call" | "all_in" | "bring_in"}`;

/** For when the server is out of reach: seat, action, amount. The rules judge each tap once it gets there. */
export function PlainPad() {
  const { view, felt, spell, cents, who, tap } = useDealing();
  const [seats, setSeats] = useState<number[]>([]);
  const [splitting, setSplitting] = useState(false);
  const [high, setHigh] = useState<number[] | null>(null);
  const [typed, setTyped] = useState("");
  const stakes = (view.pad.next_hand ?? felt.hand)?.stakes;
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

  const move = (type: Move, name: string, does: string) => (
    <Key disabled={!seat} onClick={() => seat && keep({ type, seat }, `${who(seat)} ${does}.`)}>
      {name}
    </Key>
  );

  return (
    <div className="pad">
      <div className="keys across">
        <Key onClick={() => keep({ type: "table.start_hand" }, "Start a hand.")}>Start hand</Key>
        <Key onClick={() => keep({ type: "hand.check_round" }, "Checked round.")}>Checked round</Key>
        {stakes && isStud(stakes) && move("hand.bring_in", "Bring in", "brings it in")}
      </div>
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
        <Key aria-pressed={splitting} onClick={() => setSplitting(!splitting)}>
          Split
        </Key>
        <Key disabled={!seats.length && !high} onClick={award}>
          {high ? (seats.length ? "Wins the low" : "No low") : "Wins"}
        </Key>
        {move("hand.all_in", "All-in", "is all-in")}
      </div>
      <Key
        variant="primary"
        disabled={!seat || !to}
        onClick={() => seat && to && keep({ type: "hand.raise", seat, to }, `${who(seat)} makes it ${spell(to)}.`)}
      >
        Bet or raise to {!!to && spell(to)}
      </Key>
      <div className="keys three">
        {move("hand.fold", "Fold", "folds")}
        {move("hand.check", "Check", "checks")}
        {move("hand.call", "Call", "calls")}
      </div>
    </div>
  );
}
