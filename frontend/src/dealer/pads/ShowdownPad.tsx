import { useState } from "react";

import type { Schema } from "../../api";
import { Key } from "../../felt/Key";
import { potName } from "../../felt/words";
import { Notice, ordinal } from "../../kit";
import { useDealing } from "../dealing";
import { SeatKeys, toggled } from "../SeatKeys";
import { Cards } from "../sheets/Cards";
import { Shortcut } from "../Shortcut";

const RUNS = [
  [2, "Run it twice"],
  [3, "Three times"],
  [4, "Four times"],
] as const;

interface Props {
  hand: Schema<"FeltHand">;
  options: Schema<"HandOptions">;
  award: Schema<"PotToAward">;
}

export function ShowdownPad({ hand, options, award }: Props) {
  const { spell, who, blind, tap, open } = useDealing();
  // Null while one tap names the only winner.
  const [sharing, setSharing] = useState<number[] | null>(null);
  const [high, setHigh] = useState<number[] | null>(null);
  const pot = potName(award.pot, hand.pots.length);

  function name(seats: number[]) {
    setSharing(null);
    if (award.hi_lo && !high) return setHigh(seats);
    setHigh(null);
    const [winners, low_winners] = high ? [high, seats] : [seats, []];
    tap(
      { type: "hand.award", winners, low_winners },
      `${pot} to ${[...winners, ...low_winners].map(who).join(" and ")}.`,
    );
  }

  const [first] = hand.show_order;
  return (
    <div className="pad">
      <div className="pad-head">
        <h2>
          {pot}: {spell(award.amount)}
          {hand.boards.length > 1 && `, ${ordinal(award.run + 1)} run`}
        </h2>
        <p className="muted">
          {options.may_muck.length === 0 ? "Every hand goes face up." : first && `${who(first)} shows first.`}
        </p>
      </div>
      {options.misread && (
        <Notice tone="warn">The cards entered say that a pot went to the wrong player. Undo it.</Notice>
      )}
      <div className="keys across">
        {RUNS.filter(([times]) => times <= options.runs).map(([times, words]) => (
          <Key key={times} disabled={blind} onClick={() => tap({ type: "hand.run_it", times }, `${words}.`)}>
            {words}
          </Key>
        ))}
      </div>
      <div className="grow" />
      <h3>{!award.hi_lo ? "Who won it?" : high ? "Who won the low?" : "Who won the high?"}</h3>
      <SeatKeys
        seats={award.seats}
        does="wins"
        chosen={sharing ?? undefined}
        onTap={(seat) => !blind && (sharing ? setSharing(toggled(sharing, seat)) : name([seat]))}
      />
      <div className="keys across under-the-thumb">
        <Key aria-pressed={!!sharing} onClick={() => setSharing(sharing ? null : [])}>
          Split
        </Key>
        {high && <Key onClick={() => setHigh(null)}>Back</Key>}
        {high && !sharing ? (
          <Key onClick={() => name([])}>No low</Key>
        ) : (
          <Shortcut
            press="Enter"
            variant="primary"
            disabled={!sharing?.length}
            onClick={() => sharing && name(sharing)}
          >
            Award
          </Shortcut>
        )}
      </div>
      <Key note="The best hand is found for you" onClick={() => open(<Cards />)}>
        Enter the cards
      </Key>
    </div>
  );
}
