import { useState } from "react";

import type { CommandOf } from "../../api";
import { Key } from "../../felt/Key";
import { useDealing } from "../dealing";
import { SeatKeys } from "../SeatKeys";
import { Sheet } from "./Sheet";

const REASONS: Record<NonNullable<CommandOf<"floor.call">["about"]>, string> = {
  pot: "Who won the pot",
  amount: "The size of a bet",
  out_of_turn: "Action out of turn",
  exposed_card: "An exposed card",
  misdeal: "The deal or the deck",
  dead_hand: "A dead or mucked hand",
  clock: "The clock",
  chips: "Chips",
  conduct: "Conduct",
  other: "Something else",
};

export function CallFloor() {
  const { view, felt, report } = useDealing();
  const [earlier, setEarlier] = useState(false);
  const latest = felt.hand?.number ?? 0;
  const hand = earlier ? latest - 1 : null;
  const last = view.floor_calls.at(-1);
  return (
    <Sheet title="Call the floor" hint={last ? "The floor has been called already." : "What is it about?"}>
      {latest > 1 && (
        <Key aria-pressed={earlier} onClick={() => setEarlier(!earlier)}>
          About the hand before, hand {latest - 1}
        </Key>
      )}
      <div className="keys">
        {Object.entries(REASONS).map(([about, words]) => (
          <Key
            key={about}
            onClick={() =>
              report(
                { type: "floor.call", about: about as keyof typeof REASONS, hand },
                `Floor called: ${words.toLowerCase()}.`,
              )
            }
          >
            {words}
          </Key>
        ))}
      </div>
      {last && (
        <Key
          note={REASONS[last.about]}
          onClick={() => report({ type: "floor.close_call", call: last.version }, "Floor call cancelled.")}
        >
          Cancel the call
        </Key>
      )}
    </Sheet>
  );
}

export function CallClock() {
  const { felt, who, report } = useDealing();
  const slow = felt.hand?.to_act ?? 0;
  const call = (by: number | null) => report({ type: "hand.call_clock", by }, `Clock on ${who(slow)}.`);
  return (
    <Sheet inHand title={`Clock on ${who(slow)}`} hint="Who asked for it?">
      <SeatKeys
        seats={felt.seats.map(({ seat }) => seat).filter((seat) => seat !== slow)}
        does="asked for it"
        onTap={call}
      />
      <Key onClick={() => call(null)}>Start it without a name</Key>
    </Sheet>
  );
}
