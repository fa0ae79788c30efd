import { type ReactNode, useState } from "react";

import { Key } from "../../felt/Key";
import { Keypad } from "../../felt/Keypad";
import { afterKey, amountOf } from "../../felt/typedAmount";
import { useDealing, useSeatOffer } from "../dealing";
import { Shortcut } from "../Shortcut";

// Most stacks of tournament chips end in one of these, so each also goes on to the next seat.
const ENDINGS = ["000", "00", "25", "50", "75"];

export type Counted = Record<number, number>;

interface Props {
  seats: readonly number[];
  counted: Counted;
  /** A figure for a seat that needs no typing, such as the one on record. */
  ready: (seat: number) => { words: string; amount: number }[];
  onCount: (seat: number, amount: number, readyWords?: string) => void;
  /** Shown in the keypad's place once every seat has its figure. */
  children: ReactNode;
}

/** Takes an amount for each of these seats in turn. A tap on the drawn table goes back to one. */
export function Counts({ seats, counted, ready, onCount, children }: Props) {
  const { felt, spell, cents, who } = useDealing();
  const [chosen, choose] = useState<number>();
  const [typed, setTyped] = useState("");
  const seat = chosen ?? seats.find((each) => !(each in counted));
  const amount = amountOf(typed, cents);
  const moveTo = (to?: number) => {
    setTyped("");
    choose(to);
  };
  useSeatOffer({ seats, does: "count it", chosen: seat ? [seat] : [], onTap: moveTo });
  const enter = (figure: number | null, words?: string) => {
    if (!seat || figure === null) return;
    onCount(seat, figure, words);
    moveTo(undefined);
  };
  return (
    <>
      <ul className="counts" aria-label="Counts">
        {seats.map((each) => (
          <li key={each} aria-current={each === seat || undefined}>
            <span className="truncate">
              {each} {felt.seats.find((it) => it.seat === each)?.name}
            </span>
            <b>{each in counted && spell(counted[each]!)}</b>
          </li>
        ))}
      </ul>
      {seat ? (
        <>
          <Keypad {...{ typed, cents }} onTyped={setTyped} hint={who(seat)} />
          {!cents && (
            <div className="keys five small-print">
              {ENDINGS.map((ending) => (
                <Key
                  key={ending}
                  className="repeats"
                  note="next"
                  disabled={!typed}
                  onClick={() => enter(amountOf(afterKey(typed, ending), false))}
                >
                  …{ending}
                </Key>
              ))}
            </div>
          )}
          <div className="keys across small-print">
            {ready(seat).map(({ words, amount }) => (
              <Key key={words} note={spell(amount)} onClick={() => enter(amount, words)}>
                {words}
              </Key>
            ))}
            <Shortcut press="Enter" variant="primary" disabled={amount === null} onClick={() => enter(amount)}>
              Next
            </Shortcut>
          </div>
        </>
      ) : (
        <>
          <p className="muted small">To change one, tap its seat on the table.</p>
          {children}
        </>
      )}
    </>
  );
}

export const asSeatChips = (counted: Counted) =>
  Object.entries(counted).map(([seat, chips]) => ({ seat: Number(seat), chips }));
