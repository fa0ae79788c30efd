import { useState } from "react";

import { Key } from "../../felt/Key";
import { holdsCards } from "../../felt/play";
import { useDealing } from "../dealing";
import { SeatKeys, toggled } from "../SeatKeys";
import { asSeatChips, type Counted, Counts } from "./Counts";
import { Sheet } from "./Sheet";

/** Ends a hand that the dealer has lost track of: who won, and what it cost the others. */
export function JustTheResult() {
  const { felt, cents, who, report } = useDealing();
  const [winners, setWinners] = useState<number[]>();
  // Null while one tap names the only winner.
  const [sharing, setSharing] = useState<number[] | null>(null);
  const [byStacks, setByStacks] = useState(false);
  const [counted, setCounted] = useState<Counted>({});
  const stillIn = felt.seats.filter(holdsCards);

  if (!winners) {
    return (
      <Sheet inHand title="Just the result" hint="Who won the hand?">
        <SeatKeys
          seats={stillIn.map(({ seat }) => seat)}
          does="wins"
          chosen={sharing ?? undefined}
          onTap={(seat) => (sharing ? setSharing(toggled(sharing, seat)) : setWinners([seat]))}
        />
        <div className="keys">
          <Key aria-pressed={!!sharing} onClick={() => setSharing(sharing ? null : [])}>
            Split
          </Key>
          <Key variant="primary" disabled={!sharing?.length} onClick={() => setWinners(sharing ?? [])}>
            Next
          </Key>
        </div>
      </Sheet>
    );
  }

  // A lone winner matched the most that anyone lost. Those who share must say what they played for.
  const asked = stillIn.filter(({ seat }) => winners.length > 1 || !winners.includes(seat));
  function ready(seat: number) {
    const { stack, put_in } = asked.find((it) => it.seat === seat)!;
    const most = Math.max(0, ...Object.values(counted));
    return [
      { words: "No more", amount: byStacks ? stack : put_in },
      ...(!byStacks && most > put_in && most < put_in + stack ? [{ words: "As much", amount: most }] : []),
      { words: "All-in", amount: byStacks ? 0 : put_in + stack },
    ];
  }
  const record = (flop: boolean) =>
    report(
      { type: "hand.record_result", winners, flop, [byStacks ? "stacks" : "put_in"]: asSeatChips(counted) },
      `Just the result: ${winners.map(who).join(" and ")}.`,
    );
  return (
    <Sheet
      inHand
      title="Just the result"
      hint={byStacks ? "What has each left, apart from the pot?" : "What did each put in, in the whole hand?"}
    >
      {Object.keys(counted).length === 0 && (
        <Key onClick={() => setByStacks(!byStacks)}>{byStacks ? "Give what they put in" : "Give their stacks"}</Key>
      )}
      <Counts
        seats={asked.map(({ seat }) => seat)}
        {...{ counted, ready }}
        onCount={(seat, amount) => setCounted({ ...counted, [seat]: amount })}
      >
        <p>The pot goes to {winners.map(who).join(" and ")}. The rest of the betting is marked as not recorded.</p>
        {cents && felt.hand?.street === 0 ? (
          <div className="keys">
            <Key variant="primary" note="no flop was dealt" onClick={() => record(false)}>
              Record it
            </Key>
            <Key variant="primary" note="a flop was dealt" onClick={() => record(true)}>
              Record it
            </Key>
          </div>
        ) : (
          <Key variant="primary" className="large-print" onClick={() => record(false)}>
            Record the result
          </Key>
        )}
      </Counts>
    </Sheet>
  );
}
